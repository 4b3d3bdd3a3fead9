"""The rules reference and the glossary, which are open to everybody."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.games import GAMES, Game


def _game(system: str) -> Game:
    if system not in GAMES:
        raise Http404
    return GAMES[system]


@require_safe
def rules(request: HttpRequest, system: str) -> HttpResponse:
    return render(request, "campaigns/rules.html", {"game": _game(system)})


@require_safe
def rule(request: HttpRequest, system: str, number: str) -> HttpResponse:
    """One rule in the dialog, so that looking it up does not leave the fight."""
    game = _game(system)
    found = [each for chapter in game.chapters for each in chapter.rules if each.number == number]
    if not found:
        raise Http404
    return render(request, "campaigns/rule_dialog.html", {"game": game, "rule": found[0]})


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/glossary.html", {"games": GAMES.values()})
