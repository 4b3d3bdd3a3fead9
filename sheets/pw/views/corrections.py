"""Correcting a roll that has no choices of its own, with a modifier and the same dice."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.replies import act, dialog, posted
from campaigns.views.journal import entry_to_correct
from sheets.pw.forms.checks import ModifierForm


def with_modifier(
    request: Request, campaign_id: UUID, number: int, kind: type[Any], label: str = ""
) -> HttpResponse:
    """`kind` is an action with a `modifier`."""
    seat, entry, old = entry_to_correct(request, campaign_id, number, kind)
    form = ModifierForm(posted(request), initial={"modifier": old.modifier})
    if label:
        form.fields["modifier"].label = label
    if form.is_valid():
        return act(request, seat, replace(old, **form.cleaned_data), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))
