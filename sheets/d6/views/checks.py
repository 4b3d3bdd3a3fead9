"""Rolling a skill, an attribute or a weapon's skill, and correcting such a roll."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.dice.odds import sees_odds
from campaigns.models import Entry
from campaigns.paths import path_to
from campaigns.phrases import sentence
from campaigns.replies import ShowResult, act, dialog, posted
from campaigns.views.journal import entry_to_correct
from rulebook.d6 import odds, pools, spells, tables
from rulebook.d6.character import Attribute
from rulebook.d6.character import Character as Sheet
from rulebook.d6.checks import Check, check_pool, exert, name_of
from rulebook.d6.pools import Effort
from rulebook.d6.switches import Switches
from rulebook.events import Refusal
from rulebook.text import folded
from sheets.asking import opponent_asked
from sheets.d6.actions import AddPoint, MakeCheck
from sheets.d6.display import pool_html
from sheets.d6.forms.checks import CheckForm
from sheets.d6.questions import rival_of
from sheets.d6.views.access import opened
from sheets.views.asking import answers_questions


def _asked(request: Request, sheet: Sheet, switches: Switches) -> Check:
    """What the address names: `?weapon=0`, `?spell=0` or `?ability=Ducka`, and a `difficulty`."""
    asked = {**request.POST.dict(), **request.GET.dict()}
    difficulty = switches.difficulties.get(asked.get("difficulty", "normalt"))
    places = {str(at): at for at in range(len(sheet.weapons))}
    if (at := places.get(asked.get("weapon", ""))) is not None:
        return Check(weapon=at, effort=Effort(sheet.weapons[at].limbs), difficulty=difficulty)
    for at, spell in enumerate(sheet.spells):
        if str(at) == asked.get("spell"):
            return Check(weapon=spells.FIRST_SPELL + at, difficulty=spells.difficulty(sheet, spell))
    name = asked.get("ability", "")
    own = sheet.skill(name) or sheet.specialisation(name)
    if not (own or name in tuple(Attribute) or folded(name) in tables.skills()):
        raise Http404
    return Check(name, effort=Effort(pools.limbs_for(sheet, name)), difficulty=difficulty)


def _check(
    request: Request, character_id: UUID, old: MakeCheck | None = None, entry: Entry | None = None
) -> HttpResponse:
    """A GET with the form's own fields previews the roll."""
    seat, character, sheet = opened(request, character_id)
    if entry and entry.campaign_id != seat.campaign_id:
        raise Http404
    switches = seat.campaign.rules(Switches)
    start = old or MakeCheck(character_id, _asked(request, sheet, switches))
    if not old and (other := opponent_asked(request, seat.campaign, character_id)):
        start = replace(start, check=replace(start.check, difficulty=None, rival=rival_of(other)))
    data = posted(request) or (request.GET if "actions" in request.GET else None)
    form = CheckForm(data, seat, sheet, start)
    action = form.action() if form.is_valid() else start
    if request.method == "POST" and form.is_valid():
        return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)
    check, chance, fault = action.check, None, ""
    pool = check_pool(sheet, check)
    try:
        if not entry:
            exert(sheet, character.who, check.effort)
        if check.difficulty is not None and sees_odds(seat):
            chance = odds.success(pool, check.difficulty, switches.wild)
    except Refusal as refusal:
        fault = sentence(refusal.reason)
    title = f"{character.title}: {name_of(sheet, check)}"
    submit = _("Correct, with the same dice") if entry else _("Roll")
    context = {"pool": pool_html(pool), "chance": chance, "fault": fault, "correcting": entry}
    if folded(check.ability) == folded(tables.FIRST_AID) and not entry:
        context["treat_url"] = path_to("d6_treat", character_id)
    return dialog(request, form, title, submit, "sheets/d6/check.html", **context)


@answers_questions
def check(request: Request, character_id: UUID) -> HttpResponse:
    return _check(request, character_id)


@require_POST
def add_point(request: Request, character_id: UUID, number: int) -> HttpResponse:
    seat, _character, _sheet = opened(request, character_id)
    return act(request, seat, AddPoint(character_id, number), then=ShowResult(request, seat))


def correct_check(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, MakeCheck)
    return _check(request, old.character, old, entry)
