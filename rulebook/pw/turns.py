"""PW-25: one action a round. What a combatant does with a turn, after which it passes."""

from collections.abc import Mapping

from rulebook.dice import Dice, Scene
from rulebook.events import Event, Refusal, event
from rulebook.pw import melee
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.initiative import pass_turn
from rulebook.pw.melee import Strike


def acting(battle: Battle, seen_round: int, seen_acting: str) -> Fighter:
    """Whose turn it is, provided that it is still the turn that the page showed (T9)."""
    fighter = battle.acting
    if not fighter or (battle.fight.turns.round, fighter.id) != (seen_round, seen_acting):
        raise Refusal("stale")
    return fighter


def attack(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    battle, events = melee.attack(battle, attacker, strike, Scene(dice, attacker.id))
    battle, more = pass_turn(battle, dice)
    return battle, events + more


def something_else(battle: Battle, fighter: Fighter, note: str, dice: Dice) -> Outcome:
    done = event("turn.note" if note else "turn.passed", who=fighter.who, note=note)
    battle, more = pass_turn(battle, dice)
    return battle, [done, *more]


def remembered_target(battle: Battle, fighter: Fighter) -> Fighter | None:
    target = battle.fighters.get(fighter.state.target or "")
    return target if target and target.sheet.can_act else None


def group_run(battle: Battle) -> list[Fighter]:
    """The acting foe and those of its group who come straight after it this round."""
    first, done = battle.acting, battle.fight.turns.done
    if not first or not first.state.group:
        return []
    run = [first]
    for fighter in battle.in_order:
        if fighter.id != first.id and fighter.id not in done and fighter.sheet.can_act:
            if (fighter.state.group, fighter.state.side) != (first.state.group, first.state.side):
                break
            run.append(fighter)
    return run


def play_group(battle: Battle, fallback: str, chosen: Mapping[str, Strike], dice: Dice) -> Outcome:
    """Plays a group's turns in a row, each against its remembered target or else `fallback`.

    It stops at the first who has nobody standing to attack, for the GM to choose.
    """
    events: list[Event] = []
    for member in [fighter.id for fighter in group_run(battle)]:
        attacker = battle.acting
        if not attacker or attacker.id != member:
            break
        target = remembered_target(battle, attacker) or battle.fighters.get(fallback)
        if member in chosen:
            strike = chosen[member]
        elif target and target.sheet.can_act and target.id != member:
            strike = melee.usual_strike(attacker, target.id)
        else:
            break
        battle, more = attack(battle, attacker, strike, dice)
        events += more
    if not events:
        raise Refusal("pw.group.no_target")
    return battle, events
