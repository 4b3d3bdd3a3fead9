"""Loading a character includes the check: its owner and the GM get it, and anybody else a 404."""

from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import seat_in
from campaigns.actions import Work
from campaigns.models import Seat
from sheets.models import Character


def may_edit(seat: Seat, character: Character) -> bool:
    return character.open_to(seat)


def editable_character(
    request: HttpRequest, character_id: UUID, system: str = "", *, deleted: bool = False
) -> tuple[Seat, Character]:
    found = Character.objects.select_related("campaign", "seat")
    character = found.filter(id=character_id, deleted=deleted).first()
    if character is None or (system and character.system != system):
        raise Http404
    seat = seat_in(request, character.campaign_id)
    if not may_edit(seat, character):
        raise Http404
    # The campaign was read together with the character, so its entry number fits what is shown.
    seat.campaign = character.campaign
    return seat, character


def character_in(work: Work, character_id: UUID, *, deleted: bool = False) -> Character:
    """The same check within an action, which it also makes the action's subject."""
    character = work.get(Character, character_id, deleted=deleted)
    if not may_edit(work.seat, character):
        raise Http404
    work.subject = character.id
    return character
