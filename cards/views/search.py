"""The search page."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Paginator

from campaigns.access import Request, seat_in
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from cards.search import cards, journal, pages
from cards.search.words import words_of
from rulebook.schema import LINE_LENGTH


class _Older(forms.Form):
    before = forms.IntegerField(min_value=1, max_value=2**31 - 1, required=False)


@live_page
def search(request: Request, campaign_id: UUID) -> Page:
    seat = seat_in(request, campaign_id)
    query = request.GET.get("q", "")[:LINE_LENGTH].replace("\x00", "").strip()
    context: dict[str, Any] = {"query": query}
    if words := words_of(query):
        found = Paginator(cards.find_cards(seat, words), cards.MOST)
        page = found.get_page(request.GET.get("page"))
        context |= {"page": page, "cards": cards.with_excerpts(seat, list(page), words)}
        # Only the cards are live, as they can be hidden again. A fight would repeat the rest.
        if request.htmx.trigger != "refresher":
            context |= _the_rest(request, seat, words)
    return Page(seat, "cards/search.html", context)


def _the_rest(request: Request, seat: Seat, words: list[str]) -> dict[str, Any]:
    older = _Older(request.GET)
    before = older.cleaned_data["before"] if older.is_valid() else None
    return {
        "characters": cards.find_characters(seat, words),
        "recaps": pages.find_recaps(seat, words),
        "rules": pages.find_rules(seat, words),
        "journal": journal.find_entries(seat, words, before),
    }
