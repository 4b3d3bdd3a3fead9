"""The rules reference and the glossary, which are open to everybody."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.games import GAMES, Game
from campaigns.models import Campaign
from campaigns.rules import Chapter


def _game(system: str) -> Game:
    if system not in GAMES:
        raise Http404
    return GAMES[system]


def _switches(request: HttpRequest, game: Game) -> object:
    """The house rules of the campaign in `?campaign=`, or of the visitor's only one in the game."""
    if not request.user.is_authenticated:
        return game.switches()
    seated = {"seats__person": request.user, "seats__removed": False}
    own = Campaign.objects.filter(system=game.key, deleted=False, solo=False, **seated)
    named = [campaign for campaign in own if str(campaign.id) == request.GET.get("campaign")]
    found = named or list(own)
    return found[0].rules(game.switches) if len(found) == 1 else game.switches()


@require_safe
def rules(request: HttpRequest, system: str) -> HttpResponse:
    game = _game(system)
    switches = _switches(request, game)
    chapters = [
        Chapter(chapter.title, [rule.under(switches) for rule in chapter.rules])
        for chapter in game.chapters
    ]
    return render(request, "campaigns/rules.html", {"game": game, "chapters": chapters})


@require_safe
def rule(request: HttpRequest, system: str, number: str) -> HttpResponse:
    """One rule in the dialog, so that looking it up does not leave the fight."""
    game = _game(system)
    found = [rule for chapter in game.chapters for rule in chapter.rules if rule.number == number]
    if not found:
        raise Http404
    context = {"game": game, "rule": found[0].under(_switches(request, game))}
    return render(request, "campaigns/rule_dialog.html", context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/glossary.html", {"games": GAMES.values()})
