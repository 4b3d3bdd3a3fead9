"""Which pages a seat has with no connection. A GM has the rules, and none of the secrets."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.snapshots import rows_of
from sheets.models import Character, in_order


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
    yield Kept(path_to("campaign_rules", seat.campaign_id), title=_("Rules"))
    # Where the terms on a sheet link to.
    yield Kept(path_to("rules", seat.campaign.system))


def _sheets(seat: Seat) -> Iterator[Kept]:
    for character in in_order(rows_of(seat.campaign, Character, seat_id=seat.id, deleted=False)):
        if not character.is_draft:
            yield Kept(character.get_absolute_url(), character.revision, character.title)
            if character.portrait:
                yield Kept(character.portrait_url)
