"""Choosing between the product's dice and one's own, and typing in one's own."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.access import Request, seat_in
from campaigns.dice import waiting
from campaigns.dice.keypads import keypads_for
from campaigns.forms.fields import Form, LineField
from campaigns.models import Entry, Waiting
from campaigns.phrases import sentence
from campaigns.replies import ShowResult, act, refuse, rejected, reply
from rulebook.events import Event, Refusal
from rulebook.schema import LINE_LENGTH


class AnswerForm(Form):
    step = forms.IntegerField(min_value=0, max_value=100_000)
    faces = LineField(limit=LINE_LENGTH, required=False)
    total = LineField(required=False)
    roll = forms.ChoiceField(choices=[("this", ""), ("rest", "")], required=False)


@require_POST
def choose_dice(request: Request, campaign_id: UUID) -> HttpResponse:
    action = waiting.ChooseDice(request.POST.get("own") == "true")
    return act(request, seat_in(request, campaign_id), action)


@require_POST
def answer(request: Request, campaign_id: UUID, waiting_id: UUID) -> HttpResponse:
    seat, form = seat_in(request, campaign_id), AnswerForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    row = Waiting.objects.filter(id=waiting_id, seat=seat).first()
    try:
        if "cancel" in request.POST:
            waiting.cancel(seat, waiting_id, form.cleaned_data["step"])
            return reply(request, seat)
        outcome = waiting.answer(seat, waiting_id, **form.cleaned_data)
    except Refusal as refusal:
        keypad = next((shown for shown in keypads_for(seat) if shown.id == waiting_id), None)
        if refusal.reason.kind == "stale" or keypad is None:
            return refuse(request, seat, sentence(refusal.reason))
        context = {"keypad": keypad, "campaign": seat.campaign, "typed": form.cleaned_data}
        context["fault"] = sentence(refusal.reason)
        return render(request, "campaigns/keypads.html#form", context, status=422)
    if isinstance(outcome, Event):
        return refuse(request, seat, sentence(outcome))
    if isinstance(outcome, Entry) and row and row.attempt["show_result"]:
        return ShowResult(request, seat)(outcome)
    return reply(request, seat)
