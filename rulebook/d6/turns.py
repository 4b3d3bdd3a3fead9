"""D6-5: what a combatant does with its turn, which passes when its actions are used up."""

from collections.abc import Mapping
from dataclasses import replace

from rulebook.d6 import aid, attacks
from rulebook.d6.aid import Treatment
from rulebook.d6.attacks import Strike, usual_strike
from rulebook.d6.battle import Battle, Defence, Fighter, Outcome
from rulebook.d6.checks import exert
from rulebook.d6.pools import Effort
from rulebook.dice import Dice, Scene
from rulebook.events import Event, Refusal, event
from rulebook.fighters import run_of


def acting(battle: Battle, seen_round: int, seen_acting: str, seen_used: int) -> Fighter:
    """Whose turn it is, provided that it is still the action that the page showed (T9)."""
    fighter, seen = battle.acting, (seen_round, seen_acting, seen_used)
    if not fighter or (battle.round, fighter.id, fighter.state.used) != seen:
        raise Refusal("stale")
    return fighter


def _counted(battle: Battle, fighter_id: str) -> Battle:
    """Our ruling: whoever has fallen gets up as part of their next action."""
    fighter = battle.fighters[fighter_id]
    fighter = fighter.with_state(used=fighter.state.used + 1)
    if fighter.sheet.condition.prone:
        fighter = fighter.with_sheet(fighter.sheet.in_condition(prone=False))
    battle, state = battle.having(fighter), fighter.state
    more = state.used < state.actions and state.defence is not Defence.FULL
    return battle.settled() if more else battle.passed()


def _refuse_in_full_defence(fighter: Fighter) -> None:
    if fighter.state.defence is Defence.FULL:
        raise Refusal("d6.defence.only", who=fighter.who)


def attack(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    _refuse_in_full_defence(attacker)
    scene = Scene(dice, f"{attacker.id} {attacker.state.used}")
    battle, events = attacks.attack(battle, attacker, strike, scene)
    return _counted(battle, attacker.id), events


def first_aid(
    battle: Battle, helper: Fighter, patient: str, treatment: Treatment, effort: Effort, dice: Dice
) -> Outcome:
    _refuse_in_full_defence(helper)
    pool = aid.aid_pool(helper.sheet, replace(effort, actions=helper.actions))
    sheet, spent = exert(helper.sheet, helper.who, effort)
    battle = battle.having(helper.with_sheet(sheet))
    hurt = battle.fighter(patient)
    sheet, events = aid.treat(
        hurt.sheet, hurt.who, treatment, (helper.who, pool), battle.switches, dice
    )
    return _counted(battle.having(hurt.with_sheet(sheet)), helper.id), events + spent


def something_else(battle: Battle, fighter: Fighter, note: str = "") -> Outcome:
    kind = "d6.turn.defends" if fighter.state.defence is Defence.FULL else "turn.passed"
    done = event("turn.note" if note else kind, who=fighter.who, note=note)
    return _counted(battle, fighter.id), [done]


def opponents(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those on the other side who are awake, and whom it can see."""
    return [
        each
        for each in battle.in_order
        if fighter.opposes(each) and each.sheet.awake and not each.state.hidden
    ]


def usual_target(battle: Battle, fighter: Fighter) -> Fighter | None:
    """The last target while it stands, or else the opponent whom the fewest are on."""
    standing = opponents(battle, fighter)
    if last := next((each for each in standing if each.id == fighter.state.target), None):
        return last
    # A hidden foe's choice of target must not show in what a player is offered.
    seen = (each for each in battle.in_order if each.sheet.awake and not each.state.hidden)
    taken = [each.state.target for each in seen]
    return min(standing, key=lambda each: taken.count(each.id), default=None)


def group_run(battle: Battle) -> list[Fighter]:
    return run_of(battle.acting, battle.in_order, battle.fight.turns)


def play_group(battle: Battle, chosen: Mapping[str, Strike], modifier: int, dice: Dice) -> Outcome:
    """Plays a group's turns in a row, each with its usual attack unless another is `chosen`."""
    events: list[Event] = []
    members = {fighter.id for fighter in group_run(battle)}
    while (attacker := battle.acting) and attacker.id in members:
        target = usual_target(battle, attacker)
        if attacker.state.defence is Defence.FULL:
            battle, more = something_else(battle, attacker)
        elif strike := chosen.get(attacker.id) or (target and usual_strike(attacker, target.id)):
            strike = replace(strike, modifier=strike.modifier + modifier)
            battle, more = attack(battle, attacker, strike, dice)
        else:
            break
        events += more
    if not events:
        raise Refusal("stale")
    return battle, events
