"""Loading a card for somebody who may see it. Anybody else gets a 404."""

from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import as_gm, seat_where
from campaigns.actions import Work
from campaigns.models import Seat
from campaigns.prepared import first
from campaigns.snapshots import rows_of
from cards.models import Card


def visible_card(request: HttpRequest, card_id: UUID) -> tuple[Seat, Card]:
    seat = seat_where(request, campaign__card=card_id)
    card = first(rows_of(seat.campaign, Card, per="id", id=card_id, deleted=False))
    if card is None or not card.visible_to(seat):
        raise Http404
    return seat, card


def editable_card(request: HttpRequest, card_id: UUID) -> tuple[Seat, Card]:
    seat, card = visible_card(request, card_id)
    if not card.open_to(seat):
        raise Http404
    return seat, card


def gm_card(request: HttpRequest, card_id: UUID) -> tuple[Seat, Card]:
    seat, card = visible_card(request, card_id)
    return as_gm(seat), card


def card_in(work: Work, card_id: UUID) -> Card:
    """Loads a card to change within an action, and makes it the entry's subject."""
    card = work.get(Card, card_id)
    if not card.open_to(work.seat):
        raise Http404
    # The journal is the same for all players and cannot be taken back, so it tells them nothing.
    work.subject, work.secret = card.id, True
    return card
