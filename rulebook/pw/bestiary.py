"""Our addition: animals, monsters and stock people to start from. None of them is the author's."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from rulebook.pw import gear
from rulebook.pw.character import Attributes, Character, Creature, Kp
from rulebook.pw.gear import Kind, Weapon
from rulebook.pw.knowhow import Applies, Knowhow
from rulebook.pw.worlds import Words
from rulebook.schema import load


@dataclass(frozen=True, slots=True)
class _Attack:
    name: Words
    attack: int
    damage: int
    # Short and longest, for one that is not melee.
    reach: tuple[int, int] | None = None

    def weapon(self, language: str) -> Weapon:
        weapon = Weapon(self.name.say(language), attack=self.attack, damage=self.damage)
        if self.reach is None:
            return weapon
        return replace(weapon, kind=Kind.RANGED, short_m=self.reach[0], max_m=self.reach[1])


@dataclass(frozen=True, slots=True)
class _Entry:
    name: Words
    kp: int
    levels: tuple[int, int, int, int]
    traits: Words = Words("", "")
    # A creature has these.
    attacks: tuple[_Attack, ...] = ()
    defence: int = 0
    hide: int = 0
    size: int = 0
    # A person has these.
    fights: Applies = Applies.NO
    weapons: tuple[str, ...] = ()
    armour: tuple[str, ...] = ()

    def sheet(self, language: str) -> Character:
        name, traits = self.name.say(language), self.traits.say(language)
        sheet = Character(name=name, attributes=Attributes(*self.levels), kp=Kp(self.kp))
        if self.attacks:
            creature = Creature(self.defence, None, self.hide, self.size, traits)
            weapons = tuple(each.weapon(language) for each in self.attacks)
            return replace(sheet, creature=creature, weapons=weapons)
        return replace(
            sheet,
            identity=name,
            weapons=tuple(
                replace(gear.weapon(each), identity=self.fights) for each in self.weapons
            ),
            armour=tuple(map(gear.armour, self.armour)),
            defence=Knowhow(self.fights),
            unarmed=Knowhow(self.fights),
        )


@cache
def starters(language: str) -> tuple[Character, ...]:
    text = files(__package__).joinpath("data", "bestiary.toml").read_text(encoding="utf-8")
    return tuple(load(_Entry, each).sheet(language) for each in tomllib.loads(text)["foe"])
