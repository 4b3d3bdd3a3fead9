"""The dialogs of the default sheet: editing its figures, and making a check."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.forms.fields import ChipsField, Form
from campaigns.replies import ShowResult, act, dialog, posted
from sheets.actions import Fill
from sheets.checks import MakeCheck
from sheets.figures import FieldsForm
from sheets.opened import open_sheet
from sheets.registry import SYSTEMS


def figures(request: Request, character_id: UUID, game: str) -> HttpResponse:
    seat, character = open_sheet(request, character_id, game)
    form = FieldsForm(posted(request), SYSTEMS[game].figures, character.data)
    if form.is_valid():
        return act(request, seat, Fill(character_id, form.keys()))
    return dialog(request, form, character.title, _("Save"))


def check(request: Request, character_id: UUID, figure: str, game: str) -> HttpResponse:
    at, system = open_sheet(request, character_id, game), SYSTEMS[game]
    checks = dict(system.checks([at.sheet]))
    if figure not in checks:
        raise Http404
    form = Form(posted(request))
    if difficulties := system.difficulties(at.switches):
        asked = request.GET.get("difficulty") or difficulties[0][0]
        form.fields["difficulty"] = ChipsField(_("Difficulty"), difficulties, initial=asked)
    if form.is_valid():
        action = MakeCheck(character_id, figure, form.cleaned_data.get("difficulty", ""))
        return act(request, at.seat, action, then=ShowResult(request, at.seat))
    return dialog(request, form, checks[figure], _("Roll"))
