"""Undo puts back what an entry changed, and Redo takes an undo back.

Correct is an undo and a replay with the same dice.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db import transaction
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.dice.table_dice import RealDice
from campaigns.journal.changes import backwards, expanded
from campaigns.models import Campaign, Document, Entry, Seat, Tracked
from campaigns.writing import perform
from rulebook.dice import Throw
from rulebook.events import Event, Refusal, event, quoting, visible
from rulebook.schema import Json, Malformed, load

Rows = Mapping[str, Tracked]

_ASIDES: set[str] = set()


def register_asides(*kinds: str) -> None:
    """Kinds of event that come before an entry's main one, and so make a poor name for it."""
    _ASIDES.update(kinds)


def headline(entry: Entry, *, gm: bool) -> Event | None:
    """The event that names an entry, on an Undo button and in the entry of its undo."""
    events = visible((load(Event, stored) for stored in entry.events), gm=gm)
    return min(events, key=lambda said: said.kind in _ASIDES, default=None)


def may_undo(seat: Seat, entry: Entry) -> bool:
    """The GM can undo anything; players, their own edits but not their rolls."""
    return not entry.undone and _in_charge_of(seat, entry)


def _in_charge_of(seat: Seat, entry: Entry) -> bool:
    return entry.undoable and (seat.is_gm or (entry.seat_id == seat.id and not entry.rolled))


def undone_number(seat: Seat, entry: Entry) -> int | None:
    """The entry that this one took back, if it is an undo that the seat may take back in turn."""
    if entry.action != Undo.key or entry.undone or not (seat.is_gm or entry.seat_id == seat.id):
        return None
    number = entry.arguments.get("number")
    earlier = isinstance(number, int) and 0 < number < entry.number
    return number if earlier and not entry.arguments.get("correcting") else None


@dataclass(frozen=True)
class Undo(Action, key="undo"):
    number: int
    correcting: bool = False

    undoable = False

    def apply(self, work: Work) -> None:
        entry = _readable_entry(work.seat, self.number)
        if entry.undone:
            raise Refusal("undo.already")
        if not may_undo(work.seat, entry):
            raise Refusal("undo.not_yours")
        _revert(work, entry.changes, "undo.built_on" if self.correcting else "undo.changed_since")
        _mark(entry, undone=True)
        _report(work, "undo.corrected" if self.correcting else "undo.done", entry)


@dataclass(frozen=True)
class Redo(Action, key="redo"):
    """`number` is that of the undo."""

    number: int

    undoable = False

    def apply(self, work: Work) -> None:
        undo = _readable_entry(work.seat, self.number)
        if undo.undone:
            raise Refusal("redo.already")
        number = undone_number(work.seat, undo)
        entry = None if number is None else _readable_entry(work.seat, number)
        if entry is None or not (entry.undone and _in_charge_of(work.seat, entry)):
            raise Refusal("redo.not_yours")
        _revert(work, list(map(backwards, entry.changes)), "redo.changed_since")
        _mark(undo, undone=True)
        _mark(entry, undone=False)
        _report(work, "redo.done", entry)


def _readable_entry(seat: Seat, number: int) -> Entry:
    entry = seat.campaign.entries.filter(number=number).first()
    if entry is None or not (entry.public or seat.is_gm or entry.seat_id == seat.id):
        raise Http404
    return entry


def _mark(entry: Entry, *, undone: bool) -> None:
    entry.undone = undone
    entry.save(update_fields=["undone"])


def _report(work: Work, kind: str, entry: Entry) -> None:
    work.subject = entry.subject
    said = event(kind, who=work.seat.name, secret=not entry.public)
    # This has the entry's readers, so it may repeat only what all of them can read.
    named = headline(entry, gm=not entry.public)
    work.say(quoting(said, named) if named and kind != "undo.corrected" else said)


def _revert(work: Work, changes: list[Json], refusal: str) -> None:
    rows = {key: work.track(row) for key, row in changed_rows(work.campaign, changes).items()}
    if not all(row.open_to(work.seat) for row in rows.values()):
        raise Refusal("undo.not_yours")
    if not all(_put_back(rows.get(change["id"]), change) for change in changes):
        raise Refusal(refusal)


def changed_rows(
    campaign: Campaign, changes: Iterable[Json], known: Iterable[Tracked] = ()
) -> Rows:
    """The rows that changes name, by id, with one query for each kind that is not `known`."""
    rows: dict[str, Tracked] = {str(row.id): row for row in (campaign, *known)}
    wanted = defaultdict(set)
    for change in changes:
        if change["id"] not in rows:
            wanted[change["model"]].add(change["id"])
    for label, ids in wanted.items():
        if (model := apps.get_model(label)) is not Campaign:
            found = model.objects.filter(id__in=ids, campaign=campaign)
            rows |= {str(row.id): row for row in found}
    return rows


def can_undo(seat: Seat, entry: Entry, rows: Rows) -> bool:
    """Whether an undo would go through. `rows` are from `changed_rows`, and are not changed."""
    return may_undo(seat, entry) and _can_revert(seat, entry.changes, entry.number, rows)


def can_redo(seat: Seat, undo: Entry, entry: Entry, rows: Rows) -> bool:
    """Likewise, for an undo and the entry that it took back."""
    changes = list(map(backwards, entry.changes))
    allowed = entry.undone and _in_charge_of(seat, entry)
    return allowed and _can_revert(seat, changes, undo.number, rows)


def _can_revert(seat: Seat, changes: list[Json], made_by: int, rows: Rows) -> bool:
    for change in changes:
        row = rows.get(change["id"])
        if row is None or not row.open_to(seat):
            return False
        # Data that nothing has touched since goes back to what it was, which was valid.
        untouched = isinstance(row, Document) and row.revision == made_by
        try:
            if not (untouched and not _has_columns(change)) and not _put_back(copy(row), change):
                return False
        except Refusal:
            return False
    return True


def _has_columns(change: Json) -> bool:
    return any(key.startswith("@") for key in change["after"])


def is_built_on(seat: Seat, entry: Entry) -> bool:
    """Whether a later change stands in the way of undoing it. Nothing is saved."""
    rows = changed_rows(seat.campaign, entry.changes)
    return not all(_still_holding(rows.get(change["id"]), change) for change in entry.changes)


def _still_holding(row: Any, change: Json) -> Json | None:
    """The change with whole keys, if the row is still as the change left it."""
    whole = row and expanded(change, getattr(row, "data", {}))
    return whole if whole and row.holds(whole["after"]) else None


def _put_back(row: Any, change: Json) -> bool:
    if not (whole := _still_holding(row, change)):
        return False
    before, after = whole["before"], whole["after"]
    try:
        if isinstance(row, Document) and not after.get("@deleted"):
            # A key that the change took away must not have been filled in since.
            lacking = _without(row.data, before.keys() - after.keys())
            if lacking != row.data and load(row.types[row.system], lacking) != row.value:
                return False
        row.restore(before)
        # A key that it was the first to write goes back to its default. A new row keeps all.
        if isinstance(row, Document) and not before.get("@deleted"):
            row.data = _without(row.data, after.keys() - before.keys())
        row.check_valid()
    except Malformed:
        return False
    return True


def _without(data: Json, keys: set[str]) -> Json:
    return {key: value for key, value in data.items() if key not in keys}


def correct(
    seat: Seat,
    entry: Entry,
    action: Action,
    *,
    token: str = "",
    confirmed: bool = False,
    real: RealDice | None = None,
) -> Entry | None:
    """Takes an entry back and performs `action` in its place with the same dice."""
    dice = [load(Throw, throw) for throw in entry.dice]
    with transaction.atomic():
        perform(seat, Undo(entry.number, correcting=True), token=token and f"{token}-undo")
        return perform(seat, action, token=token, confirmed=confirmed, earlier=dice, real=real)
