"""Loading a Parallel Worlds character for a view."""

from typing import NamedTuple
from uuid import UUID

from campaigns.access import Request
from campaigns.models import Seat
from rulebook.pw import SYSTEM
from rulebook.pw.character import Character as Sheet
from rulebook.pw.switches import Switches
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
