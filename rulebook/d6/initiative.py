"""D6-5: the order of a round, and going from one round to the next."""

from collections.abc import Sequence
from itertools import groupby

from rulebook import rounds
from rulebook.d6 import countdowns
from rulebook.d6.battle import Battle, Fighter, Outcome
from rulebook.d6.body import Part
from rulebook.d6.countdowns import Countdown
from rulebook.d6.pools import initiative_pool
from rulebook.d6.rolls import throw
from rulebook.d6.switches import Wild
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, event

# Those who share one roll: one combatant, or a group that acts together.
Unit = list[Fighter]


def due(fighter: Fighter) -> list[Countdown]:
    """The rolls that it has still to make at the end of this round."""
    running = countdowns.countdowns(fighter.sheet)
    return [each for each in running if each.part not in fighter.state.rolled]


def roll_due(battle: Battle, fighter: Fighter, part: Part, dice: Dice) -> Outcome:
    """One of those rolls on its own, so that the table can watch it."""
    countdown = next((each for each in due(fighter) if each.part is part), None)
    if countdown is None or battle.acting or not battle.round:
        raise Refusal("stale")
    sheet, who = fighter.sheet, fighter.who
    sheet, events = countdowns.roll_countdown(sheet, who, countdown, battle.switches, dice)
    fighter = fighter.with_sheet(sheet).with_state(rolled=(*fighter.state.rolled, part))
    return battle.having(fighter), events


def end_round(battle: Battle, dice: Dice) -> Outcome:
    """The dying and bleeding rolls that are left are made, and Omtöcknad runs down."""
    events: list[Event] = []
    rested = []
    for each in battle.in_order:
        state = each.state
        sheet, more = countdowns.end_round(
            each.sheet, each.who, battle.switches, dice, state.rolled
        )
        fighter = each.with_sheet(sheet)
        if state.used or state.rolled or state.actions > 1:
            fighter = fighter.with_state(actions=1, used=0, rolled=())
        rested.append(fighter)
        events += more
    return battle.having(*rested), events


def next_round(battle: Battle, dice: Dice) -> Outcome:
    """Ends the round, if one has begun, and rolls initiative for the next."""
    if battle.round:
        battle, events = end_round(battle, dice)
    else:
        # A round that was lost before the fight is over by now.
        shaken = [each for each in battle.in_order if each.sheet.condition.reeling]
        steady = (each.with_sheet(each.sheet.in_condition(reeling=False)) for each in shaken)
        battle, events = battle.having(*steady), []
    awake = [each for each in battle.in_order if each.sheet.awake]
    down = [each.with_state(initiative=None) for each in battle.in_order if not each.sheet.awake]
    ranked, working = _rank(_units(awake), battle.switches.wild, dice)
    battle = battle.having(*ranked, *down).ordered(each.id for each in (*ranked, *down))
    battle = battle.at(rounds.next_round(battle.fight.turns, battle.fight.order, battle.can_act))
    return battle, [*events, event("round", round=battle.round), *working]


def join(battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
    """Mid-round they roll at once, and go after any equals. The turn stays where it is (T2)."""
    ids = [fighter.id for fighter in newcomers]
    if not battle.acting:
        return battle.having(*newcomers).ordered((*battle.fight.order, *ids)), []
    ranked, events = _rank(_units(newcomers), battle.switches.wild, dice)
    for fighter in ranked:
        battle = placed(battle, fighter)
    return battle.at(rounds.joined(battle.fight.turns, battle.fight.order, ids)), events


def placed(battle: Battle, fighter: Fighter) -> Battle:
    """With the fighter where its initiative puts it."""
    order = [each for each in battle.fight.order if each != fighter.id]
    figures = (battle.fighters[each].state.initiative for each in order)
    own = fighter.state.initiative or 0
    slower = (at for at, other in enumerate(figures) if other is None or other < own)
    order.insert(next(slower, len(order)), fighter.id)
    return battle.having(fighter).ordered(order)


def leave(battle: Battle, leaving: Fighter) -> Battle:
    others = (each for each in battle.in_order if each.id != leaving.id)
    remaining = Battle(battle.fight, {each.id: each for each in others}, battle.switches)
    return remaining.ordered(remaining.fighters).settled()


def _units(fighters: Sequence[Fighter]) -> list[Unit]:
    units: dict[object, Unit] = {}
    for fighter in fighters:
        state = fighter.state
        key = (state.group, state.side, state.hidden) if state.together else fighter.id
        units.setdefault(key, []).append(fighter)
    return list(units.values())


def _rank(
    units: list[Unit], wild: Wild, dice: Dice, *, again: bool = False
) -> tuple[Unit, list[Event]]:
    """Highest first. Ties roll again among themselves, and keep their first figure."""
    rolls = [
        (throw(initiative_pool(unit[0].sheet), "d6.initiative", unit[0].who, wild, dice), unit)
        for unit in units
    ]
    # To see who rolls again would tell the players where in the order a hidden foe is.
    secret = again and any(unit[0].state.hidden for unit in units)
    kind = "d6.working.tie" if again else "d6.working.initiative"
    events = [event(kind, made, who=unit[0].who, secret=secret) for made, unit in rolls]
    ranked: Unit = []
    rolls.sort(key=lambda pair: -pair[0].total)
    for total, group in groupby(rolls, key=lambda pair: pair[0].total):
        tied = list(group)
        fighters = [each for _, unit in tied for each in unit]
        # With no dice to roll, a tie would never be broken.
        if len(tied) > 1 and any(made.faces for made, _ in tied):
            fighters, more = _rank([unit for _, unit in tied], wild, dice, again=True)
            events += more
        ranked += [each.with_state(initiative=total) for each in fighters]
    return ranked, events
