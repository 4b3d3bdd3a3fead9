"""PW-34: full damage within the radius, and half within twice the radius."""

from collections.abc import Mapping
from dataclasses import replace

from rulebook.dice import About, Dice, half
from rulebook.events import NOBODY, Event, Pool, Refusal, Term, Who, event, terms
from rulebook.fighters import against
from rulebook.pw.battle import Battle, Outcome
from rulebook.pw.checks import roll
from rulebook.pw.gear import Weapon
from rulebook.pw.strike import wound_fighter


def blast_pool(name: str, damage: int, dice: int = 1) -> Pool:
    return Pool(dice, terms(Term("pw.blast", damage, name)))


def explode(
    battle: Battle, weapon: Weapon, thrower: Who, metres: Mapping[str, int], dice: Dice
) -> Outcome:
    """Damage is rolled for each victim. `metres` is how far each is from where it lands."""
    events: list[Event] = []
    radius, pool = weapon.blast_m or 0, blast_pool(weapon.name, weapon.damage, weapon.damage_dice)
    for victim in [each for each in battle.in_order if each.id in metres]:
        far = metres[victim.id]
        if far > 2 * radius:
            continue
        theirs = About(dice, victim.id)
        named = against(theirs, victim, "pw.damage")
        made = roll(pool, "pw.damage", thrower, named)
        damage = max(0, made.total if far <= radius else half(made.total))
        kind = "pw.blast.full" if far <= radius else "pw.blast.half"
        events.append(event(kind, made, who=victim.who, kp=damage))
        hurt, more = wound_fighter(battle, victim, damage, theirs)
        battle, events = battle.having(hurt), events + more
    return battle, events


def land(battle: Battle, metres: Mapping[str, int], dice: Dice) -> Outcome:
    """The oldest grenade that missed goes off, near those whom the GM has named."""
    if not battle.fight.strays:
        raise Refusal("stale")
    stray, *others = battle.fight.strays
    thrower = battle.fighters.get(stray.thrower)
    battle = replace(battle, fight=replace(battle.fight, strays=tuple(others)))
    battle, events = explode(battle, stray.weapon, thrower.who if thrower else NOBODY, metres, dice)
    return battle, [event("pw.blast.lands", weapon=stray.weapon.name), *events]
