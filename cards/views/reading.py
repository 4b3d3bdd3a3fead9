"""The list of cards, a card's page, and a card in the dialog."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaigns.access import Request, at_a_table, seat_in
from campaigns.journal.logs import log_of
from campaigns.models import Entry, Seat
from campaigns.pages import Page, live_page
from campaigns.paths import path_to
from campaigns.replies import Then
from cards.access import visible_card
from cards.display import card_view
from cards.models import Card, Kind
from cards.shelf import headlines_for

PAGE_SIZE = 60


def news_first(seat: Seat, cards: list[Card]) -> list[Card]:
    """The GM looks cards up by title. A player wants what has come lately."""
    if seat.is_gm:
        return sorted(cards, key=lambda card: not card.pinned)
    return sorted(cards, key=lambda card: card.shown_at or card.created, reverse=True)


@live_page
def cards(request: Request, campaign_id: UUID) -> Page:
    seat = at_a_table(seat_in(request, campaign_id))
    seen, kind = headlines_for(seat), request.GET.get("kind", "")
    present = {card.kind for card in seen}
    chosen = [card for card in seen if card.kind == kind] if kind in present else seen
    context = {
        "page": Paginator(news_first(seat, chosen), PAGE_SIZE).get_page(request.GET.get("page")),
        "kinds": [(key, label) for key, label in Kind.choices if key in present],
        "kind": kind if kind in present else "",
    }
    return Page(seat, "cards/list.html", context)


@live_page
def card(request: Request, card_id: UUID) -> Page:
    seat, found = visible_card(request, card_id)
    context: dict[str, Any] = {"view": card_view(seat, found)}
    context["here"] = path_to("cards", seat.campaign_id)
    if seat.is_gm:
        context |= log_of(seat, found, 0, Q(), belongs=lambda entry: _stays(entry.action))
    return Page(seat, "cards/card.html", context)


def _stays(action: str) -> bool:
    """Undo on a card's page takes back neither a fight's turn, nor the card itself."""
    return action.startswith("card.") and action != "card.make"


@require_safe
def open_card(request: Request, card_id: UUID) -> HttpResponse:
    return HttpResponse(opened(request, card_id))


def opened(request: Request, card_id: UUID) -> str:
    """A card on top of whatever page is open."""
    seat, found = visible_card(request, card_id)
    return render_to_string("cards/opened.html", {"view": card_view(seat, found), "seat": seat})


def back_to_the_card(request: Request, card: Card, then: Then) -> Then:
    """A form that took an open card's place in the dialog gives the place back."""

    def with_the_card(entry: Entry | None) -> HttpResponse:
        response = then(entry)
        response.write(opened(request, card.id))
        return response

    return with_the_card if "opened" in request.GET and request.htmx else then
