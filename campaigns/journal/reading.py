"""Reading the journal with the viewer's own rights."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils.translation import get_language

from campaigns.actions import action_type
from campaigns.dice.working import rolls_html
from campaigns.journal.undo import may_undo
from campaigns.memory import Memory
from campaigns.models import Entry, Seat
from campaigns.paths import path_to
from campaigns.phrases import sentence
from campaigns.prepared import first
from campaigns.snapshots import until_next_entry
from rulebook.events import Event, visible
from rulebook.schema import load


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    working: str
    secret: bool


@dataclass(frozen=True)
class EntryView:
    number: int
    at: datetime
    night: int
    lines: list[Line]
    undone: bool
    may_undo: bool
    correct_url: str


_LINES: Memory[list[Line]] = Memory(3000)


def entries_for(seat: Seat) -> QuerySet[Entry]:
    """What this seat may read, latest first."""
    entries = Entry.objects.filter(campaign_id=seat.campaign_id).order_by("-number")
    entries = entries.defer("changes", "dice", "arguments")
    return entries if seat.is_gm else entries.filter(public=True)


def _latest(seat: Seat, count: int, where: Q) -> list[Entry]:
    """The players' screens share one query, so the key must hold all that `entries_for` uses."""
    key = ("entries", seat.is_gm, count, where)
    return until_next_entry(
        seat.campaign, key, lambda: list(entries_for(seat).filter(where)[:count])
    )


def latest(seat: Seat, count: int, where: Q) -> list[EntryView]:
    return [entry_view(seat, entry) for entry in _latest(seat, count, where)]


def next_to_undo(seat: Seat, where: Q, *, stop_at: str | tuple[str, ...]) -> EntryView | None:
    """What an Undo button takes back.

    Pressing it again walks backwards, until it comes to an action whose key starts with `stop_at`.
    """
    where &= Q(undoable=True, undone=False)
    entry = first(_latest(seat, 1, where if seat.is_gm else where & Q(seat=seat.id, rolled=False)))
    return entry_view(seat, entry) if entry and not entry.action.startswith(stop_at) else None


def _lines(entry: Entry, *, gm: bool) -> list[Line]:
    return [line_of(each) for each in visible((load(Event, each) for each in entry.events), gm=gm)]


def line_of(said: Event) -> Line:
    text = sentence(said)
    return Line(said.kind.replace(".", "-"), text, rolls_html(said.rolls, text), said.secret)


def entry_view(seat: Seat, entry: Entry) -> EntryView:
    subject = (entry.id, seat.is_gm, get_language())
    lines = _LINES.get(subject, entry.events, lambda: _lines(entry, gm=seat.is_gm))
    undoable = may_undo(seat, entry)
    action = action_type(entry.action)
    correctable = action and action.corrected_at and undoable and seat.is_gm and entry.rolled
    url = path_to("correct", entry.campaign_id, entry.number) if correctable else ""
    return EntryView(entry.number, entry.at, entry.night, lines, entry.undone, undoable, url)
