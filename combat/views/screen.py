"""The table screen, and the GM's dialog for it."""

from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, at_a_table, gm_seat_in
from campaigns.games import GAMES
from campaigns.journal.reading import latest
from campaigns.live import streams
from campaigns.models import Entry
from campaigns.pages import ENTRY_HEADER
from campaigns.replies import act, reply
from campaigns.seats.addresses import own_origin, qr_svg, reachable_origins
from combat.cast import in_a_fight, party
from combat.models import Screen
from combat.registry import SYSTEMS
from combat.roster import running_roster
from combat.screen import SetScreen, onlooker
from sheets.models import Character

# The latest roll is looked for this far back.
RECENT = 20


def _screen(token: str) -> Screen:
    screens = Screen.objects.select_related("campaign")
    return get_object_or_404(screens, token=token, campaign__deleted=False)


@require_safe
def screen(request: Request, token: str) -> HttpResponse:
    found = _screen(token)
    campaign = found.campaign
    seat = onlooker(campaign)
    roster = running_roster(seat)
    entries = latest(seat, RECENT, Q(rolled=True, undone=False))
    board = SYSTEMS[campaign.system].board(roster) if roster else None
    context = {
        "campaign": campaign,
        "game": GAMES[campaign.system],
        "token": token,
        "dark_only": True,
        "fight": roster.fight if roster else None,
        "board": board,
        "cast": in_a_fight(board, roster, token) if board and roster else party(campaign, token),
        "entry": next(
            (entry for entry in entries if any(line.working for line in entry.lines)), None
        ),
    }
    if found.show_invitation and (origins := reachable_origins(request)):
        url = origins[0] + reverse("join", args=[campaign.invitation])
        context["invitation"] = qr_svg(url, _("QR code of the invitation"))
    response = render(request, "combat/screen.html" + "#board" * bool(request.htmx), context)
    response[ENTRY_HEADER] = campaign.last_entry
    patch_vary_headers(response, ["HX-Request"])
    return response


@require_safe
def screen_stream(request: Request, token: str) -> HttpResponse:
    return streams.grant(onlooker(_screen(token).campaign))


@require_safe
def portrait(request: Request, token: str, character_id: UUID) -> HttpResponse:
    shown = Character.objects.filter(campaign=_screen(token).campaign, deleted=False)
    character = get_object_or_404(shown.defer("data"), id=character_id)
    if character.is_draft or not (jpeg := character.portrait_jpeg()):
        raise Http404
    return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=86400"})


@require_POST
def set_screen(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    shown = Screen.objects.filter(campaign_id=campaign_id, show_invitation=True).exists()
    wanted = request.POST.get("invitation", str(shown).lower()) == "true"

    def show_link(entry: Entry | None) -> HttpResponse:
        found, origins = Screen.objects.get(campaign_id=campaign_id), reachable_origins(request)
        path = reverse("screen", args=[found.token])
        url = (origins[0] if origins else own_origin(request)) + path
        context = {"screen": found, "path": path, "url": url, "reachable": origins}
        return reply(request, seat, render_to_string("combat/screen_link.html", context))

    return act(request, seat, SetScreen(wanted, "new_link" in request.POST), then=show_link)
