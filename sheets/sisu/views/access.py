"""Loading a Sisu character, or a Sisu campaign, for a view."""

from typing import NamedTuple
from uuid import UUID

from campaigns.access import Request, gm_seat_in
from campaigns.models import Seat
from rulebook.sisu import SYSTEM
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.switches import Switches
from sheets.access import editable_character
from sheets.models import Character


class Opened(NamedTuple):
    seat: Seat
    character: Character

    @property
    def sheet(self) -> Sheet:
        return self.character.read(Sheet)

    @property
    def switches(self) -> Switches:
        return self.seat.campaign.rules(Switches)


def opened(request: Request, character_id: UUID) -> Opened:
    return Opened(*editable_character(request, character_id, SYSTEM))


def gm_of(request: Request, campaign_id: UUID) -> Seat:
    return gm_seat_in(request, campaign_id, SYSTEM)
