"""Reading the journal with the viewer's own rights."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.text import Truncator
from django.utils.translation import get_language

from campaigns.actions import action_type
from campaigns.journal.lines import Line, lines_of
from campaigns.journal.undo import (
    can_redo,
    can_undo,
    changed_rows,
    headline,
    may_undo,
    undone_number,
)
from campaigns.memory import Memory
from campaigns.models import Entry, Seat
from campaigns.paths import path_to
from campaigns.phrases import QUOTE_LENGTH, sentence
from campaigns.snapshots import until_next_entry
from rulebook.events import Event, visible
from rulebook.schema import load


@dataclass(frozen=True)
class EntryView:
    """An entry as one seat may see it, for templates."""

    number: int
    at: datetime
    night: int
    lines: list[Line]
    undone: bool
    may_undo: bool
    correct_url: str
    # These two are set by `with_undo_checked`.
    may_redo: bool = False
    label: str = ""


_TESTS: dict[str, Callable[[Entry, Any], bool]] = {
    "quiet": lambda entry, quiet: entry.quiet == quiet,
    "rolled": lambda entry, rolled: entry.rolled == rolled,
    "number__gte": lambda entry, number: entry.number >= number,
}
_LINES: Memory[list[Line]] = Memory(3000)
_LABELS: Memory[str] = Memory(3000)


def entries_for(seat: Seat, about: UUID | None = None) -> QuerySet[Entry]:
    """What this seat may read, latest first. With `about`, only what concerns that document."""
    entries = Entry.objects.filter(campaign_id=seat.campaign_id).defer("dice")
    entries = entries if seat.is_gm else entries.filter(public=True)
    if about is None:
        return entries.order_by("-number")
    shown = {} if seat.is_gm else {"concerns__public": True}
    # In a campaign, ids come in the order of the numbers, and the index is sorted by them.
    return entries.filter(concerns__document=about, **shown).order_by("-concerns__entry_id")


def latest_entries(seat: Seat, count: int, where: Q, about: UUID | None = None) -> list[Entry]:
    """Cached until the campaign's next entry, and shared by all its players."""
    gm, matches = seat.is_gm, _as_test(where)

    def follow(entries: list[Entry], new: Entry, concerned: Mapping[str, bool]) -> list[Entry]:
        """What the query would give after one more entry."""
        public = concerned.get(str(about)) if about else True
        readable = public is not None and (gm or (public and new.public))
        return [new, *entries][:count] if readable and matches and matches(new) else entries

    def query() -> list[Entry]:
        return list(entries_for(seat, about).filter(where)[:count])

    # The key must hold all that `entries_for` uses.
    key = ("entries", gm, count, where, about)
    return until_next_entry(seat.campaign, key, query, follow if matches else None)


def _as_test(where: Q) -> Callable[[Entry], bool] | None:
    """The conditions that live pages put on their logs, in Python. Any other gives None."""
    _path, conditions, connection = where.deconstruct()
    if connection or not all(isinstance(pair, tuple) and pair[0] in _TESTS for pair in conditions):
        return None
    return lambda entry: all(_TESTS[name](entry, value) for name, value in conditions)


def latest(seat: Seat, count: int, where: Q) -> list[EntryView]:
    return [entry_view(seat, entry) for entry in latest_entries(seat, count, where)]


def with_undo_checked(seat: Seat, entries: Sequence[Entry]) -> list[EntryView]:
    """For a list with a button on every entry, which is left out where it would be refused."""
    numbers = {entry.number: undone_number(seat, entry) for entry in entries}
    by_number = {entry.number: entry for entry in entries}
    missing = set(filter(None, numbers.values())) - by_number.keys()
    by_number |= {entry.number: entry for entry in entries_for(seat).filter(number__in=missing)}
    changes = (change for entry in by_number.values() for change in entry.changes)
    rows = changed_rows(seat.campaign, changes)

    def checked(entry: Entry) -> EntryView:
        undone = by_number.get(numbers[entry.number] or 0)
        return replace(
            entry_view(seat, entry),
            may_undo=can_undo(seat, entry, rows),
            may_redo=bool(undone and can_redo(seat, entry, undone, rows)),
            label=label_of(seat, undone or entry),
        )

    return list(map(checked, entries))


def label_of(seat: Seat, entry: Entry) -> str:
    """What a button calls the entry."""

    def worded() -> str:
        named = headline(entry, gm=seat.is_gm)
        return Truncator(sentence(named)).chars(QUOTE_LENGTH).removesuffix(".") if named else ""

    return _LABELS.get((entry.id, seat.is_gm, get_language()), entry.events, worded)


def _lines(entry: Entry, *, gm: bool) -> list[Line]:
    return lines_of(visible((load(Event, stored) for stored in entry.events), gm=gm))


def entry_view(seat: Seat, entry: Entry) -> EntryView:
    subject = (entry.id, seat.is_gm, get_language())
    lines = _LINES.get(subject, entry.events, lambda: _lines(entry, gm=seat.is_gm))
    undoable = may_undo(seat, entry)
    action = action_type(entry.action)
    correctable = action and action.corrected_at and undoable and seat.is_gm and entry.rolled
    url = path_to("correct", entry.campaign_id, entry.number) if correctable else ""
    return EntryView(entry.number, entry.at, entry.night, lines, entry.undone, undoable, url)
