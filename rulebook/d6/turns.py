"""D6-5: what a combatant does with its turn, which passes when its actions are used up."""

from collections.abc import Mapping
from dataclasses import replace

from rulebook.d6 import aid, attacks, second_chances
from rulebook.d6.aid import Treatment
from rulebook.d6.attacks import Strike, usual_strike
from rulebook.d6.battle import Battle, Defence, Fighter, Left, Outcome
from rulebook.d6.checks import exert
from rulebook.d6.pools import Effort
from rulebook.dice import Dice, Scene
from rulebook.events import Event, Refusal, event
from rulebook.fighters import run_of


def acting(battle: Battle, seen_round: int, seen_acting: str, seen_used: int) -> Fighter:
    """Whose turn it is, provided that it is still the action that the page showed."""
    fighter, seen = battle.acting, (seen_round, seen_acting, seen_used)
    if not fighter or (battle.round, fighter.id, fighter.state.used) != seen:
        raise Refusal("stale")
    return fighter


def _counted(battle: Battle, fighter_id: str, events: list[Event]) -> Outcome:
    """Whoever has fallen gets up, which `Fighter.actions` has counted as one action more."""
    fighter = battle.fighters[fighter_id]
    if fighter.rising:
        fighter = fighter.with_sheet(fighter.sheet.in_condition(prone=False)).with_state(rose=True)
        events = [*events, event("d6.turn.rises", who=fighter.who)]
    fighter = fighter.with_state(used=fighter.state.used + 1)
    battle, state = battle.having(fighter), fighter.state
    more = state.used < state.actions and state.defence is not Defence.FULL
    return battle.settled() if more else battle.passed(), events


def attack_warnings(attacker: Fighter) -> list[Event]:
    return [] if attacker.sheet.can_fight else [event("d6.attack.staggering", who=attacker.who)]


def bound_to_defend(battle: Battle, fighter: Fighter) -> bool:
    """D6-5: full defence that has been rolled is all that it does this round."""
    state = fighter.state
    return state.guarded is Defence.FULL and not state.used and battle.acting is not None


def leave(battle: Battle, fighter: Fighter, how: Left | None) -> Outcome:
    """A foe or an ally gives up or flees, or with None comes back."""
    if fighter.player or fighter.state.left is how:
        raise Refusal("stale")
    said = event(f"d6.left.{how or 'returns'}", who=fighter.who)
    return battle.having(fighter.with_state(left=how)).settled(), [said]


def _refuse_in_full_defence(fighter: Fighter) -> None:
    if fighter.state.defence is Defence.FULL:
        raise Refusal("d6.defence.only", who=fighter.who)


def attack(
    battle: Battle, attacker: Fighter, strike: Strike, dice: Dice, *, remember: bool = True
) -> Outcome:
    """Unless the rolls are to be remembered, no point can be added to them afterwards."""
    _refuse_in_full_defence(attacker)
    scene = Scene(dice, f"{attacker.id} {attacker.state.used}")
    attacker = second_chances.forgotten(attacker)
    battle = battle.having(attacker) if remember else battle
    outcome = attacks.attack(battle, attacker, strike, scene)
    if remember:
        outcome = second_chances.after_attack(battle, outcome, attacker.id, strike), outcome[1]
    return _counted(outcome[0], attacker.id, outcome[1])


def first_aid(
    battle: Battle, helper: Fighter, patient: str, treatment: Treatment, effort: Effort, dice: Dice
) -> Outcome:
    _refuse_in_full_defence(helper)
    aid.check_able(helper.sheet, helper.who)
    helper = second_chances.forgotten(helper)
    pool = aid.aid_pool(helper.sheet, replace(effort, actions=helper.actions))
    sheet, spent = exert(helper.sheet, helper.who, effort)
    battle = battle.having(helper.with_sheet(sheet))
    hurt = battle.fighter(patient)
    sheet, events = aid.treat(
        hurt.sheet, hurt.who, treatment, (helper.who, pool), battle.switches, dice
    )
    outcome = battle.having(hurt.with_sheet(sheet)), events + spent
    battle = second_chances.after_aid(outcome, helper.id, patient, treatment)
    return _counted(battle, helper.id, outcome[1])


def something_else(battle: Battle, fighter: Fighter, note: str = "") -> Outcome:
    kind = "d6.turn.defends" if fighter.state.defence is Defence.FULL else "turn.passed"
    done = event("turn.note" if note else kind, who=fighter.who, note=note)
    said = [] if fighter.rising and not note else [done]
    return _counted(battle.having(second_chances.forgotten(fighter)), fighter.id, said)


def opponents(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those on the other side who are still in the fight, and whom it can see."""
    return [
        each
        for each in battle.in_order
        if fighter.opposes(each) and not each.out and not each.state.hidden
    ]


def usual_target(battle: Battle, fighter: Fighter) -> Fighter | None:
    """The last target while it stands, or else the opponent whom the fewest are on."""
    seen_opponents = opponents(battle, fighter)
    standing = [other for other in seen_opponents if other.fighting] or seen_opponents
    if last := next((each for each in standing if each.id == fighter.state.target), None):
        return last
    # A hidden foe's choice of target must not show in what a player is offered.
    seen = (each for each in battle.in_order if not each.out and not each.state.hidden)
    taken = [each.state.target for each in seen]
    return min(standing, key=lambda each: taken.count(each.id), default=None)


def group_run(battle: Battle) -> list[Fighter]:
    present = (fighter for fighter in battle.in_order if not fighter.out)
    return run_of(battle.acting, present, battle.fight.turns)


def play_group(battle: Battle, chosen: Mapping[str, Strike], modifier: int, dice: Dice) -> Outcome:
    """Plays a group's turns in a row, each with its usual attack unless another is `chosen`."""
    events: list[Event] = []
    members = {fighter.id for fighter in group_run(battle)}
    while (attacker := battle.acting) and attacker.id in members:
        target = usual_target(battle, attacker)
        if attacker.state.defence is Defence.FULL or not attacker.fighting:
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
