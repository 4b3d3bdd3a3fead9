"""Loading a character includes the check: its owner and the GM get it, and anybody else a 404."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from campaigns.access import held_by, seat_in
from campaigns.actions import Work
from campaigns.models import Seat
from campaigns.prepared import first, prepared
from sheets.models import Character


def may_edit(seat: Seat, character: Character) -> bool:
    return character.open_to(seat)


@prepared
def _character(*, character: UUID, deleted: bool) -> QuerySet[Character]:
    return Character.objects.select_related("campaign", "seat").filter(
        id=character, deleted=deleted
    )


def editable_character(
    request: HttpRequest, character_id: UUID, system: str = "", *, deleted: bool = False
) -> tuple[Seat, Character]:
    character = first(_character(character=character_id, deleted=deleted))
    if character is None or (system and character.system != system):
        raise Http404
    own = held_by(request, character.seat) and not character.campaign.deleted
    seat = character.seat if own else seat_in(request, character.campaign_id)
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
