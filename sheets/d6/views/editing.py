"""Changing a finished sheet: figures, skills, weapons, armour and points."""

from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.forms.fields import Form, LineField
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from rulebook.d6 import experience, tables
from rulebook.d6.character import MAX_POINTS, Armour, Weapon
from rulebook.schema import dump
from sheets.d6 import parts
from sheets.d6.actions import Award, Improve
from sheets.d6.display import weapon_remarks
from sheets.d6.edits import PutThing, SetFigures, Shelf
from sheets.d6.forms.creation import FiguresForm
from sheets.d6.forms.fields import CodeField
from sheets.d6.forms.things import FORMS
from sheets.d6.views.access import opened


class ImproveForm(Form):
    what = LineField()
    seen = CodeField("")


class AwardForm(Form):
    points = forms.IntegerField(min_value=-MAX_POINTS, max_value=MAX_POINTS, required=False)
    fate = forms.IntegerField(min_value=-MAX_POINTS, max_value=MAX_POINTS, required=False)


def figures(request: Request, character_id: UUID) -> HttpResponse:
    seat, character, sheet = opened(request, character_id)
    form = FiguresForm(posted(request), sheet)
    if form.is_valid():
        return act(request, seat, SetFigures(character_id, form.keys()))
    return dialog(request, form, character.title, _("Save"), "sheets/d6/figures.html", sheet=sheet)


def _shelf(name: str) -> Shelf:
    if name not in tuple(Shelf):
        raise Http404
    return Shelf(name)


def _line(thing: Weapon | Armour) -> tuple[str, object, str]:
    if isinstance(thing, Weapon):
        return thing.name, thing.damage, weapon_remarks(thing)
    return thing.name, thing.code, parts.listed(thing.covers)


def add_thing(request: Request, character_id: UUID, shelf: str) -> HttpResponse:
    """One from the list with a tap, or one's own from the form."""
    seat, _character, sheet = opened(request, character_id)
    kind = _shelf(shelf)
    listed: dict[str, Weapon | Armour] = {
        Shelf.WEAPONS: dict[str, Weapon | Armour](tables.weapons()),
        Shelf.ARMOUR: dict[str, Weapon | Armour](tables.armour()),
    }.get(kind, {})
    if picked := listed.get(request.POST.get("listed", "")):
        return act(request, seat, PutThing(character_id, kind, dump(picked)))
    form = FORMS[kind](posted(request), sheet, {})
    if form.is_valid():
        return act(request, seat, PutThing(character_id, kind, form.thing()))
    titles = {Shelf.SKILLS: _("A new skill"), Shelf.WEAPONS: _("Add a weapon")}
    title, lines = titles.get(kind, _("Add armour")), [_line(each) for each in listed.values()]
    return dialog(request, form, title, _("Add"), "sheets/d6/thing.html", listed=lines)


def change_thing(request: Request, character_id: UUID, shelf: str, index: int) -> HttpResponse:
    seat, _character, sheet = opened(request, character_id)
    kind = _shelf(shelf)
    things = getattr(sheet, kind)
    if index >= len(things):
        raise Http404
    name = things[index].name
    was = request.POST.get("was", name)
    if "removing" in request.POST:
        action = PutThing(character_id, kind, None, index, was)
        return act(request, seat, action, then=offer_undo(request, seat))
    form = FORMS[kind](posted(request), sheet, dump(things[index]))
    if form.is_valid():
        return act(request, seat, PutThing(character_id, kind, form.thing(), index, was))
    return dialog(request, form, name, _("Save"), "sheets/d6/thing.html", was=was)


@require_POST
def award(request: Request, character_id: UUID) -> HttpResponse:
    seat, form = opened(request, character_id)[0], AwardForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    given = form.cleaned_data
    return act(request, seat, Award(character_id, given["points"] or 0, given["fate"] or 0))


def improve(request: Request, character_id: UUID) -> HttpResponse:
    seat, _character, sheet = opened(request, character_id)
    if request.method == "POST":
        form = ImproveForm(request.POST)
        if not form.is_valid():
            return rejected(request, form)
        action = Improve(character_id, **form.cleaned_data)
        return act(request, seat, action, then=offer_undo(request, seat))
    offers = (
        (_("Skills"), experience.skill_offers(sheet)),
        (_("New skills"), experience.new_skill_offers(sheet)),
        (_("Attributes"), experience.attribute_offers(sheet)),
    )
    context = {"title": _("Buy a pip"), "offers": offers, "held": sheet.character_points}
    return render(request, "sheets/d6/improve.html", context)
