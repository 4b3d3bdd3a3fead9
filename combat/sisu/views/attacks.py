"""Declaring attacks, saying go, defending, and letting time pass."""

from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.forms.fields import Form, TickField
from campaigns.models import Seat
from campaigns.replies import act, rejected
from combat.sisu import attack_actions as actions
from combat.sisu import display
from combat.sisu.forms.attack import AttackForm
from combat.sisu.forms.defence import DefenceForm
from combat.sisu.views.access import Opened
from rulebook.sisu import declaring
from rulebook.sisu.battle import Attack
from sheets.sisu.views.rolls import form_data, stake_dialog

ATTACK_TEMPLATE = "combat/sisu/attack.html"


class TimeForm(Form):
    seen = forms.IntegerField(min_value=0)
    until_free = TickField()


def attack(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    """With `usual`, only the target is sent. The GM's `go` rolls it at once."""
    at = Opened(request, fight_id)
    attacker, battle = at.controlled(combatant_id), at.battle
    strike = declaring.usual_attack(attacker, battle.switches)
    if "usual" in request.POST:
        usual = Attack(attacker.id, request.POST.get("target", "").replace("\0", ""), strike)
        return _declare(request, at.seat, actions.Declare(fight_id, usual))
    targets = display.targets_for(battle, attacker, gm=at.seat.is_gm)
    picked = (candidate.id for candidate in targets if candidate.id == request.GET.get("target"))
    start = Attack(attacker.id, next(picked, display.usual_target(attacker, targets)), strike)
    form = AttackForm(form_data(request), at.seat, battle, start, targets)
    if request.htmx.trigger == "attack-weapon":
        form = AttackForm(None, at.seat, battle, form.rearmed(), targets)
        return render(request, f"{ATTACK_TEMPLATE}#distance", {"form": form})
    if not (request.method == "POST" and form.is_valid()):
        group = declaring.group_of(battle, attacker) if at.seat.is_gm else []
        title = _("%(name)s attacks") % {"name": attacker.sheet.name}
        return stake_dialog(request, form, title, ATTACK_TEMPLATE, group=len(group))
    declare = actions.Declare(fight_id, form.attack(), group="group" in request.POST)
    return _declare(request, at.seat, declare)


def _declare(request: Request, seat: Seat, declare: actions.Declare) -> HttpResponse:
    if "go" in request.POST and seat.is_gm:
        go_on = actions.Go(declare.fight)
        return act(request, seat, declare, then=lambda _: act(request, seat, go_on, part="-go"))
    return act(request, seat, declare)


@require_POST
def withdraw(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    return act(request, Opened(request, fight_id).seat, actions.Withdraw(fight_id, number))


@require_POST
def earlier(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    return act(request, at.seat, actions.PutEarlier(fight_id, number))


@require_POST
def unaware(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    at, on = Opened(request, fight_id, gm=True), request.POST.get("on") == "true"
    return act(request, at.seat, actions.SetUnaware(fight_id, number, on))


@require_POST
def go(request: Request, fight_id: UUID) -> HttpResponse:
    return act(request, Opened(request, fight_id, gm=True).seat, actions.Go(fight_id))


def defend(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    """A GET previews the defence."""
    at = Opened(request, fight_id)
    asked, posting = at.battle.asked, request.method == "POST"
    # A question that has passed is no fault in the form. The action finds it stale, or done.
    if asked is None or asked.number != number:
        if not posting:
            return HttpResponse(status=204)
        return act(request, at.seat, actions.Defend(fight_id, number, None))
    if not (at.seat.is_gm or display.in_sight(at.battle, asked)):
        raise Http404
    target = at.controlled(asked.target)
    if "nothing" in request.POST:
        return act(request, at.seat, actions.Defend(fight_id, number, None))
    form = DefenceForm(request.POST if posting else form_data(request), at.seat, target)
    if not posting:
        context = {"preview": form.preview(), "fold": "defence"}
        return render(request, "sheets/sisu/preview.html", context)
    if form.is_valid():
        return act(request, at.seat, actions.Defend(fight_id, number, form.defence()))
    # The form holds no typed text, so it stays as it is, and the fault comes as a notice.
    return rejected(request, form)


@require_POST
def pass_time(request: Request, fight_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), TimeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, actions.PassTime(fight_id, **form.cleaned_data))
