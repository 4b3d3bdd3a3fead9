"""The front page, and the pages that belong to no app."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import my_seats
from campaigns.games import GAMES
from campaigns.models import Campaign
from rulebook.text import swedish_order
from sheets.models import Character, in_order


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    seats = list(my_seats(request))
    tables = [seat for seat in seats if not seat.campaign.solo]
    characters = in_order(Character.objects.filter(seat__in=seats).select_related("campaign"))
    present = [each for each in characters if not each.deleted]
    context = {
        "games": GAMES.values(),
        "tables": [
            (seat, GAMES[seat.campaign.system])
            for seat in sorted(tables, key=lambda seat: swedish_order(seat.campaign.name))
        ],
        "characters": [(each, GAMES[each.system]) for each in present if not each.retired],
        "retired": [each for each in present if each.retired],
        "deleted": [each for each in characters if each.deleted],
    }
    return render(request, "front.html", context)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    Campaign.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
