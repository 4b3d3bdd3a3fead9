"""The GM's dialogs for house rules, and taps on a character's tracks."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, gm_seat_in
from campaigns.models import Seat
from campaigns.replies import act, dialog, offer_undo, posted, refuse, rejected
from rulebook.house_rules import HouseRules
from rulebook.schema import dump
from rulebook.tracks import TrackKind
from sheets.access import editable_character
from sheets.forms import ChangeForm
from sheets.house.actions import ChangeHouseRules, MarkTrack, SaveTrack, SetNumber, WriteField
from sheets.house.display import track_views
from sheets.house.forms import FiguresForm, NumberForm, TrackForm, WordsForm
from sheets.in_place import InPlaceForm
from sheets.registry import SYSTEMS


def _opened(
    request: Request, campaign_id: UUID, index: int | None = None
) -> tuple[Seat, HouseRules]:
    seat = gm_seat_in(request, campaign_id)
    house = getattr(SYSTEMS[seat.campaign.system].switches(seat.campaign), "house", None)
    if house is None or (index is not None and index >= len(house.tracks)):
        raise Http404
    return seat, house


def words(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, house = _opened(request, campaign_id)
    form = WordsForm(posted(request), house)
    if form.is_valid():
        return act(request, seat, ChangeHouseRules(form.keys()))
    return dialog(request, form, _("In your own words"), _("Save"))


def figures(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, house = _opened(request, campaign_id)
    wording = SYSTEMS[seat.campaign.system].house
    if not wording.figures:
        raise Http404
    form = FiguresForm(posted(request), house, wording)
    if form.is_valid():
        return act(request, seat, ChangeHouseRules(form.keys()))
    return dialog(request, form, _("The game's figures"), _("Save"), "sheets/house/figures.html")


def track(request: Request, campaign_id: UUID, index: int | None = None) -> HttpResponse:
    seat, house = _opened(request, campaign_id, index)
    form = TrackForm(posted(request), house, index)
    if form.is_valid():
        return act(request, seat, SaveTrack(form.track(), index))
    title = _("A new track or field") if index is None else house.tracks[index].name
    context = {"wording": SYSTEMS[seat.campaign.system].house, "campaign": seat.campaign}
    return dialog(request, form, title, _("Save"), "sheets/house/track_form.html", **context)


@require_POST
def remove_track(request: Request, campaign_id: UUID, index: int) -> HttpResponse:
    """Or with `back`, brings it back."""
    seat, house = _opened(request, campaign_id, index)
    changed = replace(house.tracks[index], removed="back" not in request.POST)
    return act(request, seat, SaveTrack(dump(changed), index), then=offer_undo(request, seat))


def _named(request: Request) -> str:
    return request.POST.get("track") or request.GET.get("track", "")


@require_POST
def mark_track(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    form = ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    name = _named(request)
    return act(request, seat, MarkTrack(character.id, name, form.cleaned_data["change"]))


def write_track(request: Request, character_id: UUID) -> HttpResponse:
    """Saves a text where it stands, or shows and saves the dialog of a number."""
    seat, character = editable_character(request, character_id)
    name = _named(request)
    shown = track_views(seat, [character], SYSTEMS[character.system].house)[character.id]
    view = next((view for view in shown if view.track.name == name), None)
    if view is None:
        return refuse(request, seat, _("That is no longer on the sheet."))
    if view.track.kind is not TrackKind.TEXT:
        form = NumberForm(posted(request), name, view.level)
        if form.is_valid():
            return act(request, seat, SetNumber(character.id, name, form.cleaned_data["number"]))
        return dialog(request, form, character.title, _("Save"))
    text = InPlaceForm(posted(request), view.field)
    if text.is_valid():
        return act(request, seat, WriteField(character.id, name, text.cleaned_data["text"]))
    return render(request, "sheets/in_place.html", {"field": text.faulty()}, status=422)
