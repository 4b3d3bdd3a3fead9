"""The rules reference and the glossary, which are open to everybody."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import Request, my_seats, seat_in
from campaigns.games import GAMES, Game
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from campaigns.paths import path_to
from campaigns.rules import chapters_under, has_words, matching_rules
from rulebook.schema import LINE_LENGTH


def _game(system: str) -> Game:
    if system not in GAMES:
        raise Http404
    return GAMES[system]


def _seat(request: HttpRequest, game: Game) -> Seat | None:
    """The seat in the campaign in `?campaign=`, or in the visitor's only one in the game."""
    seats = list(my_seats(request).filter(campaign__system=game.key))
    named = [seat for seat in seats if str(seat.campaign_id) == request.GET.get("campaign")]
    found = named or [seat for seat in seats if not seat.campaign.solo]
    return found[0] if len(found) == 1 else None


def _switches(seat: Seat | None, game: Game) -> object:
    return seat.campaign.rules(game.switches) if seat else game.switches()


def _reference(request: HttpRequest, game: Game, seat: Seat | None) -> dict[str, Any]:
    chapters = chapters_under(game.chapters, _switches(seat, game))
    query = request.GET.get("q", "")[:LINE_LENGTH].strip()
    context = {"game": game, "chapters": chapters, "query": query, "terms": game.glossary}
    if query:
        context["found"] = matching_rules(chapters, query)
        context["terms"] = [entry for entry in game.glossary if has_words(query, *entry)]
    return context


def _among_the_tabs(request: HttpRequest, seat: Seat) -> Page:
    context = _reference(request, GAMES[seat.campaign.system], seat)
    context["here"] = path_to("campaign_rules", seat.campaign_id)
    return Page(seat, "campaigns/rules.html", context)


@live_page
def campaign_rules(request: Request, campaign_id: UUID) -> Page:
    return _among_the_tabs(request, seat_in(request, campaign_id))


@live_page
def rules(request: Request, system: str) -> Page | HttpResponse:
    game = _game(system)
    if seat := _seat(request, game):
        return _among_the_tabs(request, seat)
    context = _reference(request, game, None) | {"frame": "base.html"}
    return render(request, "campaigns/rules.html", context)


@require_safe
def rule(request: HttpRequest, system: str, number: str) -> HttpResponse:
    """One rule in the dialog, so that looking it up does not leave the fight."""
    game = _game(system)
    found = [rule for chapter in game.chapters for rule in chapter.rules if rule.number == number]
    if not found:
        raise Http404
    seat = _seat(request, game)
    context = {
        "game": game,
        "rule": found[0].under(_switches(seat, game)),
        "campaign": seat and seat.campaign,
    }
    return render(request, "campaigns/rule_dialog.html", context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/glossary.html", {"games": GAMES.values()})
