"""Making a check, and correcting one."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.replies import ShowResult, act, dialog, posted
from campaigns.views.journal import entry_to_correct
from rulebook.pw.character import Attribute
from rulebook.pw.checks import Check, check_pool
from sheets.pw.actions import MakeCheck
from sheets.pw.forms.checks import CheckForm
from sheets.pw.views.access import Opened, opened


def _check(
    request: Request, at: Opened, start: MakeCheck, correcting: Entry | None
) -> HttpResponse:
    """A GET with the form's own fields previews the roll."""
    form = CheckForm(posted(request) or request.GET or None, at.seat, at.character, start)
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
    )


def check(request: Request, character_id: UUID, attribute: str) -> HttpResponse:
    at = opened(request, character_id)
    if attribute not in tuple(Attribute):
        raise Http404
    start = MakeCheck(
        character_id, Check(Attribute(attribute)), rolled=at.switches.rolled_difficulty
    )
    return _check(request, at, start, None)


def correct_check(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, MakeCheck)
    at = opened(request, old.character)
    if at.seat.campaign_id != campaign_id:
        raise Http404
    return _check(request, at, old, entry)
