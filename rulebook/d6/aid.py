"""D6-11, D6-12, D6-17 and D6-18: first aid, the physician, and the GM's word on life and death."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rulebook.d6 import pools
from rulebook.d6.body import ARMS, LADDERS, Level, Part
from rulebook.d6.character import Character
from rulebook.d6.countdowns import countdowns
from rulebook.d6.harm import Changed, at_level, set_general, without
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import Handful, Share, against, complications, meets, throw
from rulebook.d6.switches import Switches
from rulebook.d6.tables import FIRST_AID
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Roll, Who, event

MINUTES_IN_A_DAY = 24 * 60
# Our ruling: an arm that cannot be used costs as much as one that is Allvarligt skadad.
ONE_HANDED = -2
HEALING = {Level.WOUNDED: 15, Level.SEVERELY_WOUNDED: 15, Level.INCAPACITATED: 20, Level.DYING: 25}


class Aim(StrEnum):
    STABILISE = "stabilise"
    STAUNCH = "staunch"
    WAKE = "wake"
    HEAL = "heal"


@dataclass(frozen=True, slots=True)
class Treatment:
    aim: Aim
    part: Part = Part.BODY


def treatments(sheet: Character) -> list[Treatment]:
    """What first aid could do now, the most urgent first."""
    if sheet.condition.doomed or sheet.level() is Level.DEAD:
        return []
    found = [
        Treatment(Aim.STAUNCH if each.part.is_limb else Aim.STABILISE, each.part)
        for each in sorted(countdowns(sheet), key=lambda each: each.part.is_limb)
    ]
    if sheet.condition.unconscious:
        found.append(Treatment(Aim.WAKE))
    return found + [Treatment(Aim.HEAL, part) for part in LADDERS if sheet.level(part) in HEALING]


def difficulty(sheet: Character, treatment: Treatment, switches: Switches) -> int:
    if treatment.aim is Aim.HEAL:
        return HEALING[sheet.level(treatment.part)]
    return switches.hard if treatment.aim is Aim.STABILISE else switches.normal


def aid_pool(helper: Character, effort: Effort) -> Handful:
    """D6-18: it takes both arms, whatever the effort says. With neither there are no dice."""
    arms = usual_effort(helper).limbs
    pool = pools.action_pool(helper, pools.ability(helper, FIRST_AID), replace(effort, limbs=arms))
    if arms == ARMS:
        return pool
    lost = Share("d6.one_handed", ONE_HANDED) if arms else Share("d6.no_arms", -max(0, pool.dice))
    return Handful((*pool.shares, lost), pool.points)


def check_able(helper: Character, who: Who) -> None:
    if not helper.awake:
        raise Refusal("d6.asleep", who=who)
    if not usual_effort(helper).limbs:
        raise Refusal("d6.aid.no_arms", who=who)


def usual_effort(helper: Character, actions: int = 1) -> Effort:
    return Effort(tuple(arm for arm in ARMS if helper.can_use(arm)), actions)


def warnings(sheet: Character, who: Who, treatment: Treatment) -> list[Event]:
    again = treatment.aim is Aim.HEAL and sheet.condition.rest
    return [event("d6.aid.once_a_day", who=who)] if again else []


def treat(
    sheet: Character,
    who: Who,
    treatment: Treatment,
    helper: tuple[Who, Handful],
    switches: Switches,
    dice: Dice,
) -> Changed:
    if treatment not in treatments(sheet):
        raise Refusal("stale")
    by, pool = helper
    roll = throw(pool, "d6.aid", by, switches.wild, dice)
    sheet, events = treated(sheet, who, treatment, (by, roll), switches, dice)
    return sheet, events + complications(by, roll)


def treated(
    sheet: Character,
    who: Who,
    treatment: Treatment,
    helper: tuple[Who, Roll],
    switches: Switches,
    dice: Dice,
) -> Changed:
    """What comes of a Första hjälpen roll that has been made."""
    if treatment not in treatments(sheet):
        raise Refusal("stale")
    (by, roll), aim, part = helper, treatment.aim, treatment.part
    needed = difficulty(sheet, treatment, switches)
    rolls = roll, against(needed)
    working: list[Event] = []
    if aim is Aim.HEAL:
        sheet = sheet.in_condition(rest=MINUTES_IN_A_DAY)
    if not meets(roll, needed):
        return sheet, [event("d6.aid.failure", *rolls, who=who, by=by)]
    level = sheet.level(part).moved(-1)
    if aim is Aim.STABILISE:
        sheet = sheet.in_condition(stable=True)
    elif aim is Aim.STAUNCH:
        sheet = sheet.in_condition(bleeding=without(sheet.condition.bleeding, part))
    elif aim is Aim.WAKE:
        sheet = sheet.in_condition(unconscious=0)
    elif part.is_limb or sheet.awake:
        sheet = at_level(sheet, part, level)
    else:
        sheet, _facts, working = set_general(sheet, who, level, dice)
    said = event(f"d6.aid.success.{aim}", *rolls, who=who, by=by, part=part, level=level)
    return sheet, [said, *working]


class Word(StrEnum):
    """What the GM can decide with no roll."""

    CONFIRM = "confirm"
    SPARE = "spare"
    PHYSICIAN = "physician"
    BLEED = "bleed"
    STAUNCH = "staunch"
    WAKE = "wake"


def words(sheet: Character, part: Part) -> list[Word]:
    """Those that mean something for this ladder now."""
    condition, part, level = sheet.condition, part.ladder, sheet.level(part)
    if sheet.level() is Level.DEAD:
        return []
    if condition.doomed:
        return [] if part.is_limb else [Word.CONFIRM, Word.SPARE]
    grave = part.is_limb and level.step >= Level.DYING.step
    possible = {
        Word.PHYSICIAN: level is Level.DYING and part not in condition.tended,
        Word.BLEED: grave and part not in condition.bleeding,
        Word.STAUNCH: part in condition.bleeding,
        Word.WAKE: not part.is_limb and condition.unconscious > 0,
    }
    return [word for word, applies in possible.items() if applies]


def decide(sheet: Character, who: Who, part: Part, word: Word) -> Changed:
    if word not in words(sheet, part):
        raise Refusal("stale")
    condition, part = sheet.condition, part.ladder
    staunched = without(condition.bleeding, part)
    match word:
        case Word.CONFIRM:
            sheet = at_level(sheet, Part.BODY, Level.DEAD)
        case Word.SPARE:
            sheet = sheet.in_condition(
                doomed=False, stable=True, tended=_limbs_only(condition.tended)
            )
        case Word.PHYSICIAN:
            # A physician who has come sees to all that needs one.
            grave = [ladder for ladder in LADDERS if sheet.level(ladder) is Level.DYING]
            bleeding = {limb: n for limb, n in condition.bleeding.items() if limb not in grave}
            tended = tuple(dict.fromkeys((*condition.tended, *grave)))
            sheet = sheet.in_condition(tended=tended, bleeding=bleeding)
        case Word.BLEED:
            sheet = sheet.in_condition(bleeding=condition.bleeding | {part: 0})
        case Word.STAUNCH:
            sheet = sheet.in_condition(bleeding=staunched)
        case Word.WAKE:
            sheet = sheet.in_condition(unconscious=0)
    return sheet, [event(f"d6.word.{word}", who=who, part=part)]


def _limbs_only(tended: tuple[Part, ...]) -> tuple[Part, ...]:
    """Whoever is spared needs a physician anew."""
    return tuple(part for part in tended if part.is_limb)
