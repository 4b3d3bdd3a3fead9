"""One attack between two sheets, outside any fight: the question of `pwsite odds`."""

from dataclasses import replace

from rulebook.events import Refusal
from rulebook.fighters import Side
from rulebook.pw import aiming, chances, gear
from rulebook.pw.battle import Combatant, Distance, Fight, Fighter, Fire, assemble
from rulebook.pw.chances import Chances
from rulebook.pw.character import NO_WEAPON, Character
from rulebook.pw.gear import Weapon
from rulebook.pw.strike import Strike
from rulebook.pw.switches import Switches
from rulebook.text import folded, nearest


def weapon_named(sheet: Character, name: str | None) -> Weapon:
    """From the sheet, or else from the tables. Without a name it is the sheet's first."""
    if name is None:
        return sheet.weapon(0)
    own = (*sheet.weapons, sheet.weapon(NO_WEAPON))
    for weapon in (*own, *gear.all_weapons()):
        if folded(weapon.name) == folded(name):
            return weapon
    meant = nearest(name, (each.name for each in (*own, *gear.all_weapons())))
    raise Refusal("pw.weapon.unknown", name=name, meant=meant or own[0].name)


def odds(
    attacker: Character,
    target: Character,
    weapon: Weapon,
    *,
    metres: float | None = None,
    fire: Fire = Fire.SINGLE,
    cramped: bool = False,
) -> Chances:
    """With default switches and a full magazine."""
    if metres is not None and metres < 0:
        raise Refusal("pw.distance.negative", metres=f"{metres:g}")
    if fire not in aiming.fire_modes(weapon):
        raise Refusal("pw.fire.no_such_mode", weapon=weapon.name, fire=fire.value)
    full = replace(weapon, loaded=None, reloading=0, quantity=None)
    ours = Fighter("a", replace(attacker, weapons=(full,), in_hand=0), Combatant())
    size = target.creature.size if target.creature else 0
    theirs = Fighter("b", target, Combatant(Side.FOE, size=size))
    strike = Strike("b", 0, weapon.knowhow, fire=fire, distance=Distance(metres=metres))
    for warning in aiming.warnings(ours, strike):
        raise Refusal(warning.kind, **warning.facts)
    battle = assemble(Fight(cramped=cramped), (ours, theirs), Switches())
    return chances.of_attack(battle, ours, strike)
