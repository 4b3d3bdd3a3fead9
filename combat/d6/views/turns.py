"""Taking a turn, and ending a round."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request
from campaigns.forms.fields import Form
from campaigns.replies import act, rejected
from combat.d6 import turn_actions
from combat.d6.forms.attack import AttackForm, FirstAidForm, TurnForm
from combat.d6.preview import preview
from combat.d6.turn_actions import Attack, PlayGroup
from combat.d6.views.access import Opened
from rulebook.d6.attacks import Strike
from rulebook.d6.body import Part


class RoundForm(Form):
    round = forms.IntegerField(min_value=0)


class CountdownForm(RoundForm):
    part = forms.TypedChoiceField(choices=[(each, each) for each in Part], coerce=Part)


@require_POST
def attack(request: Request, fight_id: UUID) -> HttpResponse:
    at, seen = Opened(request, fight_id), TurnForm(request.POST)
    if not seen.is_valid():
        return rejected(request, seen)
    turn = seen.turn()
    # A turn that has passed is no fault in the form. The action finds it stale, or already done.
    if at.roster.controls(at.seat, turn[1]) and at.battle.fight.turns.acting != turn[1]:
        return act(request, at.seat, Attack(fight_id, *turn, Strike("")))
    form = AttackForm(request.POST, at.seat, at.battle, at.controlled(turn[1]))
    if not form.is_valid():
        return rejected(request, form)
    if "group" in request.POST or "onward" in request.POST:
        chosen, onward = {turn[1]: form.strike()}, "onward" in request.POST
        return act(request, at.seat, PlayGroup(fight_id, *turn, chosen, onward=onward))
    return act(request, at.seat, Attack(fight_id, *turn, form.strike()))


@require_safe
def choices(request: Request, fight_id: UUID) -> HttpResponse:
    """The attack as it would be with the form's present choices."""
    at, seen = Opened(request, fight_id), TurnForm(request.GET)
    attacker = at.controlled(seen.turn()[1] if seen.is_valid() else "")
    form = AttackForm(request.GET, at.seat, at.battle, attacker)
    if not form.is_valid() and form.is_mistyped():
        return render(request, "paper/no_preview.html", {"form": form})
    shown = preview(at.seat, at.battle, attacker, form.strike())
    return render(request, "combat/d6/turn.html#preview", shown)


@require_POST
def first_aid(request: Request, fight_id: UUID) -> HttpResponse:
    at, seen, form = Opened(request, fight_id), TurnForm(request.POST), FirstAidForm(request.POST)
    if not (seen.is_valid() and form.is_valid()):
        return rejected(request, seen if seen.errors else form)
    chosen = form.choices(at.battle.fighters.get(seen.turn()[1]))
    return act(request, at.seat, turn_actions.FirstAid(fight_id, *seen.turn(), *chosen))


@require_POST
def something_else(request: Request, fight_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id), TurnForm(request.POST)
    if form.errors.keys() == {"note"}:
        turn = {"seen": request.POST["seen"], "note": form["note"]}
        context = {"turn": turn, "fight": at.fight}
        return render(request, "combat/d6/turn.html#something_else", context, status=422)
    if not form.is_valid():
        return rejected(request, form)
    action = turn_actions.SomethingElse(fight_id, *form.turn(), form.cleaned_data["note"])
    return act(request, at.seat, action)


@require_POST
def countdown(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id), CountdownForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = turn_actions.RollCountdown(fight_id, str(combatant_id), **form.cleaned_data)
    return act(request, at.seat, action)


@require_POST
def next_round(request: Request, fight_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), RoundForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, turn_actions.NextRound(fight_id, **form.cleaned_data))
