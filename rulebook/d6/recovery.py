"""D6-18: wounds that heal by themselves as days pass."""

from enum import StrEnum

from rulebook.d6 import pools, traits
from rulebook.d6.body import LADDERS, Level, Part
from rulebook.d6.character import Attribute, Character
from rulebook.d6.harm import Changed, at_level, set_general
from rulebook.d6.rolls import Handful, Share, against, meets, throw
from rulebook.d6.switches import Switches
from rulebook.d6.traits import OtherRoll
from rulebook.dice import Dice
from rulebook.events import Event, Who, event

DAY = 24 * 60
# For each level, the minutes of rest before a roll, and what that roll must meet.
PERIODS = {
    Level.WOUNDED: 3 * DAY,
    Level.SEVERELY_WOUNDED: 3 * DAY,
    Level.INCAPACITATED: 14 * DAY,
    Level.DYING: 35 * DAY,
}
NEEDED = {Level.WOUNDED: 6, Level.SEVERELY_WOUNDED: 6, Level.INCAPACITATED: 8, Level.DYING: 8}


class Pace(StrEnum):
    """How the time is spent."""

    RESTING = "resting"
    ACTIVE = "active"
    # Rests twice the time before each roll.
    CAREFUL = "careful"


def mends(sheet: Character, part: Part) -> bool:
    """Döende and Sargad do so only once a physician has seen to them."""
    level, condition = sheet.level(part), sheet.condition
    if condition.doomed or sheet.level() is Level.DEAD:
        return False
    return level in PERIODS and (level is not Level.DYING or part in condition.tended)


def minutes_left(sheet: Character, part: Part, pace: Pace = Pace.RESTING) -> int:
    """Until the next roll for a ladder that mends."""
    period = PERIODS[sheet.level(part)] * (2 if pace is Pace.CAREFUL else 1)
    return max(0, period - sheet.condition.mending.get(part, 0))


def recovery_pool(sheet: Character, part: Part, pace: Pace) -> Handful:
    """All of Physique: no wound lessens it."""
    shares = [pools.ability(sheet, Attribute.PHYSIQUE)]
    shares += traits.shares(sheet, Attribute.PHYSIQUE, OtherRoll.RECOVERY)
    if part in sheet.condition.strained:
        shares.append(Share("d6.active", -1))
    elif pace is Pace.CAREFUL:
        shares.append(Share("d6.long_rest", 1))
    return Handful(tuple(shares))


def recover(
    sheet: Character, who: Who, minutes: int, pace: Pace, switches: Switches, dice: Dice
) -> Changed:
    """Each hurt ladder keeps its own time, and gets every roll that falls due."""
    events: list[Event] = []
    for part in (*LADDERS[1:], Part.BODY):
        left = minutes
        while left and mends(sheet, part):
            spent = min(left, minutes_left(sheet, part, pace))
            sheet, left = _waited(sheet, part, spent, pace), left - spent
            if not minutes_left(sheet, part, pace):
                sheet, said = _roll(sheet, who, part, pace, switches, dice)
                events += said
    return sheet, events


def _waited(sheet: Character, part: Part, minutes: int, pace: Pace) -> Character:
    mending, strained = sheet.condition.mending, sheet.condition.strained
    if pace is Pace.ACTIVE and part not in strained:
        strained += (part,)
    return sheet.in_condition(
        mending=mending | {part: mending.get(part, 0) + minutes}, strained=strained
    )


def _roll(
    sheet: Character, who: Who, part: Part, pace: Pace, switches: Switches, dice: Dice
) -> Changed:
    level, condition = sheet.level(part), sheet.condition
    roll = throw(recovery_pool(sheet, part, pace), "d6.recovery", who, switches.wild, dice)
    rolls = roll, against(NEEDED[level])
    if roll.marks[:1] in (("wild",), ("wild-one",)) and roll.faces[0] == 1:
        sheet = _worse(sheet, who, part, dice)
        kind = "d6.recovery.doomed" if sheet.condition.doomed else "d6.recovery.worse"
    elif meets(roll, NEEDED[level]):
        sheet, kind = at_level(sheet, part, level.moved(-1)), "d6.recovery.better"
    else:
        strained = tuple(ladder for ladder in condition.strained if ladder is not part)
        sheet = sheet.in_condition(mending=condition.mending | {part: 0}, strained=strained)
        kind = "d6.recovery.same"
    return sheet, [event(kind, *rolls, who=who, part=part, level=sheet.level(part))]


def _worse(sheet: Character, who: Who, part: Part, dice: Dice) -> Character:
    """Our ruling: that ladder alone moves, and no rolls for dying or bleeding begin."""
    level = sheet.level(part).moved(1)
    if part.is_limb:
        return at_level(sheet, part, level).in_condition(bleeding=sheet.condition.bleeding)
    if level is Level.DEAD:
        return set_general(sheet, who, level, dice).sheet
    return at_level(sheet, part, level).in_condition(stable=level is Level.DYING)
