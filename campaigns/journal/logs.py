"""A document's own log, with the Undo and Redo that stand beside it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypedDict

from django.db.models import Q

from campaigns.journal.reading import EntryView, entry_view, label_of, latest_entries
from campaigns.journal.undo import Undo, can_redo, can_undo, changed_rows, undone_number
from campaigns.models import Document, Entry, Seat, Tracked

# Entries read at once. What Undo and Redo need is nearly always among them.
_WINDOW = 12


class Offer(NamedTuple):
    """The entry number that a button posts, and what it says that it will take back or redo."""

    number: int
    label: str


class Log(TypedDict):
    """Context for templates/campaigns/entry.html and undo_button.html."""

    entries: list[EntryView]
    undo: Offer | None
    redo: Offer | None


def log_of(
    seat: Seat,
    document: Document,
    count: int,
    where: Q,
    *,
    belongs: Callable[[Entry], bool],
    loaded: Iterable[Tracked] = (),
) -> Log:
    """The latest entries that concern the document and match `where`.

    Undo is offered for the latest of them that still stands, and never skips to an earlier one:
    if that entry is somebody else's, or `belongs` says that it is not this page's to take back,
    there is no Undo. Rows that the page has `loaded` anyway spare a query.
    """
    recent = latest_entries(seat, max(count, _WINDOW), where, document.id)

    def find(condition: Q, matches: Callable[[Entry], bool]) -> Entry | None:
        found = next(filter(matches, recent), None)
        if found or len(recent) < _WINDOW:
            return found
        return next(iter(latest_entries(seat, 1, where & condition, document.id)), None)

    known = [document, *loaded]
    log: Log = {
        "entries": [entry_view(seat, e) for e in recent[:count]],
        "undo": None,
        "redo": None,
    }
    standing = find(Q(undone=False, undoable=True), lambda e: e.undoable and not e.undone)
    if standing and belongs(standing) and (seat.is_gm or standing.seat_id == seat.id):
        rows = changed_rows(seat.campaign, standing.changes, known)
        if can_undo(seat, standing, rows):
            log["undo"] = Offer(standing.number, label_of(seat, standing))

    # Something new since an undo ends the offer to redo it, as in an editor.
    top = find(
        Q(undone=False) & (Q(undoable=True) | Q(action=Undo.key)),
        lambda e: not e.undone and (e.undoable or e.action == Undo.key),
    )
    if top and (number := undone_number(seat, top)):
        undone = find(Q(number=number), lambda e: e.number == number)
        if undone and belongs(undone):
            rows = changed_rows(seat.campaign, undone.changes, known)
            if can_redo(seat, top, undone, rows):
                log["redo"] = Offer(top.number, label_of(seat, undone))
    return log
