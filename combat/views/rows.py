"""Adding foes, and editing, revealing and removing a combatant. The route names the game."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.replies import act, dialog, posted
from combat.registry import SYSTEMS
from combat.row_actions import EditRow, Remove
from combat.stage import OpenedFight


def _as_gm(request: Request, fight_id: UUID, system: str) -> OpenedFight[Any, Any]:
    return OpenedFight(request, fight_id, gm=True, system=system)


def add_foes(request: Request, fight_id: UUID, system: str) -> HttpResponse:
    at = _as_gm(request, fight_id, system)
    form = SYSTEMS[system].add_foes_form(posted(request), at.seat.campaign)
    if form.is_valid():
        return act(request, at.seat, form.action(fight_id))
    return dialog(request, form, _("Add foes"), _("Add"), form.template, fight=at.fight)


def edit(request: Request, fight_id: UUID, combatant_id: UUID, system: str) -> HttpResponse:
    at = _as_gm(request, fight_id, system)
    fighter = at.controlled(combatant_id)
    form = SYSTEMS[system].row_form(posted(request), at.seat.campaign, at.battle, fighter)
    if form.is_valid():
        return act(request, at.seat, form.action(fight_id))
    character = at.roster.combatants[fighter.id].character
    context = {"fight": at.fight, "editing": True, "fighter": fighter, "character": character}
    return dialog(request, form, fighter.sheet.name, _("Save"), form.template, **context)


@require_POST
def remove(request: Request, fight_id: UUID, combatant_id: UUID, system: str) -> HttpResponse:
    at = _as_gm(request, fight_id, system)
    return act(request, at.seat, Remove(fight_id, str(combatant_id)))


@require_POST
def reveal(request: Request, fight_id: UUID, combatant_id: UUID, system: str) -> HttpResponse:
    at = _as_gm(request, fight_id, system)
    return act(request, at.seat, EditRow(fight_id, str(combatant_id), {"hidden": False}, {}))
