"""A character's history: who changed what and when, from the journals that the viewer may read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import Q

from campaigns.journal.changes import excerpts
from campaigns.journal.reading import EntryView, entry_view, with_undo_checked
from campaigns.models import Concern, Entry, Seat
from sheets.contents import Difference, differences
from sheets.models import Character
from sheets.registry import SYSTEMS

PAGE_SIZE = 30


@dataclass(frozen=True)
class HistoryLine:
    who: str
    entry: EntryView
    differences: list[Difference]


def history(
    character: Character, seats: Sequence[Seat], page: int
) -> tuple[list[HistoryLine], bool]:
    """One page of entries, latest first, and whether there are more.

    `seats` are the viewer's seats in every campaign that the character may have been in.
    """
    by_campaign = {seat.campaign_id: seat for seat in seats}
    as_gm = [seat.campaign_id for seat in seats if seat.is_gm]
    readable = Concern.objects.filter(
        Q(entry__campaign__in=as_gm) | Q(entry__public=True, public=True),
        entry__campaign__in=by_campaign,
        document=character.id,
    )
    start = page * PAGE_SIZE
    found = readable.select_related("entry__seat").order_by("-entry_id")
    entries = [concern.entry for concern in found[start : start + PAGE_SIZE + 1]]
    shown = entries[:PAGE_SIZE]
    here = [entry for entry in shown if entry.campaign_id == character.campaign_id]
    checked = with_undo_checked(by_campaign[character.campaign_id], here)
    views = dict(zip(here, checked, strict=True))
    for entry in set(shown) - set(here):
        views[entry] = replace(entry_view(by_campaign[entry.campaign_id], entry), may_undo=False)
    return [_line(character, entry, views[entry]) for entry in shown], len(entries) > PAGE_SIZE


def _line(character: Character, entry: Entry, view: EntryView) -> HistoryLine:
    change = next((found for found in entry.changes if found["id"] == str(character.id)), None)
    changed: list[Difference] = []
    if change and change["before"] != {"@deleted": True}:
        changed = differences(*excerpts(change), SYSTEMS[character.system].words)
    return HistoryLine(entry.seat.name if entry.seat else "", view, changed)
