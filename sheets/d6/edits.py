"""Making and editing a D6 sheet: its figures, and the lists of skills, weapons and armour."""

from dataclasses import dataclass
from enum import StrEnum

from campaigns.actions import Work
from rulebook.d6 import creation
from rulebook.d6.character import Character as Sheet
from rulebook.d6.harm import Changed
from rulebook.events import Refusal, Who, event
from rulebook.schema import LIST_LENGTH, Json, dump, load
from rulebook.text import folded
from sheets.actions import Fill, OnSheet
from sheets.models import Character, Status


class Shelf(StrEnum):
    SKILLS = "skills"
    WEAPONS = "weapons"
    ARMOUR = "armour"


def _refuse_free_pips(row: Character, work: Work, before: Sheet, after: Sheet) -> None:
    """D6-2: once the GM has approved a character, its player buys what is new."""
    if row.status != Status.APPROVED or work.seat.is_gm:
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
        _refuse_free_pips(self.row(work), work, sheet, after)
        return after, events


@dataclass(frozen=True)
class SetFigures(FillIn, key="d6.figures"):
    """Not quiet: the table should see when a character's figures change by hand."""

    quiet = False


@dataclass(frozen=True)
class UseTemplate(OnSheet, key="d6.template"):
    template: Sheet

    quiet = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if not self.row(work).is_draft:
            raise Refusal("stale")
        return creation.from_template(sheet, self.template), []


@dataclass(frozen=True)
class PutThing(OnSheet, key="d6.thing"):
    """Adds a thing, or replaces the one at `index` if it is still named `was`. None removes."""

    shelf: Shelf
    thing: Json | None
    index: int | None = None
    was: str = ""

    quiet = True

    def change(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        data = dump(sheet)
        things, at = data[self.shelf], self.index
        if at is None:
            at = len(things)
        elif at >= len(things) or things.pop(at)["name"] != self.was:
            raise Refusal("stale")
        if self.thing is None:
            return load(Sheet, data), [event("sheet.removed", who=who)]
        if len(things) >= LIST_LENGTH:
            raise Refusal("list.full", most=LIST_LENGTH)
        name = self.thing["name"]
        if self.shelf is Shelf.SKILLS:
            if any(folded(each["name"]) == folded(name) for each in things):
                raise Refusal("d6.skill.known", who=who, skill=name)
            _rename_skill(data, self.was, name)
        things.insert(at, self.thing)
        after = load(Sheet, data)
        _refuse_free_pips(self.row(work), work, sheet, after)
        return after, []


def _rename_skill(data: Json, old: str, new: str) -> None:
    for holder, key in ((data, "defence"), *((weapon, "skill") for weapon in data["weapons"])):
        if old and folded(holder[key]) == folded(old):
            holder[key] = new
