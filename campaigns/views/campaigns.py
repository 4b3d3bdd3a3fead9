"""Starting a campaign, its settings, and its stream."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, ensure_person, gm_seat_in, my_seats, seat_in, visitor
from campaigns.accounts.gm_code import ask_for_gm_code
from campaigns.forms.campaign import NewCampaignForm, SettingsForm
from campaigns.games import GAMES, Game
from campaigns.live import streams
from campaigns.models import Seat
from campaigns.pages import Page, go, live_page, show
from campaigns.replies import act, form_status, posted, reply, tap_token
from campaigns.seats.seating import ChangeSettings, found_campaign


def chosen_game(request: HttpRequest) -> Game:
    key = request.GET.get("game", next(iter(GAMES)))
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def founded_by_this_tap(request: Request) -> Seat | None:
    """The seat that an earlier copy of this request made."""
    token = tap_token(request)
    return my_seats(request).filter(campaign__entries__token=token).first() if token else None


def new_campaign(request: Request) -> HttpResponse:
    game, person = chosen_game(request), visitor(request)
    form = NewCampaignForm(
        posted(request), game, initial={"gm_name": person.name if person else ""}
    )
    ask_for_gm_code(request, form)
    if form.is_valid():
        name, gm_name = form.cleaned_data["name"], form.cleaned_data["gm_name"]
        seat = founded_by_this_tap(request) or found_campaign(
            ensure_person(request, gm_name),
            game.key,
            name,
            form.switches(),
            gm_name=gm_name,
            token=tap_token(request),
        )
        return go(request, seat.campaign.get_absolute_url())
    context = {"form": form, "game": game, "games": GAMES.values()}
    return render(request, "campaigns/new.html", context, status=form_status(request))


@live_page
def campaign_settings(request: Request, campaign_id: UUID) -> Page:
    seat = seat_in(request, campaign_id)
    form = SettingsForm(None, seat.campaign, GAMES[seat.campaign.system])
    for field in form.fields.values():
        field.disabled = not seat.is_gm
    return Page(seat, "campaigns/settings.html", {"form": form})


@require_POST
def save_settings(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    form = SettingsForm(request.POST, seat.campaign, GAMES[seat.campaign.system])
    if not form.is_valid():
        return show(request, Page(seat, "campaigns/settings.html", {"form": form}, status=422))
    action = ChangeSettings(
        form.cleaned_data.get("name", ""), form.switches(), form.cleaned_data["odds_for"]
    )
    saved = render_to_string("notice.html", {"text": _("Saved.")})
    return act(request, seat, action, then=lambda entry: reply(request, seat, saved))


@require_safe
def stream(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, now = seat_in(request, campaign_id), timezone.now()
    # Shows who was there when the game night ends.
    began = seat.campaign.night_began or now - timedelta(hours=1)
    if seat.last_seen is None or seat.last_seen < began:
        with suppress(DatabaseError):
            Seat.objects.filter(id=seat.id).update(last_seen=now)
    return streams.grant(seat)
