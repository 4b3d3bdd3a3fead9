"""Giving first aid from one's own sheet, and correcting that roll."""

from dataclasses import asdict, replace
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.dice.odds import sees_odds
from campaigns.phrases import sentence
from campaigns.replies import ShowResult, act, dialog, message, posted
from campaigns.views.journal import entry_to_correct
from rulebook.d6 import aid, odds
from rulebook.d6.checks import exert
from rulebook.d6.switches import Switches
from rulebook.d6.tables import FIRST_AID
from rulebook.events import Refusal
from sheets.d6.actions import Treat
from sheets.d6.display import pool_html
from sheets.d6.forms.body import TreatForm
from sheets.d6.forms.checks import EffortForm
from sheets.d6.views.access import opened
from sheets.models import in_order, party_of


def treat(request: Request, character_id: UUID) -> HttpResponse:
    """A GET with the form's own fields previews the roll."""
    seat, helper, sheet = opened(request, character_id)
    party, switches = in_order(party_of(seat.campaign)), seat.campaign.rules(Switches)
    form = TreatForm(posted(request) or request.GET or None, helper, party, switches)
    title = f"{helper.title}: {FIRST_AID}"
    if not form.needed:
        return message(request, title, _("Nobody in the party needs first aid."))
    action = form.action()
    if request.method == "POST" and form.is_valid():
        return act(request, seat, action, then=ShowResult(request, seat))
    pool, chance, fault = aid.aid_pool(sheet, action.effort), None, ""
    patient = next(row.value for row in party if row.id == action.patient)
    try:
        aid.check_able(sheet, helper.who)
        exert(sheet, helper.who, action.effort)
        if sees_odds(seat):
            needed = aid.difficulty(patient, action.treatment, switches)
            chance = odds.success(pool, needed, switches.wild)
    except Refusal as refusal:
        fault = sentence(refusal.reason)
    context = {"pool": pool_html(pool), "chance": chance, "fault": fault}
    return dialog(request, form, title, _("Give first aid"), "sheets/d6/treat.html", **context)


def correct_treat(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, Treat)
    form = EffortForm(posted(request), initial=asdict(old.effort))
    if form.is_valid():
        action = replace(old, effort=replace(form.effort(), limbs=old.effort.limbs))
        return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))
