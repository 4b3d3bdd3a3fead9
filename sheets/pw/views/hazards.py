"""Hazards, and letting time pass."""

from collections.abc import Callable, Mapping
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.actions import Action
from campaigns.dice.odds import sees_odds
from campaigns.dice.pending import pending_in
from campaigns.models import Entry, Seat
from campaigns.replies import ShowResult, act, dialog, posted
from campaigns.views.journal import entry_to_correct
from rulebook.pw.character import Character, Fate
from rulebook.pw.hazards import Hazard
from rulebook.pw.switches import Switches
from sheets.models import in_order, party_of
from sheets.night.attendance import away_tonight
from sheets.pw.forms.figures import TimeForm
from sheets.pw.forms.hazards import HazardForm
from sheets.pw.views.access import gm_of
from sheets.pw.world_actions import Expose, PassTime


def hazard_dialog(
    request: Request,
    seat: Seat,
    sheets: Mapping[str, Character],
    action: Callable[[list[str], Hazard], Action],
    chosen: list[str],
    correcting: tuple[Entry, Hazard] | None = None,
) -> HttpResponse:
    """A GET with the form's own fields previews the odds. Fights use it too."""
    entry, old = correcting or (None, None)
    previewed = request.GET if "danger" in request.GET else None
    form = HazardForm(posted(request) or previewed, sheets, chosen, old)
    if request.method == "POST" and form.is_valid():
        wanted = action(list(dict.fromkeys(form.cleaned_data["victims"])), form.hazard())
        return act(request, seat, wanted, then=ShowResult(request, seat), correcting=entry)
    odds = form.odds(seat.campaign.rules(Switches)) if sees_odds(seat) else []
    submit = _("Correct, with the same dice") if entry else _("Let it happen")
    return dialog(request, form, _("Hazard"), submit, "sheets/pw/hazard.html", odds=odds)


def _party(seat: Seat) -> dict[UUID, Character]:
    return {row.id: row.read(Character) for row in in_order(party_of(seat.campaign))}


def _living(seat: Seat) -> dict[UUID, Character]:
    return {
        k: member for k, member in _party(seat).items() if member.condition.fate is not Fate.DEAD
    }


def _expose(victims: list[str], hazard: Hazard) -> Expose:
    return Expose(tuple(map(UUID, victims)), hazard)


def hazard(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    away = away_tonight(seat.campaign)
    sheets = {str(key): sheet for key, sheet in _living(seat).items() if key not in away}
    return hazard_dialog(request, seat, sheets, _expose, request.GET.getlist("victims"))


def correct_hazard(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, Expose)
    sheets = {str(key): sheet for key, sheet in _party(seat).items()}
    chosen = [str(victim) for victim in old.victims]
    return hazard_dialog(request, seat, sheets, _expose, chosen, (entry, old.hazard))


def pass_time(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    form = TimeForm(posted(request), _living(seat))
    if form.is_valid():
        action = PassTime(form.cleaned_data["days"], form.cleaned_data["hours"], form.cares())
        return act(request, seat, action, then=ShowResult(request, seat))
    title = _("Let time pass")
    return dialog(
        request, form, title, title, "sheets/pw/time.html", pending=pending_in(seat.campaign)
    )
