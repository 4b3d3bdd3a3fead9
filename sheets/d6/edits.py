"""Making and editing a D6 sheet: its figures, and the lists of skills, weapons and armour."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from campaigns.actions import Action, Work
from rulebook.d6 import creation, tables
from rulebook.d6.character import Character as Sheet
from rulebook.d6.harm import Changed
from rulebook.events import Refusal, Who, event
from rulebook.schema import Json
from sheets.actions import Fill, OnSheet
from sheets.models import Character, Status
from sheets.row_actions import AddRow, ChangeRow, RemoveRow


class Shelf(StrEnum):
    SKILLS = "skills"
    WEAPONS = "weapons"
    ARMOUR = "armour"
    SPECIALISATIONS = "specialisations"
    TRAITS = "traits"
    SPELLS = "spells"


def must_buy(row: Character, work: Work) -> bool:
    return row.status == Status.APPROVED and not work.seat.is_gm


def refuse_free_pips(row: Character, work: Work, before: Sheet, after: Sheet) -> None:
    """D6-2: once the GM has approved a character, its player buys what is new."""
    if not must_buy(row, work):
        return
    old = creation.training(before)
    raised = any(pips > old.get(name, 0) for name, pips in creation.training(after).items())
    if raised or (after.attributes, after.own_toughness) != (
        before.attributes,
        before.own_toughness,
    ):
        raise Refusal("d6.needs_gm")


@dataclass(frozen=True)
class FillIn(Fill, key="d6.fill"):
    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        after, events = super().change(sheet, who, work)
        refuse_free_pips(self.row(work), work, sheet, after)
        return after, events


@dataclass(frozen=True)
class SetFigures(FillIn, key="d6.figures"):
    """Edits attributes and other figures by hand. It is not quiet, so that the table sees it."""

    quiet = False


@dataclass(frozen=True)
class UseTemplate(OnSheet, key="d6.template"):
    template: Sheet

    quiet = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if not self.row(work).is_draft:
            raise Refusal("stale")
        after = creation.from_template(sheet, self.template)
        starts = (Sheet(), *tables.templates("sv"), *tables.templates("en"))
        if all(sheet != creation.from_template(sheet, start) for start in starts):
            work.warn(event("sheet.warn.start_over", start=self.template.description), anybody=True)
        return after, []


@dataclass(frozen=True)
class PutThing(Action, key="d6.thing"):
    """The shared row actions in one, as stored journal entries have them. None removes."""

    character: UUID
    shelf: Shelf
    thing: Json | None
    index: int | None = None
    was: str = ""

    quiet = True

    def apply(self, work: Work) -> None:
        if self.index is None:
            AddRow(self.character, self.shelf, self.thing or {}).apply(work)
        elif self.thing is None:
            RemoveRow(self.character, self.shelf, self.index, self.was).apply(work)
        else:
            ChangeRow(self.character, self.shelf, self.index, self.was, self.thing).apply(work)
