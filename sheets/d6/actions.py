"""Playing from a D6 sheet: rolls, the body, points, and time passing."""

from dataclasses import dataclass

from campaigns.actions import Action, Work
from rulebook.d6 import countdowns, experience
from rulebook.d6.character import Character as Sheet
from rulebook.d6.checks import Check, make_check
from rulebook.d6.codes import Code
from rulebook.d6.harm import Changed
from rulebook.d6.switches import Switches
from rulebook.events import Refusal, Who, event
from sheets.actions import OnSheet
from sheets.d6.deeds import Deed
from sheets.models import Character, in_order, party_of


def in_a_fight(character: Character) -> bool:
    """Asked through the relation, since sheets cannot import fights."""
    fighting = {"combatant__deleted": False, "combatant__fight__phase": "running"}
    return Character.objects.filter(id=character.id, **fighting).exists()


@dataclass(frozen=True)
class MakeCheck(OnSheet, key="d6.check"):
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
class OnBody(OnSheet, key="d6.body"):
    deed: Deed

    corrected_at = "d6_correct_part"

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        return self.deed.do(sheet, who, work)


@dataclass(frozen=True)
class PassRound(OnSheet, key="d6.round"):
    """The end of a round for somebody who is in no fight."""

    # The sheet's revision as it was seen, so that a tap on each of two screens is one round.
    seen: int

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if in_a_fight(self.row(work)):
            raise Refusal("d6.round.in_fight", who=who)
        if self.row(work).revision != self.seen:
            raise Refusal("stale")
        sheet, events = countdowns.end_round(sheet, who, work.campaign.rules(Switches), work.dice)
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
class PassTime(Action, key="d6.time"):
    minutes: int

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
            sheet, events = countdowns.pass_time(
                row.value, row.who, self.minutes, switches, work.dice
            )
            row.write(sheet)
            work.say(*events)
        # Somebody who plays alone has only the sheet to undo it from.
        work.subject = party[0].id if len(party) == 1 else None
