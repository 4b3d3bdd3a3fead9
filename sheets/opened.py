"""A character that a view has loaded, with the seat of whoever is looking."""

from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.http import HttpRequest

from campaigns.games import GAMES
from campaigns.models import Seat
from sheets.access import editable_character
from sheets.models import Character

Sheet = TypeVar("Sheet")
Switches = TypeVar("Switches")


class OpenSheet(NamedTuple, Generic[Sheet, Switches]):
    seat: Seat
    character: Character

    @property
    def sheet(self) -> Sheet:
        sheet: Sheet = self.character.value
        return sheet

    @property
    def switches(self) -> Switches:
        switches: Switches = self.seat.campaign.rules(GAMES[self.character.system].switches)
        return switches


def open_sheet(request: HttpRequest, character_id: UUID, game: str) -> OpenSheet[Any, Any]:
    """Raises 404 unless the character is of that game, and the viewer may edit it."""
    return OpenSheet(*editable_character(request, character_id, game))
