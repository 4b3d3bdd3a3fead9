"""Loading a Parallel Worlds character for a view."""

from uuid import UUID

from campaigns.access import Request, gm_seat_in
from campaigns.models import Seat
from rulebook.pw import SYSTEM
from rulebook.pw.character import Character as Sheet
from rulebook.pw.switches import Switches
from sheets.opened import OpenSheet, open_sheet
from sheets.pw.search import Catalogue

Opened = OpenSheet[Sheet, Switches]


def opened(request: Request, character_id: UUID) -> Opened:
    return open_sheet(request, character_id, SYSTEM)


def gm_of(request: Request, campaign_id: UUID) -> Seat:
    return gm_seat_in(request, campaign_id, SYSTEM)


def catalogue_for(at: Opened) -> Catalogue:
    """The gear on offer. Hidden weapon groups are offered only to the GM, and not for a draft."""
    return Catalogue(at.seat.campaign, limited=at.character.is_draft or not at.seat.is_gm)
