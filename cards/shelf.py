"""Reading a campaign's cards. The rows are cached and shared, so callers must not change them."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from campaigns.models import Campaign, Role, Seat
from campaigns.snapshots import rows_of
from cards.caching import cards_of, per_card, until_cards_change
from cards.models import Audience, Card
from rulebook.text import folded, swedish_order

# A card that was shown longer ago than this only waits in the player's list.
FRESH = timedelta(minutes=30)
_LATEST_SHOWN = 12


def players_of(campaign: Campaign) -> list[Seat]:
    return rows_of(campaign, Seat, role=Role.PLAYER, removed=False)


def _by_title(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (swedish_order(card.title), card.created))


def cards_for(seat: Seat) -> list[Card]:
    """All that the seat may see, by title, with their texts. `secret` is still the GM's alone."""
    return _by_title(card for card in cards_of(seat.campaign) if card.visible_to(seat))


def headlines_for(seat: Seat) -> list[Card]:
    """Like `cards_for`, but cached and without the texts."""

    def read() -> list[Card]:
        rows = per_card(seat.campaign, "headlines", lambda cards: cards.defer("data").in_bulk())
        return _by_title(rows.values())

    found = until_cards_change(seat.campaign, "by title", read)
    return [card for card in found if card.visible_to(seat)]


def pinned_tonight(seat: Seat) -> list[Card]:
    def read() -> list[Card]:
        return _by_title(cards_of(seat.campaign).filter(pinned=True).defer("data"))

    pinned = until_cards_change(seat.campaign, "pinned", read)
    return [card for card in pinned if card.visible_to(seat)]


def pinned_to(seat: Seat, fight_id: UUID) -> list[Card]:
    def read() -> list[Card]:
        return _by_title(cards_of(seat.campaign).exclude(fights=[]).defer("data"))

    pinned = until_cards_change(seat.campaign, "fights", read)
    return [card for card in pinned if str(fight_id) in card.fights and card.visible_to(seat)]


def links_for(seat: Seat, *, by_a_player: bool = False) -> dict[str, UUID]:
    """What [[Title]] leads to for this seat, by folded title. Of namesakes, the oldest counts.

    What the GM's cards used to be called may be a secret, so a player's text does not follow it.
    """
    cards = headlines_for(seat)[::-1]
    renamed = [card for card in cards if card.author_id or not by_a_player]
    links = {folded(str(title)): card.id for card in renamed for title in card.former_titles}
    return links | {folded(card.title): card.id for card in cards}


def shown_since(campaign: Campaign, when: datetime) -> list[Card]:
    """What every player has been shown since then and may still see, in the order of showing."""
    shown, players = cards_of(campaign).filter(shown_at__gte=when), players_of(campaign)
    return [card for card in shown.order_by("shown_at") if all(map(card.visible_to, players))]


def just_shown(seat: Seat) -> list[Card]:
    """What has lately been put in front of this player, the latest first."""
    campaign = seat.campaign

    def read() -> list[Card]:
        shown = cards_of(campaign).filter(shown_at__isnull=False).defer("data")
        return list(shown.order_by("-shown_at")[:_LATEST_SHOWN])

    since = max(filter(None, (campaign.night_began, timezone.now() - FRESH)))
    return [
        card
        for card in until_cards_change(campaign, "shown", read)
        if card.shown_at and card.shown_at >= since and card.visible_to(seat)
        if not card.shown_to or str(seat.id) in card.shown_to
    ]


def on_screen(campaign: Campaign) -> Card | None:
    """The card that the GM has put on the table screen. A new game night clears it."""

    def read() -> Card | None:
        shown = cards_of(campaign).filter(on_screen=True).exclude(audience=Audience.NOBODY)
        return max(shown, key=lambda card: card.revision, default=None)

    card, began = until_cards_change(campaign, "screen", read), campaign.night_began
    return None if card and card.shown_at and began and card.shown_at < began else card
