"""Loading a character for its owner or the GM. Anybody else gets a 404."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import seat_where
from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from campaigns.prepared import first
from campaigns.snapshots import rows_of
from sheets.models import Character


def may_edit(seat: Seat, character: Character) -> bool:
    return character.open_to(seat)


def characters_of(campaign: Campaign, **equal: Any) -> list[Character]:
    """Characters from the campaign's snapshot, with their seats. It checks nobody's rights."""
    characters = rows_of(campaign, Character, **equal)
    only: dict[str, Any] = {"id": characters[0].seat_id} if len(characters) == 1 else {}
    seats = {seat.id: seat for seat in rows_of(campaign, Seat, **only)}
    for character in characters:
        character.campaign = campaign
        if seat := seats.get(character.seat_id):
            character.seat = seat
    return characters


def editable_character(
    request: HttpRequest, character_id: UUID, system: str = "", *, deleted: bool = False
) -> tuple[Seat, Character]:
    seat = seat_where(request, campaign__character=character_id)
    character = first(characters_of(seat.campaign, id=character_id, deleted=deleted))
    if character is None or (system and character.system != system):
        raise Http404
    if not may_edit(seat, character):
        raise Http404
    return seat, character


def character_in(work: Work, character_id: UUID, *, deleted: bool = False) -> Character:
    """Loads a character within an action, with the same check, and makes it the entry's subject."""
    character = work.get(Character, character_id, deleted=deleted)
    if not may_edit(work.seat, character):
        raise Http404
    work.subject = character.id
    return character
