"""Ticking boxes, resting, editing a part of a sheet, and rewording the Kraft table."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm
from campaigns.dice.pending import pending_in
from campaigns.models import Seat
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from rulebook.sisu.switches import Switches
from sheets.forms import ChangeForm
from sheets.models import Character, party_of
from sheets.sisu.edits import Edit, EditWounds, MarkBoxes, Rest, Reword
from sheets.sisu.forms.campaign import KraftForm, RestForm
from sheets.sisu.forms.lists import LISTINGS
from sheets.sisu.forms.sheet import SheetForm
from sheets.sisu.views.access import gm_of, opened


@require_POST
def mark(request: Request, character_id: UUID, grid: int) -> HttpResponse:
    seat, character = opened(request, character_id)
    form = ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, MarkBoxes(character.id, grid, form.cleaned_data["change"]))


def edit(request: Request, character_id: UUID, part: str) -> HttpResponse:
    at = opened(request, character_id)
    if part not in (*LISTINGS, "size"):
        raise Http404
    if part == "wounds":
        as_gm(at.seat)
    form = SheetForm(posted(request), at.sheet, (part,))
    if form.is_valid():
        kind = EditWounds if part == "wounds" else Edit
        return act(request, at.seat, kind(character_id, form.rewrite()))
    return dialog(request, form, at.character.title, _("Save"), "sheets/sisu/edit.html")


def _rest(request: Request, seat: Seat, one: Character | None) -> HttpResponse:
    resting = [one] if one else party_of(seat.campaign)
    grids = dict.fromkeys(grid.name for character in resting for grid in character.value.conditions)
    form = RestForm(posted(request), list(grids))
    if form.is_valid():
        boxes = None if "all" in request.POST else form.cleaned_data["boxes"]
        action = Rest(one.id if one else None, boxes, form.cleaned_data["only"])
        return act(request, seat, action, then=offer_undo(request, seat, _("Rested.")))
    title = _("Rest: %(name)s") % {"name": one.title} if one else _("Everybody rests")
    pending = [] if one else pending_in(seat.campaign)
    return dialog(request, form, title, "", "sheets/sisu/rest.html", pending=pending)


def rest(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    return _rest(request, as_gm(seat), character)


def rest_all(request: Request, campaign_id: UUID) -> HttpResponse:
    return _rest(request, gm_of(request, campaign_id), None)


def kraft_table(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    form = KraftForm(posted(request), seat.campaign.rules(Switches))
    if form.is_valid():
        return act(request, seat, Reword(form.lines()))
    return dialog(request, form, _("The Kraft table"), _("Save"), "sheets/sisu/kraft.html")
