"""Our addition: a world's animals, monsters and stock people. None of them is the author's."""

from dataclasses import replace
from functools import lru_cache

from rulebook.notation import said
from rulebook.pw.character import Attributes, Character, Creature, Kp
from rulebook.pw.gear import Kind, Weapon
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.switches import Setting
from rulebook.pw.world_files import shipped
from rulebook.pw.world_format import Attack, Foe, WrittenWorld
from rulebook.pw.worlds import Armoury, World
from rulebook.years import holds


def foes_of(place: World, language: str) -> tuple[Character, ...]:
    return tuple(_sheet(foe, place.armoury, language) for foe in place.foes)


def every_foe(written: WrittenWorld, language: str) -> tuple[Character, ...]:
    """Whatever the year. Each is armed as in the world's usual year, or else its own first."""

    def year(foe: Foe) -> int | None:
        return written.usual_year if holds(foe.years, written.usual_year) else foe.years[0]

    return tuple(
        _sheet(foe, Armoury(written.own_gear, year(foe)), language) for foe in written.foes
    )


@lru_cache(maxsize=64)
def shipped_foes(setting: Setting, language: str) -> tuple[Character, ...]:
    return every_foe(shipped(setting), language)


def starters(language: str) -> tuple[Character, ...]:
    """Foes of every age."""
    return shipped_foes(Setting.HISTORICAL, language)


def _sheet(foe: Foe, armoury: Armoury, language: str) -> Character:
    name, traits = said(foe.name, language), said(foe.traits, language)
    sheet = Character(name=name, attributes=Attributes(*foe.levels), kp=Kp(foe.kp))
    if foe.attacks:
        creature = Creature(foe.defence, None, foe.hide, foe.size, traits)
        attacks = tuple(_natural_weapon(Attack.read(line), language) for line in foe.attacks)
        return replace(sheet, creature=creature, weapons=attacks)
    weapons = armoury.weapons(armoury.carried(foe.weapons), language)
    return replace(
        sheet,
        identity=name,
        personality=traits,
        weapons=tuple(replace(weapon, identity=foe.fights) for weapon in weapons),
        armour=armoury.armour(armoury.carried(foe.armour), language),
        defence=Knowhow(foe.fights),
        unarmed=Knowhow(foe.fights),
    )


def _natural_weapon(attack: Attack, language: str) -> Weapon:
    weapon = Weapon(said(attack.name, language), attack=attack.attack, damage=attack.damage)
    if attack.reach is None:
        return weapon
    return replace(weapon, kind=Kind.RANGED, short_m=attack.reach[0], max_m=attack.reach[1])
