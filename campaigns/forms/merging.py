"""A three-way merge of a form's values: what it started from, what was sent, and what is stored.

Values are as a browser posts them, by field name, with empty strings left out. A field that only
one side has changed takes that side's value. One that both have changed differently is a conflict.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

Value = tuple[str, ...]
Values = dict[str, Value]
# The names of one row's fields. The first holds the row's name, and is empty in a spare row.
Row = Sequence[str]


@dataclass
class Merge:
    started: Values
    mine: Values
    theirs: Values
    # Whether two values of the named field mean the same, as "+2" and "2" do.
    same: Callable[[str, Value, Value], bool]
    merged: Values = field(init=False)
    # The fields in conflict, each with the value that it started from.
    conflicts: Values = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.merged = dict(self.theirs)

    def alike(self, names: Iterable[str], one: Values, other: Values) -> bool:
        return all(self.same(name, one.get(name, ()), other.get(name, ())) for name in names)

    def take(self, sent_as: str, into: str) -> None:
        """Merges one field. The two names differ only if its row has moved."""
        started, mine = self.started.get(sent_as, ()), self.mine[sent_as]
        theirs = self.theirs[into]
        if self.same(into, mine, started):
            return
        self.merged[into] = mine
        if not (self.same(into, theirs, started) or self.same(into, theirs, mine)):
            self.conflicts[into] = started

    def take_rows(self, rows: Sequence[Row]) -> None:
        """Rows are matched by name, since others may have added or removed some above them."""
        changed = [
            row
            for row in rows
            if row[0] in self.started and not self.alike(row, self.mine, self.started)
        ]
        places = [self._stored_place(row, rows) for row in changed]
        spare = [row for row in rows if not self.theirs[row[0]]]
        for row, stored in zip(changed, places, strict=True):
            if stored is None and not self.mine[row[0]] and row not in spare:
                continue
            if stored is None and spare:
                place = row if row in spare else spare[0]
                spare.remove(place)
                self._add_row(row, place)
            else:
                for sent_as, into in zip(row, stored or row, strict=True):
                    self.take(sent_as, into)

    def holds_rows(self, rows: Sequence[Row], values: Values) -> bool:
        """Whether the stored list is the one in `values`, apart from gaps."""
        stored, given = (
            [row for row in rows if side.get(row[0])] for side in (self.theirs, values)
        )
        return len(stored) == len(given) and all(
            self.same(there, self.theirs[there], values.get(here, ()))
            for stored_row, row in zip(stored, given, strict=True)
            for there, here in zip(stored_row, row, strict=True)
        )

    def _add_row(self, row: Row, place: Row) -> None:
        self.merged |= {into: self.mine[name] for name, into in zip(row, place, strict=True)}
        if self.started[row[0]] and self.mine[row[0]]:
            # It was changed here and removed there.
            self.conflicts[place[0]] = self.started[row[0]]

    def _stored_place(self, row: Row, rows: Sequence[Row]) -> Row | None:
        def named(name: Value, side: Values) -> list[Row]:
            return [other for other in rows if self.same(row[0], side.get(other[0], ()), name)]

        was, now = self.started[row[0]], self.mine[row[0]]
        if not was:
            # A new row, which somebody else may have added as well.
            both = now and not named(now, self.started) and named(now, self.theirs)
            return both[0] if both else None
        namesake, stored = named(was, self.started).index(row), named(was, self.theirs)
        if namesake < len(stored):
            return stored[namesake]
        renamed = self.theirs[row[0]] and not named(self.theirs[row[0]], self.started)
        return row if renamed else None
