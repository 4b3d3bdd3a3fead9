"""The filters of the journal's page."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import Form, TickField, set_choices
from campaigns.models import Seat

Choices = Callable[[Seat], list[tuple[str, str]]]

_CHARACTERS: list[Choices] = []
_STORY = ("note", "night.start", "night.end", "fight.end")


def register_characters(choices: Choices) -> None:
    """The app that has the characters says which of them the journal can be filtered by."""
    _CHARACTERS[:] = [choices]


class FilterForm(Form):
    """Reads the page's query. An invalid value is ignored."""

    night = forms.ChoiceField(label=_("Game night"), required=False)
    character = forms.ChoiceField(label=_("Character"), required=False)
    story = TickField(_("Only notes and summaries"))
    edits = TickField(_("Edits to sheets too"))
    before = forms.IntegerField(min_value=1, max_value=2**31 - 1, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        nights = [(number, str(number)) for number in range(seat.campaign.night, 0, -1)]
        set_choices(self, "night", [("", _("All")), *nights])
        set_choices(self, "character", [("", _("Everybody")), *_CHARACTERS[0](seat)])
        self.is_valid()

    def where(self) -> Q:
        given = self.cleaned_data
        where = Q() if "edits" in self.data else Q(quiet=False)
        if "story" in self.data:
            where &= Q(action__in=_STORY)
        if given.get("night"):
            where &= Q(night=given["night"])
        if given.get("before"):
            where &= Q(number__lt=given["before"])
        return where

    def about(self) -> UUID | None:
        """The character whose entries are asked for."""
        character = self.cleaned_data.get("character")
        return UUID(character) if character else None
