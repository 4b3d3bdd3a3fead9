"""The tabs for one's own sheet and the party, and notices that a sheet needs its player."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.live.navigation import Call, Spot, Tab
from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.snapshots import rows_of
from sheets.models import Character
from sheets.registry import SYSTEMS


def _own_characters(seat: Seat) -> list[Character]:
    """The seat's characters: the last played first, and drafts and retired ones last."""
    present = rows_of(seat.campaign, Character, seat_id=seat.id, deleted=False)
    return sorted(present, key=lambda row: (row.retired, row.is_draft, -row.revision))


def tabs(seat: Seat, path: str) -> Iterable[Tab | Call]:
    own = _own_characters(seat) if seat.campaign.solo or not seat.is_gm else []
    if urls := [character.get_absolute_url() for character in own]:
        yield Tab(10, _("My sheet"), path if path in urls else urls[0], "sheet")
    for character, url in zip(own, urls, strict=True):
        if url != path and (text := SYSTEMS[character.system].call(character.value)):
            yield Call(text, url)
    if not seat.campaign.solo:
        label = _("Overview") if seat.is_gm else _("Party")
        yield Tab(20, label, seat.campaign.get_absolute_url(), "party")
        nights, stash = (path_to(route, seat.campaign_id) for route in ("nights", "stash"))
        yield Tab(52, _("The story so far"), nights, "book", spot=Spot.MENU)
        if SYSTEMS[seat.campaign.system].shelves:
            yield Tab(54, _("The party's stash"), stash, "party", spot=Spot.MENU)
