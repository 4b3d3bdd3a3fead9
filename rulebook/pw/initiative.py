"""PW-24 and PW-25: the order of a fight, and passing the turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulebook import rounds
from rulebook.dice import About, Dice
from rulebook.events import Event, Pool, Roll, event
from rulebook.initiative import Ranking
from rulebook.pw import effects
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.checks import roll
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.modifiers import initiative_terms


def initiative_pool(fighter: Fighter, figures: Figures = USUAL) -> Pool:
    sheet = fighter.sheet
    return Pool(1, initiative_terms(sheet, sheet.weapon(sheet.in_hand), figures))


def roll_initiative(
    battle: Battle, dice: Dice, modifiers: Mapping[str, int] | None = None
) -> Outcome:
    """Rolls for everybody. Mid-round the turn stays with whoever had it."""
    battle, events = _rolled_order(battle, dice, modifiers)
    if battle.fight.turns.round:
        return battle, events
    battle, more = _next_round(battle)
    return battle, events + more


def join(battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
    """Adds combatants. Once the fight has begun those who can act roll at once."""
    order = list(battle.fight.order)
    ids = [fighter.id for fighter in newcomers]
    battle = battle.having(*newcomers)
    able = [fighter for fighter in newcomers if fighter.sheet.can_act]
    if not (battle.fight.turns.round and able):
        return battle.ordered(order + ids), []
    rolled, events = _ranking(battle, dice).rank(able)
    battle = battle.having(*rolled)
    for fighter in rolled:
        place, more = _place_among_equals(battle, order, fighter, ids, dice)
        order.insert(place, fighter.id)
        events += more
    order += [key for key in ids if key not in order]
    turns = rounds.joined(battle.fight.turns, order, ids)
    return battle.ordered(order).at(turns).settled(), events


def set_initiative(battle: Battle, fighter: Fighter, initiative: int) -> Battle:
    return battle.placed(fighter.with_state(initiative=initiative))


def leave(battle: Battle, leaving: Fighter, dice: Dice) -> Outcome:
    """Takes a combatant out, and passes the turn if it was theirs."""
    others = {key: fighter for key, fighter in battle.fighters.items() if key != leaving.id}
    battle = replace(battle, fighters=others)
    battle = battle.ordered(each for each in battle.fight.order if each in others)
    return pass_turn(battle, dice) if battle.fight.turns.acting == leaving.id else (battle, [])


def pass_turn(battle: Battle, dice: Dice) -> Outcome:
    if turns := rounds.advance(battle.fight.turns, battle.fight.order, battle.can_act):
        return battle.at(turns), []
    battle, missed = _round_ends(battle, battle.fight.turns.round - 1, dice)
    battle, ending = _round_ends(battle, battle.fight.turns.round, dice)
    events: list[Event] = []
    if battle.switches.initiative_every_round:
        battle, events = _rolled_order(battle, dice)
    battle, more = _next_round(battle)
    return battle, missed + ending + more + events


def moved_on(battle: Battle, dice: Dice) -> Outcome:
    """Passes the turn if whoever has it can no longer act, and somebody else can."""
    acting = battle.acting
    if acting and not acting.sheet.can_act and any(map(battle.can_act, battle.fight.order)):
        return pass_turn(battle, dice)
    return battle, []


def caught_up(battle: Battle, dice: Dice) -> Outcome:
    """Ends a round that was over without a turn being passed, as its last one fell or left."""
    battle, events = _round_ends(battle, battle.fight.turns.round - 1, dice)
    return battle.settled(), events


def _round_ends(battle: Battle, number: int, dice: Dice) -> Outcome:
    """Effects run down for everybody at once, also for those who are down."""
    events: list[Event] = []
    if battle.fight.counted >= number:
        return battle, events
    for fighter in [each for each in battle.in_order if each.sheet.effects]:
        sheet, more = effects.round_ends(
            fighter.sheet,
            fighter.who,
            battle.switches,
            About(dice, fighter.id),
            player=fighter.player,
        )
        battle, events = battle.having(fighter.holding(sheet)), events + more
    return replace(battle, fight=replace(battle.fight, counted=number)), events


def _next_round(battle: Battle) -> Outcome:
    battle = battle.at(rounds.next_round(battle.fight.turns, battle.fight.order, battle.can_act))
    # A round that opens with a hidden foe is not announced: the players still see the turn before.
    unseen = battle.acting is not None and battle.acting.state.hidden
    return battle, [event("round", round=battle.fight.turns.round, secret=unseen)]


def _rolled_order(
    battle: Battle, dice: Dice, modifiers: Mapping[str, int] | None = None
) -> Outcome:
    """Those who are down go last without a roll, and so never roll for a group."""
    fallen = [fighter.id for fighter in battle.in_order if not fighter.sheet.can_act]
    rolled, events = _ranking(battle, dice, modifiers).rank(
        f for f in battle.in_order if f.id not in fallen
    )
    return battle.having(*rolled).ordered([fighter.id for fighter in rolled] + fallen), events


def _ranking(
    battle: Battle, dice: Dice, modifiers: Mapping[str, int] | None = None
) -> Ranking[Fighter]:
    def roll_for(fighter: Fighter, dice: Dice) -> Roll:
        pool = initiative_pool(fighter, battle.switches.figures)
        return roll(pool, "pw.initiative", fighter.who, dice)

    return Ranking(roll_for, dice, "pw.initiative", "pw.initiative.again", modifiers or {})


def _place_among_equals(
    battle: Battle, order: list[str], newcomer: Fighter, newcomers: Sequence[str], dice: Dice
) -> tuple[int, list[Event]]:
    """A newcomer who ties with those already there rolls again against the first of them."""
    initiative = newcomer.state.initiative or 0
    last = battle.place_after_equals(order, initiative)
    equals = [each for each in order[:last] if battle.fighters[each].state.initiative == initiative]
    if ahead := [each for each in equals if each in newcomers]:
        return order.index(ahead[-1]) + 1, []
    if not equals:
        return last, []
    ranked, events = _ranking(battle, dice).break_tie(battle.fighters[equals[0]], newcomer)
    return order.index(equals[0]) if ranked[0].id == newcomer.id else last, events
