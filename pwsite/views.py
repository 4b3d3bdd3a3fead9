"""The front page, and the pages that belong to no app."""

import re

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import my_seats
from campaigns.forms.fields import Form, LineField
from campaigns.games import GAMES
from campaigns.models import Campaign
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


@require_POST
def set_theme(request: HttpRequest) -> HttpResponse:
    """The server sets the cookie, since Safari drops one that a script has set after a week."""
    response = HttpResponse(status=204)
    theme = "dark" if request.POST.get("theme") == "dark" else "light"
    response.set_cookie("theme", theme, settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
