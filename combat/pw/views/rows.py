"""Initiative, objects, and what only Parallel Worlds has on a combatant's row."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.forms.fields import Form, TickField
from campaigns.replies import act, dialog, posted, rejected
from campaigns.views.journal import correct_modifier
from combat.forms import RoundForm
from combat.pw import order_actions, row_actions
from combat.pw.forms.foes import ObjectForm
from combat.pw.forms.scene import ExposureForm
from combat.pw.row_actions import Mark
from combat.pw.views.access import Opened
from sheets.forms import ChangeForm
from sheets.pw.forms.checks import ModifierForm
from sheets.pw.forms.figures import FateForm


class MarkForm(Form):
    mark = forms.TypedChoiceField(choices=[(mark, mark) for mark in Mark], coerce=Mark)
    on = TickField()


@require_POST
def roll_initiative(request: Request, fight_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), RoundForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, order_actions.RollInitiative(fight_id, **form.cleaned_data))


def add_object(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    form = ObjectForm(posted(request), at.battle)
    if form.is_valid():
        return act(request, at.seat, order_actions.AddFoes(fight_id, form.thing()))
    intro = _("In melee it is hit without a roll. It breaks at 0.")
    return dialog(
        request, form, _("An object to break"), _("Add"), "combat/pw/object.html", intro=intro
    )


def exposure(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    fighter = at.controlled(combatant_id)
    form = ExposureForm(posted(request), fighter.state)
    if form.is_valid():
        action = row_actions.EditRow(fight_id, fighter.id, form.state_keys(), {})
        return act(request, at.seat, action)
    return dialog(request, form, fighter.sheet.name, _("Save"))


@require_POST
def effect(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, name = Opened(request, fight_id, gm=True), request.POST.get("effect", "")
    return act(request, at.seat, row_actions.FoeEffect(fight_id, str(combatant_id), name))


@require_POST
def reorder(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    steps = -1 if request.POST.get("way") == "up" else 1
    return act(request, at.seat, order_actions.Reorder(fight_id, str(combatant_id), steps))


@require_POST
def mark(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id), MarkForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(
        request, at.seat, row_actions.SetMark(fight_id, str(combatant_id), **form.cleaned_data)
    )


@require_POST
def mark_kp(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = row_actions.MarkFoeKp(fight_id, str(combatant_id), form.cleaned_data["change"])
    return act(request, at.seat, action)


@require_POST
def fate(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), FateForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(
        request, at.seat, row_actions.FoeFate(fight_id, str(combatant_id), **form.cleaned_data)
    )


def correct_fate(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_modifier(request, campaign_id, number, row_actions.FoeFate, ModifierForm)
