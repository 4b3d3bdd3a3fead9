"""Correcting harm, first aid and the rolls that time brings, with the same dice."""

from collections.abc import Callable
from dataclasses import asdict, replace
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.replies import ShowResult, act, dialog, message, posted
from campaigns.views.journal import entry_to_correct
from rulebook.d6.recovery import Pace
from sheets.d6.actions import OnBody, PassRound, PassTime
from sheets.d6.deeds import Aid, Deed, Hurt
from sheets.d6.forms.corrections import (
    AidCorrectionForm,
    CountdownCorrectionForm,
    HurtCorrectionForm,
    TimeCorrectionForm,
)


def deed_dialog(request: Request, old: Deed, redo: Callable[[Deed], HttpResponse]) -> HttpResponse:
    form: HurtCorrectionForm | AidCorrectionForm
    if isinstance(old, Hurt):
        form = HurtCorrectionForm(posted(request), old)
    elif isinstance(old, Aid):
        form = AidCorrectionForm(posted(request), old)
    else:
        text = _("A level that was set by hand has nothing to correct. Undo it instead.")
        return message(request, _("Correct the roll"), text)
    if form.is_valid():
        return redo(form.corrected())
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))


def correct_deed(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, OnBody)

    def redo(deed: Deed) -> HttpResponse:
        then = ShowResult(request, seat)
        return act(request, seat, replace(old, deed=deed), then=then, correcting=entry)

    return deed_dialog(request, old.deed, redo)


def correct_round(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, PassRound)
    form = CountdownCorrectionForm(posted(request), initial=asdict(old))
    if form.is_valid():
        action = replace(old, seen=None, **form.cleaned_data)
        return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))


def correct_time(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, PassTime)
    form = TimeCorrectionForm(posted(request), initial=asdict(old))
    if form.is_valid():
        given = form.cleaned_data
        action = PassTime(int(given["minutes"]), Pace(given["pace"] or old.pace), given["modifier"])
        return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))
