"""PW-25 and PW-30: whether somebody can use a weapon right now."""

from rulebook.events import Event, event
from rulebook.pw import aiming, flight
from rulebook.pw.battle import Battle, Fighter
from rulebook.pw.character import Character
from rulebook.pw.strike import Strike


def must_be_drawn(sheet: Character, place: int) -> bool:
    """Fists, something improvised and a creature's attacks are always at hand."""
    return 0 <= place != sheet.in_hand and sheet.creature is None


def is_hemmed_in(battle: Battle, fighter: Fighter, place: int) -> bool:
    """Whether it is a ranged weapon that is too large to use in the melee that its bearer is in."""
    weapon = fighter.sheet.weapon(place)
    if not weapon.ranged or weapon.handgun or fighter.sheet.creature:
        return False
    # A warning must not give a hidden foe away.
    opponents = flight.engaged_with(battle, fighter)
    return any(fighter.state.hidden or not opponent.state.hidden for opponent in opponents)


def warnings(battle: Battle, attacker: Fighter, strike: Strike) -> list[Event]:
    """All that is against the rules in an attack. The GM can let it pass."""
    found, name = aiming.warnings(attacker, strike), attacker.sheet.weapon(strike.weapon).name
    if must_be_drawn(attacker.sheet, strike.weapon):
        found.append(event("pw.weapon.not_in_hand", weapon=name))
    if is_hemmed_in(battle, attacker, strike.weapon):
        found.append(event("pw.range.engaged", weapon=name))
    return found
