"""Caches that outlast entries, on top of campaigns/snapshots.py. Callers share what they get."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign, Entry
from campaigns.snapshots import until_next_entry
from cards.models import Card

T = TypeVar("T")
_Results = dict[Hashable, Any]


def cards_of(campaign: Campaign) -> QuerySet[Card]:
    """It checks nobody's rights."""
    return Card.objects.filter(campaign=campaign.id, deleted=False)


def _changed(entry: Entry) -> frozenset[UUID]:
    label = Card._meta.label_lower
    return frozenset(UUID(change["id"]) for change in entry.changes if change["model"] == label)


def until_cards_change(campaign: Campaign, key: Hashable, make: Callable[[], T]) -> T:
    """Caches a result across all entries that change no card, such as a whole fight's."""

    def follow(results: _Results, entry: Entry, concerned: Mapping[str, bool]) -> _Results:
        return {} if _changed(entry) else results

    results = until_next_entry(campaign, "cards", _Results, follow)
    if key not in results:
        results[key] = make()
    found: T = results[key]
    return found


@dataclass
class _PerCard:
    # The values by card, and the cards that have changed since. One field, as threads share it.
    state: tuple[dict[UUID, Any], frozenset[UUID]]

    def follow(self, entry: Entry, concerned: Mapping[str, bool]) -> "_PerCard":
        values, stale = self.state
        return _PerCard((values, stale | _changed(entry)))


def per_card(
    campaign: Campaign, key: str, read: Callable[[QuerySet[Card]], dict[UUID, T]]
) -> dict[UUID, T]:
    """Caches a value for each card, and reads only those again that an entry has changed."""
    cards = cards_of(campaign)
    held = until_next_entry(
        campaign, key, lambda: _PerCard((read(cards), frozenset())), _PerCard.follow
    )
    values, stale = held.state
    if stale:
        values = {card: value for card, value in values.items() if card not in stale}
        values |= read(cards.filter(id__in=stale))
        held.state = (values, frozenset())
    return values
