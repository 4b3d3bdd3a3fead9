"""Who changed what on a character, and when, as far as the viewer's own journals tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns.journal.reading import EntryView, entry_view
from campaigns.models import Entry, Seat
from sheets.contents import Difference, differences
from sheets.models import Character
from sheets.registry import SYSTEMS

PAGE_SIZE = 30


@dataclass(frozen=True)
class Moment:
    who: str
    entry: EntryView
    differences: list[Difference]


def history(character: Character, seats: Sequence[Seat], page: int) -> tuple[list[Moment], bool]:
    """A page of it, latest first, and whether there is more. It may have moved between `seats`."""
    by_campaign = {seat.campaign_id: seat for seat in seats}
    as_gm = [seat.campaign_id for seat in seats if seat.is_gm]
    readable = Entry.objects.filter(
        Q(campaign__in=as_gm) | Q(public=True), campaign__in=by_campaign
    )
    # In a fight the entry's subject is the fight, and only its changes name the character.
    touching = readable.alias(text=Cast("changes", TextField())).filter(
        Q(subject=character.id) | Q(text__contains=str(character.id))
    )
    start = page * PAGE_SIZE
    found = touching.select_related("seat").order_by("-at", "-number")
    entries = list(found[start : start + PAGE_SIZE + 1])
    moments = [_moment(character, by_campaign[each.campaign_id], each) for each in entries]
    return moments[:PAGE_SIZE], len(entries) > PAGE_SIZE


def _moment(character: Character, seat: Seat, entry: Entry) -> Moment:
    change = next((each for each in entry.changes if each["id"] == str(character.id)), None)
    changed: list[Difference] = []
    # The entry's own sentences tell of its columns, among which are the GM's notes.
    if change and change["before"] != {"@deleted": True}:
        before, after = (
            {key: value for key, value in change[side].items() if not key.startswith("@")}
            for side in ("before", "after")
        )
        changed = differences(before, after, SYSTEMS[character.system].words)
    return Moment(entry.seat.name if entry.seat else "", entry_view(seat, entry), changed)
