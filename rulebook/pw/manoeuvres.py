"""PW-25: what can be done with a turn instead of attacking. None of these passes it."""

from dataclasses import replace

from rulebook.dice import Dice
from rulebook.events import Refusal, event
from rulebook.pw import ammunition, harm, healing, inventory, modifiers
from rulebook.pw.battle import Battle, Fighter, Outcome, Position
from rulebook.pw.character import MAKESHIFT, NO_WEAPON


def move(battle: Battle, fighter: Fighter) -> Outcome:
    who = fighter.who
    events = [event("pw.moves", who=who)]
    if not fighter.sheet.creature:
        # How far a foe gets would tell the players its Fysik.
        far = modifiers.move(fighter.sheet, battle.switches)
        events.append(event("pw.moves.far", who=who, metres=far, secret=not fighter.player))
    return battle, events


def takes_the_turn(before: Position, after: Position) -> bool:
    """Kneeling, and getting up from that, is free."""
    return Position.LYING in (before, after)


def take_position(battle: Battle, fighter: Fighter, position: Position) -> Outcome:
    if fighter.state.position is position:
        raise Refusal("stale")
    moved = replace(fighter, state=replace(fighter.state, position=position))
    return battle.having(moved), [event(f"pw.position.{position}", who=fighter.who)]


def draw(battle: Battle, fighter: Fighter, place: int) -> Outcome:
    """Takes a weapon in hand, or stows it if `place` is no weapon."""
    if not MAKESHIFT <= place < len(fighter.sheet.weapons):
        raise Refusal("stale")
    kind = "pw.stows" if place == NO_WEAPON else "pw.draws"
    said = event(kind, who=fighter.who, weapon=fighter.sheet.weapon(place).name)
    return battle.having(fighter.holding(replace(fighter.sheet, in_hand=place))), [said]


def top_up(battle: Battle, fighter: Fighter, place: int) -> Outcome:
    """PW-33: two cartridges by hand. The weapon is then in hand."""
    weapon, said = ammunition.top_up(fighter.sheet.weapon(place), fighter.who)
    sheet = replace(inventory.with_weapon(fighter.sheet, place, weapon), in_hand=place)
    return battle.having(fighter.holding(sheet)), [said]


def first_aid(battle: Battle, fighter: Fighter, patient: Fighter) -> Outcome:
    sheet, events = harm.first_aid(patient.sheet, patient.who)
    said = event("pw.first_aid", who=fighter.who, target=patient.who)
    return battle.having(patient.holding(sheet)), [said, *events]


def drink(battle: Battle, fighter: Fighter, place: int, dice: Dice) -> Outcome:
    sheet, events = healing.drink(fighter.sheet, fighter.who, place, battle.switches, dice)
    return battle.having(fighter.holding(sheet)), events
