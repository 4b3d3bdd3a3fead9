"""The place of a fight: room, sight, hazards and grenades that missed."""

from dataclasses import replace
from functools import partial
from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.replies import act, dialog, message, posted
from campaigns.views.journal import entry_to_correct
from combat.pw.forms.scene import NearForm, SightForm
from combat.pw.scene_actions import ExposeInFight, Land, SetCramped, SetSight
from combat.pw.views.access import Opened
from rulebook.pw.character import Character
from rulebook.pw.hazards import Hazard
from sheets.pw.views.hazards import hazard_dialog


class StrayForm(NearForm):
    waiting = forms.IntegerField(widget=forms.HiddenInput)


@require_POST
def cramped(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    return act(request, at.seat, SetCramped(fight_id, request.POST.get("on") == "true"))


def sight(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    form = SightForm(posted(request), at.battle.fight.darkness, at.battle.fight.fog)
    if form.is_valid():
        given = form.cleaned_data
        return act(request, at.seat, SetSight(fight_id, int(given["darkness"]), given["fog"]))
    return dialog(request, form, _("Sight"), _("Save"), intro=_("It makes every shot harder."))


def stray(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    strays = at.battle.fight.strays
    if not strays and request.method != "POST":
        raise Http404
    radius = (strays and strays[0].weapon.blast_m) or 0
    form = StrayForm(posted(request), initial={"waiting": len(strays)})
    form.add_near(at.battle.in_order, {}, radius)
    if form.is_valid():
        action = Land(fight_id, form.cleaned_data["waiting"], form.near(radius), radius)
        return act(request, at.seat, action)
    intro = _("radius %(metres)s m") % {"metres": radius}
    return dialog(request, form, _("Who is in reach?"), _("It goes off"), intro=intro.capitalize())


def correct_stray(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, Land)
    title = _("Who is in reach?")
    if not old.radius:
        return message(request, title, _("This blast cannot be corrected. Undo it instead."))
    form = NearForm(posted(request))
    form.add_near(Opened(request, old.fight).battle.in_order, old.near, old.radius)
    if form.is_valid():
        return act(request, seat, replace(old, near=form.near(old.radius)), correcting=entry)
    return dialog(request, form, title, _("Correct, with the same dice"))


def _sheets(at: Opened) -> dict[str, Character]:
    return {fighter.id: fighter.sheet for fighter in at.battle.in_order}


def _expose(fight_id: UUID, victims: list[str], hazard: Hazard) -> ExposeInFight:
    return ExposeInFight(fight_id, tuple(victims), hazard)


def hazard(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    return hazard_dialog(request, at.seat, _sheets(at), partial(_expose, fight_id), [])


def correct_hazard(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, ExposeInFight)
    sheets, action = _sheets(Opened(request, old.fight)), partial(_expose, old.fight)
    return hazard_dialog(request, seat, sheets, action, list(old.victims), (entry, old.hazard))
