"""Asking the players for a check."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in
from campaigns.forms.fields import ChipsField, Form, LineField, set_choices
from campaigns.models import Campaign
from campaigns.replies import act, dialog, posted
from sheets.asking import AskForCheck, CloseQuestion, Question
from sheets.models import in_order, party_of
from sheets.registry import SYSTEMS


class TickChips(forms.CheckboxSelectMultiple):
    template_name = "paper/chips.html"


class QuestionForm(Form):
    characters = forms.MultipleChoiceField(
        label=_("Who rolls?"), widget=TickChips, error_messages={"required": _("Pick somebody.")}
    )
    check = ChipsField(_("What do they roll?"))
    difficulty = ChipsField(_("Difficulty"), required=False, initial="")
    note = LineField(_("What for"), required=False)

    def __init__(self, data: Any, campaign: Campaign) -> None:
        system, party = SYSTEMS[campaign.system], in_order(party_of(campaign))
        living = [
            str(character.id) for character in party if not system.summary(character.value).dead
        ]
        super().__init__(data, initial={"characters": living})
        set_choices(
            self, "characters", ((str(character.id), character.title) for character in party)
        )
        set_choices(self, "check", system.checks([character.value for character in party]))
        difficulties = system.difficulties(system.switches(campaign))
        set_choices(self, "difficulty", [("", _("Said aloud")), *difficulties])

    def question(self) -> Question:
        given = self.cleaned_data
        characters = tuple(map(UUID, given["characters"]))
        return Question(characters, given["check"], given["difficulty"], given["note"])


def ask(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    form = QuestionForm(posted(request), seat.campaign)
    if form.is_valid():
        return act(request, seat, AskForCheck(form.question()))
    return dialog(request, form, _("Ask for a check"), _("Ask"))


@require_POST
def close(request: Request, campaign_id: UUID) -> HttpResponse:
    return act(request, gm_seat_in(request, campaign_id), CloseQuestion())
