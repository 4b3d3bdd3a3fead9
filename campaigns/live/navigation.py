"""The tabs and calls to action above every page of a campaign. Each app adds its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext as _

from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.paths import path_to


class Spot(StrEnum):
    """Where a page's link stands. A phone has room for six tabs and one tool."""

    TAB = "tab"
    TOOL = "tool"
    MENU = "menu"


@dataclass(frozen=True)
class Tab:
    place: int
    label: str
    url: str
    icon: str
    # Marks a tab where something is going on.
    lively: bool = False
    spot: Spot = Spot.TAB


@dataclass(frozen=True)
class Call:
    """Something that waits for the viewer on another page."""

    text: str
    url: str


Provider = Callable[[Seat, str], Iterable[Tab | Call]]
_PROVIDERS: list[Provider] = []


def register_navigation(provider: Provider) -> None:
    """`provider` gets the viewer's seat and the path of the page."""
    _PROVIDERS.append(provider)


def navigation_for(seat: Seat, path: str) -> tuple[list[Tab], list[Call]]:
    parts = [part for provider in (_own_tabs, *_PROVIDERS) for part in provider(seat, path)]
    tabs = sorted((part for part in parts if isinstance(part, Tab)), key=lambda tab: tab.place)
    return tabs, [part for part in parts if isinstance(part, Call)]


def _own_tabs(seat: Seat, path: str) -> Iterable[Tab]:
    yield Tab(40, _("Journal"), path_to("journal", seat.campaign_id), "book")
    yield Tab(45, _("Rules"), path_to("campaign_rules", seat.campaign_id), "scroll")
    if seat.is_gm and not seat.campaign.solo:
        yield Tab(50, _("Invite"), path_to("invite", seat.campaign_id), "qr")
    if route := GAMES[seat.campaign.system].worlds.route:
        yield Tab(55, _("The world"), path_to(route, seat.campaign_id), "place", spot=Spot.MENU)
    yield Tab(60, _("Settings"), path_to("settings", seat.campaign_id), "sliders", spot=Spot.MENU)
