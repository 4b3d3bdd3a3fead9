"""Forms about characters that are the same in every game."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, LineField, TextField, set_choices
from campaigns.models import Campaign
from rulebook.text import swedish_order
from sheets.models import Character

MAX_CHANGE = 999


def seat_choices(campaign: Campaign) -> list[tuple[str, str]]:
    seats = sorted(campaign.seats.filter(removed=False), key=lambda seat: swedish_order(seat.name))
    return [(str(seat.id), seat.name) for seat in seats]


class ChangeForm(Form):
    """A tap on a track of boxes: how many were ticked, or cleared if it is negative."""

    change = forms.IntegerField(min_value=-MAX_CHANGE, max_value=MAX_CHANGE)


class OwnerForm(Form):
    seat = ChipsField(_("Whose character is it?"), required=False)
    paper_player = LineField(_("Or a new player, who plays on paper"), required=False)

    def __init__(self, data: Any, campaign: Campaign, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        set_choices(self, "seat", seat_choices(campaign))


class GiveForm(EditForm):
    seat = ChipsField(_("Played by"))

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, initial={"seat": str(character.seat_id)})
        set_choices(self, "seat", seat_choices(character.campaign))


class CopyForm(Form):
    name = LineField(_("The copy's name"))


class SendBackForm(Form):
    comment = TextField(_("What should be changed?"), required=True)


class BringForm(Form):
    character = forms.UUIDField()


class NightForm(Form):
    night = forms.IntegerField(min_value=0, widget=forms.HiddenInput)


class EndNightForm(NightForm):
    present = forms.MultipleChoiceField(required=False)
