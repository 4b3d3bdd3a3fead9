"""What only D6 has on a combatant's row: its defence, its points and its body."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.replies import act, dialog, posted, rejected
from combat.d6.chances import chance_buttons
from combat.d6.forms.stance import AddPointForm, LeaveForm, PointsForm, StanceForm
from combat.d6.row_actions import AddPoint, Leave, OnFighter, ReadyPoints, SetStance
from combat.d6.views.access import Opened
from sheets.d6.views.body import part_dialog


@require_POST
def stance(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id), StanceForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, SetStance(fight_id, str(combatant_id), **form.cleaned_data))


def points(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id)
    fighter = at.controlled(combatant_id)
    form = PointsForm(posted(request), fighter)
    if form.is_valid():
        return act(request, at.seat, ReadyPoints(fight_id, fighter.id, **form.cleaned_data))
    intro = _(
        "%(name)s has %(points)s to spend. Each point adds a die, and is spent only if that "
        "die is rolled."
    ) % {"name": fighter.sheet.name, "points": fighter.sheet.character_points}
    title, chances = (
        _("Points on defence or Tålighet"),
        chance_buttons(at.battle, fighter, fight_id),
    )
    return dialog(
        request, form, title, _("Save"), "combat/d6/points.html", intro=intro, chances=chances
    )


@require_POST
def add_point(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id), AddPointForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, AddPoint(fight_id, str(combatant_id), **form.cleaned_data))


@require_POST
def leave(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), LeaveForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, Leave(fight_id, str(combatant_id), **form.cleaned_data))


def part(request: Request, fight_id: UUID, combatant_id: UUID, slug: str) -> HttpResponse:
    at = Opened(request, fight_id)
    fighter = at.controlled(combatant_id)
    return part_dialog(
        request,
        at.seat,
        fighter.sheet,
        slug,
        lambda deed: OnFighter(fight_id, fighter.id, deed),
        show_result=False,
    )
