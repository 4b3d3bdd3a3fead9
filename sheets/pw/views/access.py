"""Loading a Parallel Worlds character for a view."""

from typing import NamedTuple
from uuid import UUID

from campaigns.access import Request, gm_seat_in
from campaigns.models import Seat
from rulebook.pw import SYSTEM
from rulebook.pw.character import Character as Sheet
from rulebook.pw.switches import Switches
from sheets.access import editable_character
from sheets.models import Character
from sheets.pw.search import Catalogue


class Opened(NamedTuple):
    seat: Seat
    character: Character

    @property
    def sheet(self) -> Sheet:
        return self.character.read(Sheet)

    @property
    def switches(self) -> Switches:
        return self.seat.campaign.rules(Switches)

    @property
    def catalogue(self) -> Catalogue:
        """The GM can hand a finished character anything."""
        return Catalogue(self.seat.campaign, limited=self.character.is_draft or not self.seat.is_gm)


def opened(request: Request, character_id: UUID) -> Opened:
    return Opened(*editable_character(request, character_id, SYSTEM))


def gm_of(request: Request, campaign_id: UUID) -> Seat:
    return gm_seat_in(request, campaign_id, SYSTEM)
