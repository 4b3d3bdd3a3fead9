"""Undo puts back what an entry changed. Rätta is an undo and a replay with the same dice."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db import transaction
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.dice.table_dice import RealDice
from campaigns.models import Campaign, Document, Entry, Seat
from campaigns.writing import perform
from rulebook.dice import Throw
from rulebook.events import Event, Refusal, event, quoting, visible
from rulebook.schema import Json, Malformed, load


def may_undo(seat: Seat, entry: Entry) -> bool:
    """The GM can undo anything; players, their own edits but not their rolls."""
    mine = entry.seat_id == seat.id and not entry.rolled
    return entry.undoable and not entry.undone and (seat.is_gm or mine)


@dataclass(frozen=True)
class Undo(Action, key="undo"):
    number: int
    correcting: bool = False

    undoable = False

    def apply(self, work: Work) -> None:
        entry = work.campaign.entries.filter(number=self.number).first()
        if entry is None or not (entry.public or work.seat.is_gm or entry.seat_id == work.seat.id):
            raise Http404
        if entry.undone:
            raise Refusal("undo.already")
        if not may_undo(work.seat, entry):
            raise Refusal("undo.not_yours")
        rows = _rows(work, entry.changes)
        if not all(row.open_to(work.seat) for row in rows.values()):
            raise Refusal("undo.not_yours")
        if not all(_put_back(rows.get(change["id"]), change) for change in entry.changes):
            raise Refusal("undo.built_on" if self.correcting else "undo.changed_since")
        entry.undone = True
        entry.save(update_fields=["undone"])
        work.subject = entry.subject
        kind = "undo.corrected" if self.correcting else "undo.done"
        said = event(kind, who=work.seat.name, secret=not entry.public)
        # The undo has the entry's readers, so it may repeat only what all of them can read.
        events = visible((load(Event, each) for each in entry.events), gm=not entry.public)
        work.say(quoting(said, events[0]) if events and not self.correcting else said)


def is_built_on(seat: Seat, entry: Entry) -> bool:
    """Whether a later change stands in the way of undoing it. Nothing is saved."""
    rows = _rows(Work(seat), entry.changes)
    return not all(_holds(rows.get(change["id"]), change) for change in entry.changes)


def _rows(work: Work, changes: list[Json]) -> dict[str, Any]:
    ids = defaultdict(list)
    for change in changes:
        ids[change["model"]].append(change["id"])
    rows = {str(work.campaign.id): work.campaign}
    for label, wanted in ids.items():
        if (model := apps.get_model(label)) is not Campaign:
            found = model.objects.filter(id__in=wanted, campaign=work.campaign)
            rows |= {str(row.id): work.track(row) for row in found}
    return rows


def _holds(row: Any, change: Json) -> bool:
    return bool(row and row.holds(change["after"]))


def _put_back(row: Any, change: Json) -> bool:
    before, after = change["before"], change["after"]
    if not _holds(row, change):
        return False
    row.restore(before)
    # A key that the entry was the first to write goes back to its default. A new row keeps all.
    if isinstance(row, Document) and not before.get("@deleted"):
        row.data = {key: old for key, old in row.data.items() if key in before or key not in after}
    try:
        row.check_valid()
    except Malformed:
        return False
    return True


def correct(
    seat: Seat,
    entry: Entry,
    action: Action,
    *,
    token: str = "",
    confirmed: bool = False,
    real: RealDice | None = None,
) -> Entry | None:
    """Takes an entry back and performs `action` in its place with the same dice (T20)."""
    dice = [load(Throw, throw) for throw in entry.dice]
    with transaction.atomic():
        perform(seat, Undo(entry.number, correcting=True), token=token and f"{token}-undo")
        return perform(seat, action, token=token, confirmed=confirmed, earlier=dice, real=real)
