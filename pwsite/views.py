"""The front page, and the pages that belong to no app."""

import re

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, ensure_person, my_seats, visitor
from campaigns.accounts import limits
from campaigns.accounts.gm_code import ask_for_gm_code
from campaigns.forms.fields import Form, LineField
from campaigns.games import GAMES
from campaigns.models import Campaign
from campaigns.pages import go
from campaigns.replies import form_status
from campaigns.views.campaigns import chosen_game
from pwsite import demo
from rulebook.schema import LINE_LENGTH
from rulebook.text import swedish_order
from sheets.models import Character, in_order


class PastedLinkForm(Form):
    """An icon on an iPhone's home screen has cookies of its own, and no address bar."""

    link = LineField(_("The invitation's link"), limit=LINE_LENGTH)

    def clean_link(self) -> str:
        """Only the path is kept, so that it leads nowhere but to this server."""
        if found := re.search(r"/(join|signin)/[\w-]+", self.cleaned_data["link"], re.ASCII):
            return f"{found[0]}/"
        raise forms.ValidationError(_("That is not an invitation. Ask the GM for its link."))


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    returning = PastedLinkForm(request.GET if "link" in request.GET else None)
    if returning.is_valid():
        return redirect(returning.cleaned_data["link"])
    seats = list(my_seats(request))
    tables = [seat for seat in seats if not seat.campaign.solo]
    characters = in_order(Character.objects.filter(seat__in=seats).select_related("campaign"))
    present = [each for each in characters if not each.deleted]
    context = {
        "returning": returning,
        "games": GAMES.values(),
        "samples": demo.systems(),
        "code_needed": bool(settings.GM_CODE),
        "tables": [
            (seat, GAMES[seat.campaign.system])
            for seat in sorted(tables, key=lambda seat: swedish_order(seat.campaign.name))
        ],
        "characters": [(each, GAMES[each.system]) for each in present if not each.retired],
        "retired": [each for each in present if each.retired],
        "deleted": [each for each in characters if each.deleted],
    }
    return render(request, "front.html", context)


def try_it(request: Request) -> HttpResponse:
    """Seats the visitor as GM of a sample of their own. They get one of each game."""
    game, person = chosen_game(request), visitor(request)
    if game.key not in demo.systems():
        raise Http404
    seat = person and demo.own(person, game.key)
    form = Form(request.POST if request.method == "POST" else None)
    ask_for_gm_code(request, form)
    if not seat and form.is_valid():
        limits.spend(request, "demo")
        seat = demo.add_for(ensure_person(request), game.key)
    if seat:
        return go(request, seat.campaign.get_absolute_url())
    context = {"form": form, "game": game}
    return render(request, "front/try_it.html", context, status=form_status(request))


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    Campaign.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    """The server sets the cookie, since Safari drops one that a script has set after a week."""
    response = HttpResponse(status=204)
    theme = "dark" if request.POST.get("theme") == "dark" else "light"
    response.set_cookie("theme", theme, settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response


@require_POST
def set_lessons(request: HttpRequest) -> HttpResponse:
    """Turns the explanations for newcomers on or off, in this browser."""
    response = HttpResponse(status=204)
    lessons = "off" if request.POST.get("lessons") == "off" else "on"
    response.set_cookie("lessons", lessons, settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
