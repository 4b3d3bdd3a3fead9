"""Making a check, and correcting one."""

from dataclasses import replace
from fractions import Fraction
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.dice.odds import sees_odds
from campaigns.models import Entry
from campaigns.replies import ShowResult, act, dialog, posted
from campaigns.views.journal import entry_to_correct
from rulebook.pw import chances
from rulebook.pw.character import Attribute
from rulebook.pw.checks import Check, Grade, check_pool
from sheets.asking import opponent_asked
from sheets.models import Character
from sheets.pw.actions import MakeCheck
from sheets.pw.forms.checks import CheckForm
from sheets.pw.questions import helped_by, opposition_of
from sheets.pw.views.access import Opened, opened
from sheets.views.asking import answers_questions


def _check(
    request: Request, at: Opened, start: MakeCheck, correcting: Entry | None
) -> HttpResponse:
    """A GET with the form's own fields previews the roll."""
    previewed = request.GET if request.GET.keys() & {"grade", "modifier"} else None
    form = CheckForm(posted(request) or previewed, at.seat, at.character, start)
    action = form.action() if form.is_valid() else start
    if request.method == "POST" and form.is_valid():
        then = ShowResult(request, at.seat)
        return act(request, at.seat, action, then=then, correcting=correcting)
    return dialog(
        request,
        form,
        f"{at.character.title}: {start.check.attribute.label}",
        _("Correct, with the same dice") if correcting else _("Roll"),
        "sheets/pw/check.html",
        pool=check_pool(at.sheet, action.check, at.switches),
        correcting=correcting,
        **_odds(at, action),
    )


def _odds(at: Opened, action: MakeCheck) -> dict[str, Fraction]:
    """The odds to show. Against anybody with a sheet they are hidden, as against a foe."""
    other = action.opposition and (action.opposition.character or action.opposition.veiled)
    if not sees_odds(at.seat, against_foe=bool(other)):
        return {}
    party = Character.objects.filter(campaign=at.seat.campaign)
    against = action.resistance(at.switches, lambda key: get_object_or_404(party, id=key)).pool

    def chance(check: Check) -> Fraction:
        return chances.to_beat(check_pool(at.sheet, check, at.switches), against)

    odds = {"chance": chance(action.check)}
    if at.sheet.et_uses and not action.check.et:
        odds["with_et"] = chance(replace(action.check, et=True))
    return odds


@answers_questions
def check(request: Request, character_id: UUID, attribute: str) -> HttpResponse:
    at = opened(request, character_id)
    if attribute not in tuple(Attribute):
        raise Http404
    asked = (grade for grade in Grade if str(grade.value) == request.GET.get("asked"))
    grade, rolled = next(asked, Grade.NORMALT), at.switches.rolled_difficulty
    wanted = Check(Attribute(attribute), helped_by(at.sheet, request.GET.get("helped_by", "")))
    other = opponent_asked(request, at.seat.campaign, character_id)
    start = MakeCheck(character_id, wanted, grade, rolled, opposition_of(other) if other else None)
    return _check(request, at, start, None)


def correct_check(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, MakeCheck)
    at = opened(request, old.character)
    if at.seat.campaign_id != campaign_id:
        raise Http404
    return _check(request, at, old, entry)
