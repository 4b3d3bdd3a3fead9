"""Loading a D6 character for a view."""

from uuid import UUID

from campaigns.access import Request
from campaigns.models import Seat
from rulebook.d6 import SYSTEM
from rulebook.d6.character import Character as Sheet
from sheets.access import editable_character
from sheets.models import Character


def opened(request: Request, character_id: UUID) -> tuple[Seat, Character, Sheet]:
    seat, character = editable_character(request, character_id, SYSTEM)
    return seat, character, character.read(Sheet)
