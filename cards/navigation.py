"""The tab for the cards, and the link to the search."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.live.navigation import Spot, Tab
from campaigns.models import Seat
from campaigns.paths import path_to


def tabs(seat: Seat, path: str) -> Iterable[Tab]:
    if not seat.campaign.solo:
        yield Tab(35, _("Cards"), path_to("cards", seat.campaign_id), "cards")
        yield Tab(70, _("Search"), path_to("search", seat.campaign_id), "search", spot=Spot.TOOL)
