"""The forms of a game night: who is away, and its title and recap."""

from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import LineField, TextField, chip, set_choices
from campaigns.models import Campaign
from rulebook.nights import NightRecord
from sheets.forms import NightForm
from sheets.models import in_order, party_of
from sheets.night.attendance import away_tonight


class TickChips(forms.CheckboxSelectMultiple):
    template_name = "paper/chips.html"


class StartNightForm(NightForm):
    away = forms.MultipleChoiceField(
        label=_("Is anybody away?"),
        help_text=_("They are left out of checks, fights and rewards."),
        widget=TickChips,
        required=False,
    )
    # Tells "nobody is away" from a start that did not ask.
    asked = forms.BooleanField(widget=forms.HiddenInput, required=False, initial=True)

    def __init__(self, data: Any, campaign: Campaign) -> None:
        away = sorted(map(str, away_tonight(campaign)))
        super().__init__(data, initial={"night": campaign.night, "away": away})
        party = in_order(party_of(campaign))
        set_choices(self, "away", ((str(row.id), chip(row.title, row.seat.name)) for row in party))

    def absent(self) -> tuple[UUID, ...]:
        return tuple(map(UUID, self.cleaned_data["away"]))


class AwayForm(StartNightForm, EditForm):
    """For somebody who comes late or leaves early."""

    taken_as_sent = ("night", "asked")


def recap_fields() -> dict[str, forms.Field]:
    help_text = _("Everybody can read it, and the next night opens with it.")
    recap = TextField(_("What happened?"), help_text=help_text)
    recap.widget.attrs["rows"] = 5
    return {"title": LineField(_("The night's title"), required=False), "recap": recap}


class RecapForm(EditForm):
    def __init__(self, data: Any, record: NightRecord) -> None:
        super().__init__(data, initial={"title": record.title, "recap": record.recap})
        self.fields |= recap_fields()
