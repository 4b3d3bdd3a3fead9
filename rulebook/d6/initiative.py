"""D6-5: the order of a round, and going from one round to the next."""

from collections.abc import Mapping, Sequence

from rulebook import rounds
from rulebook.d6 import countdowns, pools
from rulebook.d6.battle import Battle, Defence, Fighter, Outcome, Ready
from rulebook.d6.body import Part
from rulebook.d6.checks import spend
from rulebook.d6.countdowns import Countdown
from rulebook.d6.rolls import Handful, throw
from rulebook.dice import About, Dice
from rulebook.events import Event, Refusal, Roll, event
from rulebook.initiative import Ranking


def due(fighter: Fighter) -> list[Countdown]:
    """The rolls that it has still to make at the end of this round."""
    running = countdowns.countdowns(fighter.sheet)
    return [each for each in running if each.part not in fighter.state.rolled]


def roll_due(
    battle: Battle, fighter: Fighter, part: Part, dice: Dice, modifier: int = 0
) -> Outcome:
    """One of those rolls on its own, so that the table can watch it."""
    countdown = next((each for each in due(fighter) if each.part is part), None)
    if countdown is None or battle.acting or not battle.round:
        raise Refusal("stale")
    sheet, who = fighter.sheet, fighter.who
    sheet, events = countdowns.roll_countdown(
        sheet, who, countdown, battle.switches, dice, modifier
    )
    fighter = fighter.with_sheet(sheet).with_state(rolled=(*fighter.state.rolled, part))
    return battle.having(fighter), events


def for_a_new_round(fighter: Fighter) -> Fighter:
    return fighter.with_state(actions=1, used=0, rolled=(), guarded=Defence.NONE, rose=False)


def end_round(battle: Battle, dice: Dice, modifiers: Mapping[str, int] | None = None) -> Outcome:
    """The dying and bleeding rolls that are left are made, and Omtöcknad runs down."""
    events: list[Event] = []
    rested = []
    for each in battle.in_order:
        state, modifier = each.state, (modifiers or {}).get(each.id, 0)
        sheet, more = countdowns.end_round(
            each.sheet, each.who, battle.switches, About(dice, each.id), state.rolled, modifier
        )
        fighter = each.with_sheet(sheet)
        if state.used or state.rolled or state.actions > 1 or state.guarded is not Defence.NONE:
            fighter = for_a_new_round(fighter)
        rested.append(fighter)
        events += more
    return battle.having(*rested), events


def next_round(
    battle: Battle,
    dice: Dice,
    modifiers: Mapping[str, int] | None = None,
    on_countdowns: Mapping[str, int] | None = None,
) -> Outcome:
    """Ends the round, if one has begun, and rolls initiative for the next.

    The GM's corrections are by combatant: `modifiers` on initiative, and those `on_countdowns`.
    """
    if battle.round:
        battle, events = end_round(battle, dice, on_countdowns)
    else:
        # A round that was lost before the fight is over by now.
        shaken = [each for each in battle.in_order if each.sheet.condition.reeling]
        steady = (each.with_sheet(each.sheet.in_condition(reeling=False)) for each in shaken)
        battle, events = battle.having(*steady), []
    battle, boosted, spent = _with_ready_points(battle)
    awake = [fighter for fighter in battle.in_order if not fighter.out]
    down = [fighter.with_state(initiative=None) for fighter in battle.in_order if fighter.out]
    ranked, working = _ranking(battle, dice, modifiers, boosted).rank(awake)
    battle = battle.having(*ranked, *down).ordered(each.id for each in (*ranked, *down))
    battle = battle.at(rounds.next_round(battle.fight.turns, battle.fight.order, battle.can_act))
    return battle, [*events, event("round", round=battle.round), *working, *spent]


def _with_ready_points(battle: Battle) -> tuple[Battle, dict[str, Handful], list[Event]]:
    """D6-3: pays for the points that are ready for initiative, and gives the pools they make."""
    boosted, events = {}, []
    for fighter in battle.in_order:
        sheet, state, fate = fighter.sheet, fighter.state, fighter.has_fate_on(Ready.INITIATIVE)
        if (state.initiative_points or fate) and not fighter.out:
            pool = pools.initiative_pool(sheet)
            pool = pools.with_fate(pool) if fate else pool
            pool = pool.with_points(min(state.initiative_points, sheet.character_points))
            sheet, spent = spend(sheet, fighter.who, pool.points, fate=fate)
            paid = fighter.with_state(initiative_points=0, fate_on=None if fate else state.fate_on)
            battle, boosted[fighter.id] = battle.having(paid.with_sheet(sheet)), pool
            events += spent
    return battle, boosted, events


def join(battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
    """Mid-round they roll at once, and go after any equals. The turn stays where it is."""
    ids = [fighter.id for fighter in newcomers]
    if not battle.acting:
        return battle.having(*newcomers).ordered((*battle.fight.order, *ids)), []
    ranked, events = _ranking(battle, dice).rank(newcomers)
    for fighter in ranked:
        battle = battle.placed(fighter)
    return battle.at(rounds.joined(battle.fight.turns, battle.fight.order, ids)), events


def placed(battle: Battle, fighter: Fighter) -> Battle:
    return battle.placed(fighter)


def leave(battle: Battle, leaving: Fighter) -> Battle:
    others = (fighter for fighter in battle.in_order if fighter.id != leaving.id)
    return Battle.assemble(battle.fight, others, battle.switches)


def _ranking(
    battle: Battle,
    dice: Dice,
    modifiers: Mapping[str, int] | None = None,
    boosted: Mapping[str, Handful] | None = None,
) -> Ranking[Fighter]:
    # Points go on the first roll, and not on that for a tie.
    first_rolls = dict(boosted or {})

    def roll_for(fighter: Fighter, dice: Dice) -> Roll:
        pool = first_rolls.pop(fighter.id, None) or pools.initiative_pool(fighter.sheet)
        return throw(pool, "d6.initiative", fighter.who, battle.switches.wild, dice)

    return Ranking(roll_for, dice, "d6.working.initiative", "d6.working.tie", modifiers or {})
