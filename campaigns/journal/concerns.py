"""Which documents an entry concerns. A sheet's, a fight's or any other document's log is those.

An entry concerns its subject and the documents that it changed. It also concerns somebody whom it
only tells of, as the target of a miss: by name in an event, or by id in its dice or arguments.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from uuid import UUID

from campaigns.actions import Work
from campaigns.models import Concern, Document, Entry, Identity

# The ids of documents, each with whether the players may know that the entry concerns it.
Concerned = dict[str, bool]
# Finds documents that the action did not load, such as the fight that was under way.
Finder = Callable[[Entry, Concerned], Iterable[UUID]]

# These tell of an earlier entry, whose number is among their arguments, and concern what it does.
ABOUT_AN_ENTRY = ("undo", "redo")
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_FINDERS: list[Finder] = []


def register_finder(finder: Finder) -> None:
    if finder not in _FINDERS:
        _FINDERS.append(finder)


def find(entry: Entry, work: Work) -> Concerned:
    """What a new entry concerns. Neither it nor its changes have been saved yet."""
    if entry.action in ABOUT_AN_ENTRY:
        earlier = Concern.objects.filter(
            entry__campaign=entry.campaign_id, entry__number=entry.arguments["number"]
        )
        found = {str(key): public for key, public in earlier.values_list("document", "public")}
    else:
        rows = (row for row, _loaded in work.rows.values() if isinstance(row, Document))
        known = {str(row.id): row.identity for row in rows}
        found = concerned(entry, known)
        subject = known.get(str(entry.subject))
        if subject is None or subject.name is not None:
            # A rest concerns everybody who rested, also those who had nothing to recover.
            found |= {key: True for key, identity in known.items() if identity.name is not None}
        found |= {str(key): True for finder in _FINDERS for key in finder(entry, found)}
    return found


def record(entry: Entry, found: Concerned) -> None:
    Concern.objects.bulk_create(
        Concern(entry=entry, document=key, public=public) for key, public in found.items()
    )


def concerned(entry: Any, known: Mapping[str, Identity]) -> Concerned:
    """Read from the entry alone, so that it also serves old ones. `known` is by document id."""
    changed = [str(entry.subject)] if entry.subject else []
    joined_or_left = []
    for change in entry.changes:
        identity = known.get(change["id"])
        if identity and not identity.is_part:
            changed.append(change["id"])
        elif "@deleted" in change["before"]:
            joined_or_left.append(change["id"])
    ids = [*joined_or_left, *_ID.findall(json.dumps([entry.arguments, entry.dice]))]
    mentioned = {known[key].stands_for or key for key in ids if key in known}
    open_events = [event for event in entry.events if not event.get("secret")]
    names, open_names = _names(entry.events), _names(open_events)
    found = {
        # A hidden foe's target must not find the rest of that entry on their own sheet.
        key: identity.name in open_names or len(open_events) == len(entry.events)
        for key, identity in known.items()
        if identity.name is not None and (key in mentioned or identity.name in names)
    }
    return found | dict.fromkeys(changed, True)


def _names(events: Iterable[Any]) -> set[str]:
    """The facts that may be a name. Some list several."""
    facts = [str(fact) for event in events for fact in event.get("facts", {}).values()]
    return {*facts, *(name for fact in facts for name in fact.split(", "))} - {""}
