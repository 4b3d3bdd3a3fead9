"""Changes to Sisu sheets that take no dice."""

from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.actions import Action, Work
from rulebook.events import Event, Refusal, Who, event
from rulebook.schema import Json, dump, load
from rulebook.sisu import habits, peoples, upkeep
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.renames import Renames
from rulebook.sisu.switches import Switches
from rulebook.sisu.upkeep import Shape
from sheets.actions import OnSheet
from sheets.asking import follow_renames
from sheets.models import in_order, party_of
from sheets.sisu.clock import Clock


@dataclass(frozen=True)
class Rewrite:
    """An edit of a sheet: top-level keys in their JSON form, and any new shapes of grids."""

    keys: Json
    shapes: tuple[Shape, ...] | None = None

    def of(self, sheet: Sheet) -> tuple[Sheet, list[Event]]:
        """The new sheet, and what to ask about first."""
        new = load(Sheet, dump(sheet) | self.keys)
        new, warnings = (new, []) if self.shapes is None else upkeep.reshape(new, self.shapes)
        return habits.following_renames(sheet, new), warnings


@dataclass(frozen=True)
class Edit(OnSheet, key="sisu.edit"):
    rewrite: Rewrite
    # Where a draft's wizard has come to.
    step: int | None = None

    quiet = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        row = self.row(work)
        after, warnings = self.rewrite.of(sheet)
        work.warn(*warnings, anybody=True)
        if renamed := Renames.between(sheet, after):
            Clock.running.follow(work, row, renamed)
            follow_renames(work, renamed.skills)
        if self.step and row.is_draft and row.step != self.step:
            row.step = self.step
            return after, [event("sheet.edited", who=who)]
        # A draft is not in play yet, so there is nobody to warn about it before it is finished.
        new = (remark for remark in peoples.remarks(after) if remark not in peoples.remarks(sheet))
        high = (remark for remark in new if remark.kind == "sisu.remark.high" and not row.is_draft)
        work.warn(*high, anybody=True)
        return after, []


@dataclass(frozen=True)
class EditWounds(OnSheet, key="sisu.wounds"):
    rewrite: Rewrite

    gm_only = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        after, _warnings = self.rewrite.of(sheet)
        return after, [event("sisu.wounds", who=who, limit=after.limit)] if after != sheet else []


@dataclass(frozen=True)
class Become(OnSheet, key="sisu.become"):
    people: str
    language: str

    quiet = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        after = peoples.become(sheet, self.people, self.language)
        if after != sheet and not self.row(work).is_draft:
            work.warn(event("sheet.warn.start_over", start=self.people), anybody=True)
        return after, []


@dataclass(frozen=True)
class MarkBoxes(OnSheet, key="sisu.mark"):
    grid: int
    boxes: int

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        if self.grid >= len(sheet.conditions):
            raise Refusal("stale")
        return upkeep.mark(sheet, who, sheet.conditions[self.grid], self.boxes)


@dataclass(frozen=True)
class Rest(Action, key="sisu.rest"):
    """SI-3, for one character or for the whole party. Without `boxes`, all are freed."""

    character: UUID | None = None
    boxes: int | None = None
    only: str = ""

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.subject, party = self.character, party_of(work.campaign)
        for row in in_order(party.filter(id=self.character) if self.character else party):
            sheet, events = upkeep.rest(work.track(row).value, row.who, self.boxes, self.only)
            row.write(sheet)
            work.say(*events)
        if not work.events:
            raise Refusal("sisu.rested")


@dataclass(frozen=True)
class Reword(Action, key="sisu.reword"):
    """SI-16: the campaign's own lines of the Kraft table."""

    lines: dict[str, str]

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        switches = work.campaign.rules(Switches)
        if switches.kraft_lines != self.lines:
            work.campaign.switches = dump(replace(switches, kraft_lines=self.lines))
            work.say(event("sisu.reworded"))
