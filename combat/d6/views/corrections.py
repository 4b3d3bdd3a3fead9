"""Correcting what was rolled in a fight, with the same dice."""

from dataclasses import asdict, replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.replies import act, dialog, posted
from campaigns.views.journal import correct_modifier, entry_to_correct
from combat.d6.forms.attack import AttackForm, ModifierForm
from combat.d6.row_actions import OnFighter
from combat.d6.turn_actions import Attack, FirstAid, NextRound, PlayGroup, RollCountdown
from combat.d6.views.access import Opened
from combat.views.corrections import Modifiers, correct_each
from sheets.d6.forms.checks import EffortForm
from sheets.d6.forms.corrections import CountdownCorrectionForm
from sheets.d6.views.corrections import deed_dialog

_BETWEEN_ROUNDS = (
    Modifiers("on_countdowns", ("d6.dying", "d6.bleeding")),
    Modifiers("on_initiative", ("d6.initiative",)),
)


def correct_attack(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, Attack)
    at = Opened(request, old.fight)
    if at.seat.id != seat.id:
        raise Http404
    attacker = at.controlled(old.acting)
    form = AttackForm(posted(request), seat, at.battle, attacker, old.strike)
    if form.is_valid():
        return act(request, seat, replace(old, strike=form.strike()), correcting=entry)
    title = _("Correct: %(name)s") % {"name": attacker.sheet.name}
    return dialog(request, form, title, _("Correct, with the same dice"), "combat/d6/correct.html")


def correct_group(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_each(request, campaign_id, number, PlayGroup, _BETWEEN_ROUNDS, ModifierForm)


def correct_next_round(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_each(request, campaign_id, number, NextRound, _BETWEEN_ROUNDS)


def correct_countdown(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_modifier(request, campaign_id, number, RollCountdown, CountdownCorrectionForm)


def correct_first_aid(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, FirstAid)
    form = EffortForm(posted(request), initial=asdict(old.effort))
    if form.is_valid():
        effort = replace(form.effort(), limbs=old.effort.limbs)
        return act(request, seat, replace(old, effort=effort), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))


def correct_deed(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, OnFighter)
    return deed_dialog(
        request, old.deed, lambda new: act(request, seat, replace(old, deed=new), correcting=entry)
    )
