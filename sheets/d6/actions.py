"""Playing from a D6 sheet: rolls, the body, points, and time passing."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.actions import Action, Sequel, Work, stored_action
from campaigns.models import Entry
from rulebook.d6 import aid, countdowns, experience
from rulebook.d6.aid import Treatment
from rulebook.d6.character import Character as Sheet
from rulebook.d6.checks import Check, exert, make_check, spend, verdict
from rulebook.d6.codes import Code
from rulebook.d6.harm import Changed
from rulebook.d6.pools import Effort
from rulebook.d6.recovery import Pace
from rulebook.d6.rolls import with_a_point
from rulebook.d6.switches import Switches
from rulebook.dice import About
from rulebook.events import Event, Refusal, Who, event
from rulebook.schema import load
from sheets.actions import OnSheet
from sheets.d6.deeds import Deed
from sheets.d6.points import open_roll, point_offer
from sheets.models import Character, in_order, party_of


def in_a_fight(character: Character) -> bool:
    """Whether it is in the running fight. Sheets cannot import fights, hence the lookup."""
    fighting = {"combatant__deleted": False, "combatant__fight__phase": "running"}
    return Character.objects.filter(id=character.id, **fighting).exists()


@dataclass(frozen=True)
class OwnRoll(OnSheet):
    """D6-3: a roll that its character can add a point to afterwards."""

    @classmethod
    def sequel(cls, entry: Entry) -> Sequel | None:
        return point_offer(entry)


@dataclass(frozen=True)
class MakeCheck(OwnRoll, key="d6.check"):
    check: Check
    secret: bool = False

    corrected_at = "d6_correct_check"

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if self.secret:
            work.require_gm()
            work.secret = True
        if not sheet.awake:
            work.warn(event("d6.asleep", who=who))
        return make_check(sheet, who, self.check, work.campaign.rules(Switches), work.dice)


@dataclass(frozen=True)
class Treat(OwnRoll, key="d6.treat"):
    """First aid from the helper's own sheet, and so with the helper's points."""

    patient: UUID
    treatment: Treatment
    effort: Effort = Effort()

    corrected_at = "d6_correct_treat"

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        aid.check_able(sheet, who)
        patient = self.patient_row(work)
        warnings = aid.warnings(patient.value, patient.who, self.treatment)
        if in_a_fight(self.row(work)):
            warnings.append(event("d6.aid.in_fight", who=who))
        work.warn(*warnings)
        helper = who, aid.aid_pool(sheet, self.effort)
        paid, spent = exert(sheet, who, self.effort)
        self.row(work).write(paid)
        switches = work.campaign.rules(Switches)
        treated, events = aid.treat(
            patient.value, patient.who, self.treatment, helper, switches, work.dice
        )
        patient.write(treated)
        # The patient may be the helper.
        return self.row(work).value, events + spent

    def patient_row(self, work: Work) -> Character:
        patient = party_of(work.campaign).filter(id=self.patient).first()
        if patient is None:
            raise Refusal("stale")
        return work.track(patient)


@dataclass(frozen=True)
class AddPoint(OwnRoll, key="d6.add_point"):
    """One more die on the character's latest roll, which the entry `number` holds."""

    number: int

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        entries = work.campaign.entries.filter(subject=self.character, undone=False)
        entry = entries.filter(rolled=True).order_by("-number").first()
        if not (entry and entry.number == self.number and (seen := open_roll(entry))):
            raise Refusal("d6.points.too_late")
        first = stored_action(entry)
        while isinstance(first, AddPoint):
            first = stored_action(work.campaign.entries.get(number=first.number))
        if first.in_secret:
            work.require_gm()
            work.secret = True
        self.row(work).write(spend(sheet, who, 1)[0])
        roll = with_a_point(seen, who, work.dice)
        if isinstance(first, Treat):
            patient, switches = first.patient_row(work), work.campaign.rules(Switches)
            treated, events = aid.treated(
                patient.value, patient.who, first.treatment, (who, roll), switches, work.dice
            )
            patient.write(treated)
        elif isinstance(first, MakeCheck):
            theirs = load(Event, entry.events[0]).rolls[1] if first.check.rival else None
            events = [verdict(sheet, who, first.check, roll, theirs)]
        else:
            raise Refusal("d6.points.too_late")
        return self.row(work).value, [*events, event("d6.points.added", who=who)]


@dataclass(frozen=True)
class OnBody(OnSheet, key="d6.body"):
    deed: Deed

    corrected_at = "d6_correct_part"

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        return self.deed.do(sheet, who, work)


@dataclass(frozen=True)
class PassRound(OnSheet, key="d6.round"):
    """The end of a round for somebody who is in no fight."""

    # The sheet's revision as it was seen, so that a tap on each of two screens is one round.
    # A correction has none, as taking the round back has changed it.
    seen: int | None
    # On the dying and bleeding rolls.
    modifier: int = 0

    corrected_at = "d6_correct_round"

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if in_a_fight(self.row(work)):
            raise Refusal("d6.round.in_fight", who=who)
        if self.seen not in (None, self.row(work).revision):
            raise Refusal("stale")
        switches = work.campaign.rules(Switches)
        sheet, events = countdowns.end_round(sheet, who, switches, work.dice, (), self.modifier)
        sheet = sheet.in_condition(prone=False)
        return sheet, events or [event("d6.round.passed", who=who)]


@dataclass(frozen=True)
class Award(OnSheet, key="d6.award"):
    points: int = 0
    fate: int = 0

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        return experience.award(sheet, who, self.points, self.fate)


@dataclass(frozen=True)
class Improve(OnSheet, key="d6.improve"):
    what: str
    seen: Code

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        return experience.improve(sheet, who, self.what, self.seen)


@dataclass(frozen=True)
class BuyRank(OnSheet, key="d6.buy_rank"):
    trait: str
    seen: int

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        return experience.buy_rank(sheet, who, self.trait, self.seen)


@dataclass(frozen=True)
class PassTime(Action, key="d6.time"):
    minutes: int
    pace: Pace = Pace.RESTING
    # On the dying and bleeding rolls.
    modifier: int = 0

    corrected_at = "d6_correct_time"

    def apply(self, work: Work) -> None:
        work.require_gm()
        party = [work.track(row) for row in in_order(party_of(work.campaign))]
        warnings = []
        for row in party:
            if countdowns.in_danger(row.value):
                warnings.append(event("d6.time.danger", who=row.who))
            elif any(left <= self.minutes for left in countdowns.deadlines(row.value).values()):
                warnings.append(event("d6.time.limit", who=row.who))
        work.warn(*warnings)
        work.say(event("d6.time.passed", minutes=self.minutes))
        switches = work.campaign.rules(Switches)
        for row in party:
            dice = About(work.dice, str(row.id))
            sheet, events = countdowns.pass_time(
                row.value, row.who, self.minutes, switches, dice, self.pace, self.modifier
            )
            row.write(sheet)
            work.say(*events)
        # Somebody who plays alone has only the sheet to undo it from.
        work.subject = party[0].id if len(party) == 1 else None
