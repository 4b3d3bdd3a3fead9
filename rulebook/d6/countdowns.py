"""D6-9, D6-11, D6-12 and D6-17: what the end of a round does, and what minutes do."""

from typing import NamedTuple

from rulebook.d6.body import LADDERS, Level, Part
from rulebook.d6.character import Character
from rulebook.d6.harm import Changed, at_level, set_general, without, worsen
from rulebook.d6.recovery import Pace, recover
from rulebook.d6.rolls import against, plain
from rulebook.d6.switches import Switches
from rulebook.dice import Dice
from rulebook.events import Event, Who, event

DYING_DICE = 2
BLEEDING_DICE = 3
PHYSICIAN_WITHIN = 120
# Our ruling, as in OpenD6: a round is five seconds.
ROUNDS_IN_A_MINUTE = 12


class Countdown(NamedTuple):
    """A roll that is due at the end of the round. It goes badly on a total below `round`."""

    # The body for dying, or the limb that bleeds.
    part: Part
    round: int

    @property
    def dice(self) -> int:
        return BLEEDING_DICE if self.part.is_limb else DYING_DICE


def countdowns(sheet: Character) -> list[Countdown]:
    """Bleeding comes first, so that whoever it leaves dying counts this round as the first."""
    condition, level = sheet.condition, sheet.level()
    if condition.doomed or level is Level.DEAD:
        return []
    due = [Countdown(limb, rounds + 1) for limb, rounds in sorted(condition.bleeding.items())]
    if level is Level.DYING and not condition.stable and Part.BODY not in condition.tended:
        due.append(Countdown(Part.BODY, condition.dying + 1))
    return due


def in_danger(sheet: Character) -> bool:
    """Whether the next rolls can make anything worse. Bleeding stops at Döende."""
    dying = sheet.level() is Level.DYING
    return any(not (dying and each.part.is_limb) for each in countdowns(sheet))


def roll_countdown(
    sheet: Character, who: Who, due: Countdown, switches: Switches, dice: Dice, modifier: int = 0
) -> Changed:
    roll = plain(due.dice, "d6.bleeding" if due.part.is_limb else "d6.dying", who, dice)
    roll = roll.plus(modifier)
    rolls, holds = (roll, against(due.round)), roll.total >= due.round
    if not due.part.is_limb:
        if holds:
            said = event("d6.dying.holds", *rolls, who=who, round=due.round)
            return sheet.in_condition(dying=due.round), [said]
        sheet = set_general(sheet, who, Level.DEAD, dice).sheet
        kind = "d6.dying.failed" if sheet.condition.doomed else "d6.dying.dies"
        return sheet, [event(kind, *rolls, who=who)]
    sheet = sheet.in_condition(bleeding=sheet.condition.bleeding | {due.part: due.round})
    if holds or sheet.level() is Level.DYING:
        return sheet, [event("d6.bleeding.holds", *rolls, who=who, round=due.round)]
    sheet, facts, working = worsen(sheet, who, sheet.level().moved(1), switches, dice)
    return sheet, [event("d6.bleeding.worse", *rolls, secret=False, who=who, **facts), *working]


def end_round(
    sheet: Character,
    who: Who,
    switches: Switches,
    dice: Dice,
    rolled: tuple[Part, ...] = (),
    modifier: int = 0,
) -> Changed:
    """Makes the rolls that are not among those `rolled`, and lets Omtöcknad run down."""
    events: list[Event] = []
    while due := next((each for each in countdowns(sheet) if each.part not in rolled), None):
        sheet, more = roll_countdown(sheet, who, due, switches, dice, modifier)
        rolled, events = (*rolled, due.part), events + more
    condition = sheet.condition
    if condition.stunned or condition.reeling:
        sheet = run_down(sheet)
        if condition.stunned and not sheet.condition.stunned and sheet.awake:
            events.append(event("d6.stun.over", who=who))
    return sheet, events


def run_down(sheet: Character) -> Character:
    """With a round less of Omtöcknad, and the lost round over."""
    stunned = {part: left - 1 for part, left in sheet.condition.stunned.items() if left > 1}
    return sheet.in_condition(stunned=stunned, reeling=False)


def breath_caught(sheet: Character) -> Character:
    """Without what lasts only for seconds."""
    return sheet.in_condition(stunned={}, reeling=False, prone=False)


def deadlines(sheet: Character) -> dict[Part, int]:
    """The minutes left to find a physician: for somebody stabilised, and for a Sargad limb."""
    condition = sheet.condition
    if condition.doomed or sheet.level() is Level.DEAD:
        return {}
    return {
        part: max(0, PHYSICIAN_WITHIN - condition.waited.get(part, 0))
        for part in LADDERS
        if sheet.level(part) is Level.DYING
        and part not in condition.tended
        and (part.is_limb or condition.stable)
    }


def pass_time(
    sheet: Character,
    who: Who,
    minutes: int,
    switches: Switches,
    dice: Dice,
    pace: Pace = Pace.RESTING,
    modifier: int = 0,
) -> Changed:
    """Whoever is left dying or bleeding goes on rolling, round by round. Other wounds mend."""
    events: list[Event] = []
    for _ in range(minutes * ROUNDS_IN_A_MINUTE):
        if not in_danger(sheet):
            break
        sheet, more = end_round(sheet, who, switches, dice, (), modifier)
        events += more
    old = sheet.condition
    sheet = breath_caught(sheet).in_condition(
        unconscious=max(0, old.unconscious - minutes), rest=max(0, old.rest - minutes)
    )
    for part, left in deadlines(sheet).items():
        if left > minutes:
            waited = {part: PHYSICIAN_WITHIN - left + minutes}
            sheet = sheet.in_condition(waited=sheet.condition.waited | waited)
        elif part.is_limb:
            # A limb that is lost to time bleeds only if it already did.
            bleeding = sheet.condition.bleeding
            sheet = at_level(sheet, part, Level.DEAD).in_condition(bleeding=bleeding)
            events.append(event("d6.time.limb_lost", who=who, part=part))
        else:
            sheet = set_general(sheet, who, Level.DEAD, dice).sheet
            sheet = sheet.in_condition(waited=without(sheet.condition.waited, part))
            events.append(event("d6.time.too_late", who=who))
    if old.unconscious and sheet.awake:
        events.append(event("d6.wakes", who=who))
    sheet, mended = recover(sheet, who, minutes, pace, switches, dice)
    return sheet, events + mended
