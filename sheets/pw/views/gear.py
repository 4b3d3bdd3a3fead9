"""Picking gear from the tables, and editing what is on the sheet."""

from dataclasses import asdict
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm
from campaigns.replies import ShowResult, act, dialog, offer_undo, posted, rejected
from rulebook.pw import SYSTEM
from rulebook.pw.inventory import Shelf, shelf_of
from rulebook.schema import LINE_LENGTH, dump
from sheets.forms import ChangeForm
from sheets.pw import edits
from sheets.pw.forms.figures import FiguresForm, StateForm
from sheets.pw.forms.gear import PickForm
from sheets.pw.forms.knowhow import DefenceForm
from sheets.pw.views.access import catalogue_for, opened
from sheets.row_actions import AddRow
from sheets.views.rows import row_list


def pick(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = at = opened(request, character_id)
    if request.method != "POST":
        query = " ".join(request.GET.get("q", "").split())[:LINE_LENGTH]
        catalogue = catalogue_for(at)
        context = {"character": character, "query": query, "exact": catalogue.listed(query)}
        context["found"] = catalogue.search(query)
        template = "sheets/pw/picker.html#found" if "q" in request.GET else "sheets/pw/pick.html"
        return render(request, template, context)
    form = PickForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    if row := catalogue_for(at).listed(form.cleaned_data["q"]):
        action = AddRow(character.id, shelf_of(row), dump(row))
    else:
        action = AddRow(character.id, Shelf.EQUIPMENT, {"name": form.cleaned_data["q"]})
    added = _("Added: %(name)s") % {"name": action.thing["name"]}
    return act(request, seat, action, then=offer_undo(request, seat, added))


def defence(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    form = DefenceForm(posted(request))
    form.add_knowhow(at.sheet, at.switches, at.sheet.defence)
    if form.is_valid():
        return act(request, at.seat, edits.SetDefence(character_id, form.knowhow()))
    intro = _("Does your identity or a skill help you defend yourself? The GM has the last word.")
    return dialog(request, form, _("Defence"), _("Save"), intro=intro)


def figures(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    form = FiguresForm(
        posted(request), initial=asdict(at.sheet.attributes) | {"kp_max": at.sheet.kp.max}
    )
    if form.is_valid():
        action = edits.SetFigures(character_id, form.attributes(), form.cleaned_data["kp_max"])
        return act(request, at.seat, action)
    return dialog(request, form, _("Attributes and KP"), _("Save"), "sheets/pw/figures.html")


@require_POST
def accept_changes(request: Request, character_id: UUID) -> HttpResponse:
    return act(
        request, as_gm(opened(request, character_id).seat), edits.AcceptChanges(character_id)
    )


def state(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    form = StateForm(posted(request), at.sheet)
    if form.is_valid():
        return act(request, at.seat, edits.SetState(character_id, **form.cleaned_data))
    return dialog(request, form, _("Load, care and subduing"), _("Save"))


@require_POST
def use(request: Request, character_id: UUID, shelf: str, index: int) -> HttpResponse:
    """Reloads a weapon or with `hold` takes it in hand, or drinks an elixir."""
    at, place = opened(request, character_id), Shelf(row_list(SYSTEM, shelf).key)
    was = request.POST.get("was", "")
    if "hold" in request.POST and place is Shelf.WEAPONS:
        return act(request, at.seat, edits.TakeInHand(character_id, index, was))
    action = edits.UseThing(character_id, place, index, was)
    then = ShowResult(request, at.seat) if place is Shelf.EQUIPMENT else None
    return act(request, at.seat, action, then=then)


@require_POST
def mark_thing(request: Request, character_id: UUID, index: int) -> HttpResponse:
    at, form = opened(request, character_id), ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    was, points = request.POST.get("was") or request.GET.get("was", ""), form.cleaned_data["change"]
    return act(request, at.seat, edits.MarkThing(character_id, index, was, points))
