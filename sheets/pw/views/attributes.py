"""The wizard's attribute and KP steps, where each tap is an action of its own."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.pages import show
from campaigns.replies import act, offer_undo, rejected
from sheets.pw import edits
from sheets.pw.forms.creation import KpDieForm, MethodForm, TypedDiceForm
from sheets.pw.forms.figures import LevelForm
from sheets.pw.steps import STEPS
from sheets.pw.views.access import opened
from sheets.views.wizard import wizard_page


@require_POST
def choose_method(request: Request, character_id: UUID) -> HttpResponse:
    at, form = opened(request, character_id), MethodForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, edits.ChooseMethod(character_id, **form.cleaned_data))


@require_POST
def set_level(request: Request, character_id: UUID) -> HttpResponse:
    at, form = opened(request, character_id), LevelForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    attribute, level = form.cleaned_data["attribute"], form.cleaned_data["level"]
    then = None
    if not at.character.is_draft:
        # It may have been bought with ET.
        change = f"{attribute.label}: {at.sheet.attributes[attribute]} → {level}"
        then = offer_undo(request, at.seat, change)
    return act(request, at.seat, edits.SetLevel(character_id, attribute, level), then=then)


@require_POST
def roll_attributes(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    if "dice" not in request.POST:
        return act(request, at.seat, edits.RollAttributes(character_id))
    form = TypedDiceForm(request.POST)
    if not form.is_valid():
        step = next(step for step in STEPS if step.key == "attributes")
        return show(request, wizard_page(at, step, dice_form=form))
    return act(request, at.seat, edits.RollAttributes(character_id, form.cleaned_data["dice"]))


@require_POST
def roll_kp(request: Request, character_id: UUID) -> HttpResponse:
    at, form = opened(request, character_id), KpDieForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, edits.RollKp(character_id, form.cleaned_data["face"]))
