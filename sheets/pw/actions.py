"""What is done to a Parallel Worlds character in play: harm, checks and experience."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from uuid import UUID

from campaigns.actions import Work
from rulebook.events import Event, Pool, Refusal, Term, Veil, Who, event, in_secret, terms
from rulebook.pw import checks, effects, experience, harm
from rulebook.pw.character import Attribute, Character, SkillWish
from rulebook.pw.checks import Check, Grade
from rulebook.pw.switches import Switches
from rulebook.text import as_seen
from sheets import models
from sheets.actions import OnSheet

Outcome = tuple[Character, list[Event]]


@dataclass(frozen=True)
class MarkKp(OnSheet, key="pw.mark_kp"):
    boxes: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return harm.mark_kp(sheet, who, self.boxes, work.campaign.rules(Switches))


class FateStep(StrEnum):
    ROLL = "roll"
    SKIP = "skip"
    WAKE = "wake"
    FIRST_AID = "first_aid"
    ALLOW_PLEA = "allow_plea"
    CONFIRM_DEATH = "confirm_death"


def take_step(
    sheet: Character,
    who: Who,
    step: FateStep,
    work: Work,
    *,
    player: bool = True,
    modifier: int = 0,
    et: bool = False,
) -> Outcome:
    """PW-14 and PW-15. A player may roll, decline a shock roll and wake; the rest is the GM's."""
    if step is FateStep.ROLL:
        switches = work.campaign.rules(Switches)
        return harm.roll_due(
            sheet, who, work.dice, player=player, modifier=modifier, switches=switches, et=et
        )
    fate = sheet.condition.fate
    if step is FateStep.SKIP and sheet.kp.left:
        return harm.skip_due(sheet, who)
    if step is FateStep.FIRST_AID:
        after, events = harm.first_aid(sheet, who)
        return after, [event("pw.first_aid.given", who=who), *events]
    if not (step is FateStep.WAKE and fate in harm.OUT_COLD):
        work.require_gm()
    rules = {
        FateStep.SKIP: harm.skip_due,
        FateStep.WAKE: harm.wake,
        FateStep.ALLOW_PLEA: harm.allow_plea,
        FateStep.CONFIRM_DEATH: harm.confirm_death,
    }
    return rules[step](sheet, who)


@dataclass(frozen=True)
class MeetFate(OnSheet, key="pw.fate"):
    step: FateStep
    modifier: int = 0
    et: bool = False

    corrected_at = "pw_correct_fate"

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return take_step(sheet, who, self.step, work, modifier=self.modifier, et=self.et)


def handle_effect(
    sheet: Character, who: Who, name: str, work: Work, *, player: bool = True
) -> Outcome:
    """Ends the effect, or with no name lets a round pass. A player may put out their own fire."""
    if not name:
        work.require_gm()
        switches = work.campaign.rules(Switches)
        return effects.round_ends(sheet, who, switches, work.dice, player=player)
    if any(effect.name == name and not effect.burns for effect in sheet.effects):
        work.require_gm()
    return effects.end(sheet, who, name)


@dataclass(frozen=True)
class HandleEffect(OnSheet, key="pw.effect"):
    name: str

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return handle_effect(sheet, who, self.name, work)


@dataclass(frozen=True)
class WriteInjury(OnSheet, key="pw.injury"):
    injury: str

    gm_only = True

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return harm.write_injury(sheet, who, self.injury)


def warn_if_down(sheet: Character, who: Who, work: Work) -> None:
    """The player may pass it too, as ET are often spent between game nights."""
    if not sheet.can_act:
        work.warn(event("pw.cannot_act", who=who), anybody=True)


@dataclass(frozen=True)
class Opposition:
    """PW-7: another character's attribute, or just a name. The bonus is added either way."""

    name: str
    bonus: int = 0
    character: UUID | None = None
    attribute: Attribute = Attribute.FYSIK
    # Named by the GM in a question. The players are told only its total.
    veiled: bool = False

    @property
    def stranger(self) -> checks.Resistance:
        who = Who(self.name, veil=Veil.FOE if self.veiled else Veil.OPEN)
        return checks.opponent(who, Pool(2, terms(Term("modifier", self.bonus))))


@dataclass(frozen=True)
class MakeCheck(OnSheet, key="pw.check"):
    check: Check
    grade: Grade = Grade.NORMALT
    rolled: bool = False
    opposition: Opposition | None = None
    secret: bool = False

    corrected_at = "pw_correct_check"

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if self.secret:
            work.require_gm()
        warn_if_down(sheet, who, work)
        switches = work.campaign.rules(Switches)
        against = self.resistance(switches, lambda key: work.get(models.Character, key))
        after, events = checks.make_check(sheet, who, self.check, against, switches, work.dice)
        return after, in_secret(events) if self.secret else events

    def resistance(
        self, switches: Switches, find: Callable[[UUID], models.Character]
    ) -> checks.Resistance:
        other = self.opposition
        if other is None:
            return checks.difficulty(self.grade, rolled=self.rolled)
        if other.character is None:
            return other.stranger
        row = find(other.character)
        theirs = Check(other.attribute, modifier=other.bonus)
        return checks.opponent(row.who, checks.check_pool(row.read(Character), theirs, switches))


@dataclass(frozen=True)
class MarkEt(OnSheet, key="pw.mark_et"):
    boxes: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return experience.mark_et(sheet, who, self.boxes, work.today)


@dataclass(frozen=True)
class BuyLevel(OnSheet, key="pw.buy_level"):
    attribute: Attribute
    # The level whose cost was shown.
    level: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if sheet.attributes[self.attribute] + 1 != self.level:
            raise Refusal("stale")
        warn_if_down(sheet, who, work)
        figures = work.campaign.rules(Switches).figures
        return experience.buy_level(sheet, who, self.attribute, work.today, figures)


@dataclass(frozen=True)
class BuySkill(OnSheet, key="pw.buy_skill"):
    """PW-12: a player buys only what the GM has agreed to, at the GM's price."""

    name: str
    cost: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if not work.seat.is_gm and sheet.skill_wish != SkillWish(self.name, self.cost):
            raise Refusal("pw.skill.needs_consent")
        warn_if_down(sheet, who, work)
        return experience.buy_skill(sheet, who, self.name, self.cost, work.today)


@dataclass(frozen=True)
class WishForSkill(OnSheet, key="pw.wish"):
    """A player asks for a skill, the GM agrees by giving it a cost, and either can drop it."""

    wish: SkillWish | None

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        wish = self.wish or sheet.skill_wish
        if wish is None:
            raise Refusal("stale")
        if self.wish is None:
            said = event("pw.skill.dropped", who=who, skill=wish.name)
        elif wish.cost is None:
            experience.refuse_known_skill(sheet, who, wish.name)
            if earlier := sheet.skill_wish:
                if as_seen(earlier.name) == as_seen(wish.name):
                    return sheet, []
                kind = "pw.warn.wish" if earlier.cost is None else "pw.warn.wish_priced"
                work.warn(event(kind, skill=earlier.name, cost=earlier.cost or 0), anybody=True)
            said = event("pw.skill.wished", who=who, skill=wish.name)
        else:
            work.require_gm()
            said = event("pw.skill.allowed", who=who, skill=wish.name, cost=wish.cost)
        return replace(sheet, skill_wish=self.wish), [said]
