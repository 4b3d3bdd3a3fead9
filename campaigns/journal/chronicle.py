"""The journal's page: the notes that the GM writes in it, and its filters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action, Work
from campaigns.forms.fields import Form, TextField, TickField, set_choices
from campaigns.models import Seat
from rulebook.events import event


@dataclass(frozen=True)
class WriteNote(Action, key="note"):
    text: str
    secret: bool = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.say(event("chronicle.note", text=self.text, secret=self.secret))


class NoteForm(Form):
    text = TextField(_("What happened?"), required=True)
    secret = TickField(_("Only the GM sees this"))


@dataclass(frozen=True)
class Cast:
    """Whom the journal can be filtered by. An app that knows the characters registers it."""

    names: Callable[[Seat], list[tuple[str, str]]]


_CAST: list[Cast] = []
_STORY = ("note", "night.start", "night.end", "fight.end")


def register_cast(cast: Cast) -> None:
    _CAST[:] = [cast]


class ChronicleForm(Form):
    """Reads the page's query. A value that makes no sense filters nothing."""

    night = forms.ChoiceField(label=_("Game night"), required=False)
    character = forms.ChoiceField(label=_("Character"), required=False)
    story = TickField(_("Only notes and summaries"))
    edits = TickField(_("Edits to sheets too"))
    before = forms.IntegerField(min_value=1, max_value=2**31 - 1, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        nights = [(number, str(number)) for number in range(seat.campaign.night, 0, -1)]
        set_choices(self, "night", [("", _("All")), *nights])
        set_choices(self, "character", [("", _("Everybody")), *_CAST[0].names(seat)])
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
