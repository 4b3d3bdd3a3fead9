"""Which open pages an entry concerns. A sheet need not be loaded again for another's tick.

When in doubt an entry concerns every page, which costs a request and no more.
"""

from collections.abc import Callable, Collection
from uuid import UUID

from campaigns.actions import Work
from campaigns.models import Campaign, Entry

# Each says whether something is going on in which one sheet may change what another's page shows.
_SHARED_SCENES: list[Callable[[Campaign], object]] = [lambda campaign: campaign.question]


def register_shared_scene(is_on: Callable[[Campaign], object]) -> None:
    _SHARED_SCENES.append(is_on)


def audience_of(entry: Entry, work: Work, concerned: Collection[str]) -> frozenset[UUID] | None:
    """The characters and their seats, if only the data on their sheets has changed. Else None."""
    loaded = {str(key): row for key, (row, _before) in work.rows.items()}
    touched = {*concerned, *(change["id"] for change in entry.changes)}
    owners = {key: getattr(loaded.get(key), "seat_id", None) for key in touched}
    columns = any(key.startswith("@") for change in entry.changes for key in change["before"])
    if not owners or None in owners.values() or columns:
        return None
    if any(is_on(work.campaign) for is_on in _SHARED_SCENES):
        return None
    return frozenset([*map(UUID, owners), *filter(None, owners.values())])
