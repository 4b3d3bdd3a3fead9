"""Loading a Sisu character, or a Sisu campaign, for a view."""

from uuid import UUID

from campaigns.access import Request, gm_seat_in
from campaigns.models import Seat
from rulebook.sisu import SYSTEM
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.switches import Switches
from sheets.opened import OpenSheet, open_sheet

Opened = OpenSheet[Sheet, Switches]


def opened(request: Request, character_id: UUID) -> Opened:
    return open_sheet(request, character_id, SYSTEM)


def gm_of(request: Request, campaign_id: UUID) -> Seat:
    return gm_seat_in(request, campaign_id, SYSTEM)
