"""What only Sisu has on a combatant's row: its place on the line, its boxes and its rolls."""

from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.replies import act, rejected
from campaigns.views.journal import entry_to_correct
from combat.sisu.row_actions import MarkRow, MoveUp, RollFor
from combat.sisu.views.access import Opened
from rulebook.sisu import habits
from sheets.forms import ChangeForm
from sheets.sisu.forms.stake import CheckForm
from sheets.sisu.views.rolls import form_data, stake_dialog


@require_POST
def move_up(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    return act(request, at.seat, MoveUp(fight_id, str(combatant_id)))


@require_POST
def mark(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at, form = Opened(request, fight_id, gm=True), ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, MarkRow(fight_id, str(combatant_id), form.cleaned_data["change"]))


def _roll(request: Request, at: Opened, start: RollFor, entry: Entry | None) -> HttpResponse:
    fighter = at.controlled(start.combatant)
    form = CheckForm(
        form_data(request),
        at.seat,
        fighter.sheet,
        start.stake,
        tokens=fighter.state.tokens,
        correcting=entry is not None,
        initial={"difficulty": start.difficulty, "reflex": start.reflex},
    )
    if not (request.method == "POST" and form.is_valid()):
        return stake_dialog(request, form, fighter.sheet.name)
    difficulty = form.cleaned_data["difficulty"]
    action = RollFor(start.fight, fighter.id, form.stake(), difficulty, form.is_reflex)
    return act(request, at.seat, action, correcting=entry)


def roll(request: Request, fight_id: UUID, combatant_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    fighter = at.controlled(combatant_id)
    stake = habits.usual_stake(fighter.sheet, at.battle.switches)
    return _roll(request, at, RollFor(fight_id, fighter.id, stake), None)


def correct_roll(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, RollFor)
    return _roll(request, Opened(request, old.fight), old, entry)
