"""Starting a character, alone or in a campaign: step by step, on one page or at random."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, ensure_person, seat_in
from campaigns.forms.campaign import StartForm
from campaigns.games import GAMES
from campaigns.models import Entry, Seat
from campaigns.pages import go
from campaigns.replies import Then, act, dialog, form_status, go_to, posted, rejected
from campaigns.seats.seating import found_campaign
from campaigns.views.campaigns import chosen_game, founded_by_this_tap
from sheets.forms import BringForm, OwnerForm
from sheets.lifecycle import BringAlong, Create
from sheets.models import Character
from sheets.registry import SYSTEMS


def open_made(request: Request, seat: Seat, way: str = "") -> Then:
    """Goes on to the character that an action has made."""

    def open_it(entry: Entry | None) -> HttpResponse:
        made = (
            Character.objects.filter(id=entry.subject).first() if entry and entry.subject else None
        )
        if made is None:
            return go(request, seat.campaign.get_absolute_url())
        return go(
            request,
            SYSTEMS[made.system].form_url(made) if way == "form" else made.get_absolute_url(),
        )

    return open_it


def _create(request: Request, seat: Seat, action: Create) -> HttpResponse:
    way = request.POST.get("way", "")
    language = get_language() if way == "random" else ""
    return act(
        request, seat, replace(action, random_in=language), then=open_made(request, seat, way)
    )


def new_character(request: Request) -> HttpResponse:
    game = chosen_game(request)
    form = StartForm(posted(request), game)
    if form.is_valid():
        seat = founded_by_this_tap(request)
        seat = seat or found_campaign(ensure_person(request), game.key, "", form.switches())
        return _create(request, seat, Create())
    context = {"form": form, "game": game, "games": GAMES.values()}
    return render(request, "sheets/new.html", context, status=form_status(request))


def add_character(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id))
    form = OwnerForm(posted(request), seat.campaign, initial={"seat": str(seat.id)})
    if not seat.is_gm:
        form.fields.clear()
    if form.is_valid():
        owner, paper_player = (
            form.cleaned_data.get("seat"),
            form.cleaned_data.get("paper_player", ""),
        )
        return _create(request, seat, Create("", UUID(owner) if owner else None, paper_player))
    return dialog(request, form, _("New character"), "", "sheets/add.html", campaign=seat.campaign)


@require_POST
def bring_character(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id))
    form = BringForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    character = Character(id=form.cleaned_data["character"])
    then = go_to(request, character.get_absolute_url())
    return act(request, seat, BringAlong(character.id), then=then)
