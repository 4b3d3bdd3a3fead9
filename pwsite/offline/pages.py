"""Which pages a seat has with no connection. A GM has the rules, and none of the secrets."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.snapshots import rows_of
from cards.shelf import headlines_for
from cards.views.reading import PAGE_SIZE, news_first
from sheets.models import Character, in_order

MOST_CARDS = 5 * PAGE_SIZE


@dataclass(frozen=True)
class Kept:
    url: str
    # The page is fetched again when this has changed.
    version: object = None
    # Those that have one are listed on the page that stands in for all others.
    title: str = ""


def kept_for(seat: Seat) -> Iterator[Kept]:
    if seat.campaign.solo or not seat.is_gm:
        yield from _sheets(seat)
    if not seat.campaign.solo and not seat.is_gm:
        yield from _cards(seat)
    yield Kept(path_to("campaign_rules", seat.campaign_id), title=_("Rules"))
    # Where the terms on a sheet link to.
    yield Kept(path_to("rules", seat.campaign.system))


def _sheets(seat: Seat) -> Iterator[Kept]:
    for character in in_order(rows_of(seat.campaign, Character, seat_id=seat.id, deleted=False)):
        if not character.is_draft:
            yield Kept(character.get_absolute_url(), character.revision, character.title)
            if character.portrait:
                yield Kept(character.thumbnail_url)


def _cards(seat: Seat) -> Iterator[Kept]:
    """The latest ones, and the pages of the list that hold them."""
    cards = news_first(seat, headlines_for(seat))[:MOST_CARDS]
    deck, listed = path_to("cards", seat.campaign_id), [(card.id, card.revision) for card in cards]
    yield Kept(deck, listed, _("Cards"))
    for number, _start in enumerate(range(PAGE_SIZE, len(cards), PAGE_SIZE), 2):
        yield Kept(f"{deck}?page={number}", listed)
    for card in cards:
        yield Kept(card.get_absolute_url(), card.revision)
        yield from map(Kept, filter(None, (card.picture_url, card.portrait_url)))
