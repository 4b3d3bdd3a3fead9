"""D6-3: a character point on a roll in a fight, after it has been seen.

Nobody waits for it. The fight goes on, and what the point changes takes effect when it is spent.
"""

from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from rulebook.copies import changed
from rulebook.d6 import aid, attacks, harm
from rulebook.d6.aid import Treatment
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Battle, Fighter, Outcome
from rulebook.d6.body import Level, Part, result_of
from rulebook.d6.character import Character
from rulebook.d6.checks import spend
from rulebook.d6.countdowns import run_down
from rulebook.d6.rolls import takes_a_point, with_a_point
from rulebook.d6.seen_rolls import Failure, Health, Hit
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Roll, event
from rulebook.schema import dump, load


class Own(StrEnum):
    """Which of one's own rolls."""

    ACTION = "action"
    DAMAGE = "damage"
    DEFENCE = "defence"
    TOUGHNESS = "toughness"


class Chance(NamedTuple):
    own: Own
    roll: Roll
    # The total that it was up against.
    against: int


def _has_points(fighter: Fighter) -> bool:
    return fighter.sheet.character_points > 0 and fighter.player


def after_attack(before: Battle, outcome: Outcome, attacker_id: str, strike: Strike) -> Battle:
    """Remembers the rolls of an attack for those on either side of it who have points."""
    battle, events = outcome
    attacker, said = battle.fighters[attacker_id], events[0]
    if said.kind in ("d6.attack.miss", "d6.cast.failure") and _has_points(attacker):
        roll, needed = said.rolls
        failed = Failure(roll, needed, dump(strike), casting=said.kind == "d6.cast.failure")
        return battle.having(attacker.with_state(failed=failed))
    if said.kind != "d6.attack.hit":
        return battle
    victim = battle.fighters[strike.target]
    if not (_has_points(attacker) or _has_points(victim)):
        return battle
    damage, toughness = next(line.rolls for line in events if line.kind == "d6.working.damage")
    was, now = Health.of(before.fighters[victim.id].sheet), Health.of(victim.sheet)
    part, (roll, needed) = Part(str(said.facts["part"])), said.rolls
    hit = Hit(victim.id, battle.round, part, roll, needed, damage, toughness, was, now)
    if _has_points(attacker):
        battle = battle.having(attacker.with_state(dealt=hit))
    if _has_points(victim) and was != now and not attacker.state.hidden:
        battle = battle.having(victim.with_state(taken=hit))
    return battle


def after_aid(outcome: Outcome, helper_id: str, patient: str, treatment: Treatment) -> Battle:
    battle, events = outcome
    helper, said = battle.fighters[helper_id], events[0]
    if said.kind != "d6.aid.failure" or not _has_points(helper):
        return battle
    failed = Failure(said.rolls[0], said.rolls[1], patient=patient, treatment=treatment)
    return battle.having(helper.with_state(failed=failed))


def forgotten(fighter: Fighter) -> Fighter:
    """As a new action begins, the earlier rolls stand."""
    state = fighter.state
    if state.failed or state.dealt or state.taken:
        return fighter.with_state(failed=None, dealt=None, taken=None)
    return fighter


def chances(battle: Battle, fighter: Fighter) -> list[Chance]:
    """The rolls that a point could still change."""
    state, found = fighter.state, []
    if not _has_points(fighter) or fighter.sheet.level() is Level.DEAD:
        return []
    if state.failed and fighter.sheet.awake and _still_wanted(battle, state.failed):
        found.append(Chance(Own.ACTION, state.failed.roll, state.failed.needed.total))
    dealt, taken = state.dealt, state.taken
    if dealt and _untouched(battle, dealt) and not battle.fighters[dealt.victim].out:
        found.append(Chance(Own.DAMAGE, dealt.damage, dealt.toughness.total))
    if taken and taken.margin > 0 and _untouched(battle, taken):
        found.append(Chance(Own.DEFENCE, taken.defence, taken.attack.total))
        found.append(Chance(Own.TOUGHNESS, taken.toughness, taken.damage.total))
    return [chance for chance in found if takes_a_point(chance.roll)]


def _still_wanted(battle: Battle, failed: Failure) -> bool:
    if failed.strike is None:
        patient = battle.fighters.get(failed.patient)
        return bool(patient and failed.treatment in aid.treatments(patient.sheet))
    target = battle.fighters.get(failed.strike["target"])
    return failed.roll.purpose == "d6.check" or bool(target and not target.state.left)


def _restored(battle: Battle, hit: Hit, sheet: Character) -> Character:
    """A sheet as of the hit's own round, brought up to the present one."""
    if battle.round > hit.round:
        sheet = run_down(sheet)
    now = battle.fighters[hit.victim].sheet.condition
    bled = {limb: now.bleeding.get(limb, count) for limb, count in sheet.condition.bleeding.items()}
    return sheet.in_condition(bleeding=bled, dying=now.dying * (sheet.level() is Level.DYING))


def _with_health(sheet: Character, health: Health) -> Character:
    return changed(sheet, wounds=health.wounds, condition=health.condition)


def _untouched(battle: Battle, hit: Hit) -> bool:
    """Whether nothing but the end of a round has happened to the victim since."""
    victim = battle.fighters.get(hit.victim)
    if victim is None or battle.round > hit.round + 1:
        return False
    return _restored(battle, hit, _with_health(victim.sheet, hit.after)) == victim.sheet


def add_point(battle: Battle, fighter: Fighter, own: Own, seen: int, dice: Dice) -> Outcome:
    """Provided that the roll still has the total that was `seen`."""
    found = (chance for chance in chances(battle, fighter) if chance.own is own)
    chance = next((chance for chance in found if chance.roll.total == seen), None)
    if chance is None:
        raise Refusal("d6.points.too_late")
    state, who = fighter.state, fighter.who
    fighter = fighter.with_sheet(spend(fighter.sheet, who, 1)[0])
    battle, roll = battle.having(fighter), with_a_point(chance.roll, who, dice)
    hit, events = (state.dealt if own is Own.DAMAGE else state.taken), list[Event]()
    if own is Own.ACTION and state.failed:
        battle, events = _try_again(battle, fighter, state.failed, roll, dice)
    elif hit:
        raised: dict[str, Any] = {own: roll}
        battle, events, hit = _hit_again(battle, hit, replace(hit, **raised), dice)
        key = "dealt" if own is Own.DAMAGE else "taken"
        battle = battle.having(battle.fighters[fighter.id].with_state(**{key: hit}))
    return battle, [*events, event("d6.points.added", who=who)]


def _try_again(battle: Battle, actor: Fighter, failed: Failure, roll: Roll, dice: Dice) -> Outcome:
    actor = actor.with_state(failed=None)
    battle = battle.having(actor)
    if failed.treatment:
        patient = battle.fighter(failed.patient)
        sheet, events = aid.treated(
            patient.sheet, patient.who, failed.treatment, (actor.who, roll), battle.switches, dice
        )
        outcome = battle.having(patient.with_sheet(sheet)), events
        return after_aid(outcome, actor.id, patient.id, failed.treatment), events
    strike = load(Strike, failed.strike)
    # What was meant for the damage may just have gone on the attack.
    held = actor.sheet.character_points
    strike = replace(strike, damage_points=min(strike.damage_points, held))
    if failed.casting:
        outcome = attacks.meet(battle, actor, strike, roll, dice)
    else:
        outcome = attacks.land(battle, actor, strike, (roll, failed.needed), dice)
    return after_attack(battle, outcome, actor.id, strike), outcome[1]


def _hit_again(
    battle: Battle, old: Hit, hit: Hit, dice: Dice
) -> tuple[Battle, list[Event], Hit | None]:
    """With the hit as it is to be remembered, which is not at all once it has been avoided."""
    victim = battle.fighters[hit.victim]
    who, unhit = victim.who, _with_health(victim.sheet, hit.before)
    if hit.defence.total > hit.attack.total:
        avoided = event("d6.points.avoided", hit.defence, hit.attack, who=who)
        return battle.having(victim.with_sheet(_restored(battle, hit, unhit))), [avoided], None
    rolls = (hit.damage, hit.toughness) if hit.defence == old.defence else (hit.defence, hit.attack)
    if result_of(hit.margin) is result_of(old.margin):
        return battle, [event("d6.points.no_change", *rolls, who=who)], hit
    sheet, events = harm.wound(unhit, who, hit.part, hit.margin, battle.switches, dice)
    working = event("d6.working.damage", *rolls, who=who, margin=hit.margin)
    battle = battle.having(victim.with_sheet(_restored(battle, hit, sheet)))
    return battle, [working, *events], replace(hit, after=Health.of(sheet))
