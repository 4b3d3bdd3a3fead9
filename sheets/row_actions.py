"""Adding, changing and removing one row of a list on any game's sheet."""

from dataclasses import dataclass
from typing import Any

from campaigns.actions import Work
from rulebook.events import Event, Refusal, Who, event
from rulebook.schema import LIST_LENGTH, Json, dump
from rulebook.text import as_seen
from sheets.actions import OnSheet
from sheets.registry import SYSTEMS
from sheets.rows import RowList


def row_at(sheet: Any, shelf: str, index: int, was: str) -> Any:
    """The row at `index`, provided that it still has the name `was`, which the page showed."""
    rows = getattr(sheet, shelf)
    if index >= len(rows) or rows[index].name != was:
        raise Refusal("stale")
    return rows[index]


@dataclass(frozen=True)
class OnList(OnSheet):
    # The list's key on the sheet.
    shelf: str

    quiet = True

    def rows(self, work: Work) -> RowList[Any]:
        return SYSTEMS[work.campaign.system].row_lists[self.shelf]

    def refuse_duplicate(self, sheet: Any, who: Who, work: Work, name: str) -> None:
        taken = (as_seen(row.name) for row in getattr(sheet, self.shelf))
        if self.rows(work).unique and as_seen(name) in taken:
            raise Refusal("sheet.duplicate", who=who, name=name)


@dataclass(frozen=True)
class AddRow(OnList, key="sheet.add_row"):
    thing: Json

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        if len(getattr(sheet, self.shelf)) >= LIST_LENGTH:
            raise Refusal("list.full", most=LIST_LENGTH)
        self.refuse_duplicate(sheet, who, work, self.thing["name"])
        after = self.rows(work).added(sheet, self.thing)
        self.rows(work).permit(sheet, after, self.row(work), work)
        return after, []


@dataclass(frozen=True)
class ChangeRow(OnList, key="sheet.change_row"):
    """Writes some keys of a row, and leaves its others as they are."""

    index: int
    was: str
    keys: Json

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        row = dump(row_at(sheet, self.shelf, self.index, self.was)) | self.keys
        if as_seen(row["name"]) != as_seen(self.was):
            self.refuse_duplicate(sheet, who, work, row["name"])
        after = self.rows(work).changed(sheet, self.index, row)
        self.rows(work).permit(sheet, after, self.row(work), work)
        return after, []


@dataclass(frozen=True)
class RemoveRow(OnList, key="sheet.remove_row"):
    index: int
    was: str

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        row_at(sheet, self.shelf, self.index, self.was)
        after = self.rows(work).removed(sheet, self.index)
        self.rows(work).permit(sheet, after, self.row(work), work)
        return after, [event("sheet.removed", who=who)]
