"""The journal as it shows on a sheet: the latest entries, and the Undo beside the boxes."""

import re
from collections import Counter
from dataclasses import replace

from django.db.models import Q

from campaigns.journal.logs import Log, Offer, log_of
from campaigns.journal.reading import EntryView
from campaigns.models import Entry, Seat
from sheets.models import Character, Status, in_order

_SHOWN = 3
# This many lines of one kind make a list of people, as initiative does.
_LIST = 3


def sheet_log(seat: Seat, character: Character) -> Log:
    """Edits to texts and gear may be out of the button's sight, and are undone in the history."""
    log = log_of(seat, character, _SHOWN, Q(quiet=False), belongs=_is_on_sheets_only)
    log["entries"] = [_own_lines(entry, character.name) for entry in log["entries"]]
    log["undo"], log["redo"] = (_short(log["undo"], character), _short(log["redo"], character))
    return log


def _short(offer: Offer | None, character: Character) -> Offer | None:
    """A phone has little room, and the sheet's heading already has the name."""
    if offer is None:
        return None
    return offer._replace(label=re.sub(rf"^{re.escape(character.name)}:? ", "", offer.label))


def _is_on_sheets_only(entry: Entry) -> bool:
    """Not a fight's turn or a night's start, nor the making or approval of the character."""
    on_sheets = all(change["model"] == Character._meta.label_lower for change in entry.changes)
    return on_sheets and not entry.action.startswith("character.")


def _own_lines(entry: EntryView, name: str) -> EntryView:
    kinds = Counter(line.kind for line in entry.lines)
    lines = [line for line in entry.lines if kinds[line.kind] < _LIST or name in line.text]
    return replace(entry, lines=lines or entry.lines)


def characters_to_filter_by(seat: Seat) -> list[tuple[str, str]]:
    """The choices of the journal's character filter."""
    played = Character.objects.filter(campaign_id=seat.campaign_id, deleted=False)
    return [(str(row.id), row.title) for row in in_order(played.exclude(status=Status.DRAFT))]
