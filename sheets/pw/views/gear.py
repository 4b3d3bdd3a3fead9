"""Picking gear from the tables, and editing what is on the sheet."""

from dataclasses import asdict
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.replies import ShowResult, act, dialog, offer_undo, posted, rejected
from rulebook.pw import inventory
from rulebook.pw.gear import Weapon
from rulebook.pw.inventory import Shelf
from rulebook.schema import LINE_LENGTH, dump
from sheets.pw import edits
from sheets.pw.forms.figures import FiguresForm, StateForm
from sheets.pw.forms.gear import FORMS, PickForm
from sheets.pw.forms.knowhow import KnowhowForm
from sheets.pw.views.access import opened


def pick(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = at = opened(request, character_id)
    if request.method != "POST":
        query = " ".join(request.GET.get("q", "").split())[:LINE_LENGTH]
        catalogue = at.catalogue
        context = {"character": character, "query": query, "exact": catalogue.listed(query)}
        context["found"] = catalogue.search(query)
        template = "sheets/pw/picker.html#found" if "q" in request.GET else "sheets/pw/pick.html"
        return render(request, template, context)
    form = PickForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    if row := at.catalogue.listed(form.cleaned_data["q"]):
        shelf = Shelf.WEAPONS if isinstance(row, Weapon) else Shelf.ARMOUR
        action = edits.AddThing(character.id, shelf, dump(row))
    else:
        action = edits.AddThing(character.id, Shelf.EQUIPMENT, {"name": form.cleaned_data["q"]})
    added = _("Added: %(name)s") % {"name": action.thing["name"]}
    return act(request, seat, action, then=offer_undo(request, seat, added))


def _shelf(name: str) -> Shelf:
    if name not in tuple(Shelf):
        raise Http404
    return Shelf(name)


def add_thing(request: Request, character_id: UUID, shelf: str) -> HttpResponse:
    at, place = opened(request, character_id), _shelf(shelf)
    form = FORMS[place](posted(request), {"name": request.GET.get("q", "")}, at.sheet, at.switches)
    if form.is_valid():
        return act(request, at.seat, edits.AddThing(character_id, place, form.keys()))
    titles = {
        Shelf.WEAPONS: _("A weapon of your own"),
        Shelf.ARMOUR: _("Armour of your own"),
        Shelf.EQUIPMENT: _("Equipment"),
        Shelf.SKILLS: _("A new skill"),
    }
    return dialog(request, form, titles[place], _("Add"), form.template)


def change_thing(request: Request, character_id: UUID, shelf: str, index: int) -> HttpResponse:
    """`was` is the name that the page showed at `index`, as the list may have changed since."""
    at, place = opened(request, character_id), _shelf(shelf)
    held, was = inventory.things(at.sheet, place), request.POST.get("was", "")
    if "removing" in request.POST:
        then = offer_undo(request, at.seat, _("Removed: %(name)s") % {"name": was})
        return act(request, at.seat, edits.RemoveThing(character_id, place, index, was), then=then)
    if index >= len(held):
        raise Http404
    form = FORMS[place](posted(request), dump(held[index]), at.sheet, at.switches)
    if form.is_valid():
        action = edits.ChangeThing(character_id, place, index, was, form.changes())
        return act(request, at.seat, action)
    name = held[index].name
    return dialog(request, form, name, _("Save"), form.template, was=was or name)


def defence(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    form = KnowhowForm(posted(request))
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


def state(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    form = StateForm(posted(request), at.sheet)
    if form.is_valid():
        return act(request, at.seat, edits.SetState(character_id, **form.cleaned_data))
    return dialog(request, form, _("Load, care and subduing"), _("Save"))


@require_POST
def use(request: Request, character_id: UUID, shelf: str, index: int) -> HttpResponse:
    """Reloads a weapon, or drinks an elixir."""
    at, place = opened(request, character_id), _shelf(shelf)
    action = edits.UseThing(character_id, place, index, request.POST.get("was", ""))
    then = ShowResult(request, at.seat) if place is Shelf.EQUIPMENT else None
    return act(request, at.seat, action, then=then)
