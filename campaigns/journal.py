"""Reading the journal with the viewer's own rights."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.actions import action_type
from campaigns.models import Entry, Seat
from campaigns.phrases import sentence
from campaigns.undo import may_undo
from campaigns.working import rolls_html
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


def entries_for(seat: Seat) -> QuerySet[Entry]:
    """What this seat may read, latest first."""
    entries = Entry.objects.filter(campaign_id=seat.campaign_id).order_by("-number")
    entries = entries.defer("changes", "dice", "arguments")
    return entries if seat.is_gm else entries.filter(public=True)


def latest(seat: Seat, count: int, where: Q) -> list[EntryView]:
    return [entry_view(seat, entry) for entry in entries_for(seat).filter(where)[:count]]


def next_to_undo(seat: Seat, where: Q, *, stop_at: str | tuple[str, ...]) -> EntryView | None:
    """What an Undo button takes back.

    Pressing it again walks backwards, until it comes to an action whose key starts with `stop_at`.
    """
    entries = entries_for(seat).filter(where, undoable=True, undone=False)
    entry = (entries if seat.is_gm else entries.filter(seat=seat, rolled=False)).first()
    return entry_view(seat, entry) if entry and not entry.action.startswith(stop_at) else None


def entry_view(seat: Seat, entry: Entry) -> EntryView:
    events = visible((load(Event, each) for each in entry.events), gm=seat.is_gm)
    lines = [
        Line(each.kind.replace(".", "-"), sentence(each), rolls_html(each.rolls), each.secret)
        for each in events
    ]
    undoable = may_undo(seat, entry)
    action = action_type(entry.action)
    route = action.corrected_at if action and undoable and seat.is_gm else ""
    url = reverse(route, args=[entry.campaign_id, entry.number]) if route else ""
    return EntryView(entry.number, entry.at, entry.night, lines, entry.undone, undoable, url)
