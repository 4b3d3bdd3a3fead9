"""Ticking KP boxes, and the rolls and decisions that follow."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm
from campaigns.replies import ShowResult, act, dialog, posted, rejected
from campaigns.views.journal import correct_modifier
from sheets.forms import ChangeForm
from sheets.pw.actions import FateStep, HandleEffect, MarkKp, MeetFate, WriteInjury
from sheets.pw.forms.checks import ModifierForm
from sheets.pw.forms.figures import FateForm, InjuryForm
from sheets.pw.views.access import opened


@require_POST
def mark_kp(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    form = ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, MarkKp(character.id, form.cleaned_data["change"]))


@require_POST
def fate(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    form = FateForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    step = form.cleaned_data["step"]
    then = ShowResult(request, seat) if step is FateStep.ROLL else None
    return act(request, seat, MeetFate(character.id, **form.cleaned_data), then=then)


def correct_fate(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_modifier(request, campaign_id, number, MeetFate, ModifierForm)


def injury(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    as_gm(seat)
    form = InjuryForm(posted(request))
    if form.is_valid():
        return act(request, seat, WriteInjury(character.id, form.cleaned_data["injury"]))
    return dialog(request, form, character.title, _("Write it on the sheet"))


@require_POST
def effect(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    return act(request, seat, HandleEffect(character.id, request.POST.get("effect", "")))
