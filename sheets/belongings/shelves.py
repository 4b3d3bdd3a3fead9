"""The places on a sheet that hold things which can change hands. Each game lists its own."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from rulebook import written_lists
from rulebook.events import Refusal
from rulebook.schema import LIST_LENGTH, Json, dump, load

Sheet = TypeVar("Sheet")


@dataclass(frozen=True)
class Shelf(Generic[Sheet]):
    """A tuple of dataclasses under `key` on the sheet. Every row has a `name`."""

    key: str
    # The key in a row that says how many there are, if some of them can be given.
    counted_by: str = ""

    def rows(self, sheet: Sheet) -> list[Json]:
        return [dump(row) for row in getattr(sheet, self.key)]

    def count(self, row: Json) -> int:
        """How many can be given one by one, or 0 if it goes whole."""
        return row.get(self.counted_by) or 0

    def detail(self, row: Json) -> str:
        """A row's figures in a few words."""
        return ""

    def can_be_looted(self, sheet: Sheet, row: Json) -> bool:
        """False for a fallen foe's teeth and claws."""
        return True

    def handed_over(self, row: Json) -> Json:
        """The row without what belonged to its owner, such as the skill that it was used with."""
        return row

    def split(self, row: Json, count: int | None) -> tuple[Json, Json | None]:
        """What goes, and what stays if anything."""
        held = self.count(row)
        if not count or not held or count == held:
            return row, None
        if count > held:
            raise Refusal("thing.too_few", name=row["name"], held=held)
        return row | {self.counted_by: count}, row | {self.counted_by: held - count}

    def joined(self, row: Json, other: Json) -> Json | None:
        """The two as one row, if they are the same counted thing."""
        both = row | {self.counted_by: self.count(row) + self.count(other)}
        alike = both == other | {self.counted_by: both[self.counted_by]}
        return both if alike and self.count(row) and self.count(other) else None

    def take(self, sheet: Sheet, index: int, count: int | None = None) -> tuple[Sheet, Json]:
        """The sheet without the thing, or without `count` of them, and what was taken."""
        rows = self.rows(sheet)
        taken, left = self.split(rows[index], count)
        if left is None:
            return self.without(sheet, index), self.handed_over(taken)
        rows[index] = left
        return self.holding(sheet, rows), self.handed_over(taken)

    def without(self, sheet: Sheet, index: int) -> Sheet:
        rows = self.rows(sheet)
        return self.holding(sheet, [*rows[:index], *rows[index + 1 :]])

    def put(self, sheet: Sheet, row: Json) -> Sheet:
        rows = self.rows(sheet)
        for index, held in enumerate(rows):
            if both := self.joined(held, row):
                return self.holding(sheet, [*rows[:index], both, *rows[index + 1 :]])
        if len(rows) >= LIST_LENGTH:
            raise Refusal("list.full", most=LIST_LENGTH)
        return self.holding(sheet, [*rows, row])

    def holding(self, sheet: Sheet, rows: list[Json]) -> Sheet:
        return load(type(sheet), dump(sheet) | {self.key: rows})


class WrittenShelf(Shelf[Any]):
    """A text whose things stand on lines or between commas."""

    def rows(self, sheet: Any) -> list[Json]:
        return [{"name": name} for name in written_lists.things_in(getattr(sheet, self.key))]

    def without(self, sheet: Any, index: int) -> Any:
        text = written_lists.without_thing(getattr(sheet, self.key), index)
        return replace(sheet, **{self.key: text})

    def put(self, sheet: Any, row: Json) -> Any:
        text = written_lists.with_thing(getattr(sheet, self.key), row["name"])
        return replace(sheet, **{self.key: text})
