"""Forms for campaigns, seats and free rolls."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, LineField, TickField
from campaigns.games import Game, Option
from campaigns.models import Campaign, OddsFor, Role
from campaigns.phrases import sentence
from rulebook.codes import read_code
from rulebook.events import Refusal
from rulebook.schema import Json


class OptionsForm(Form):
    """Has a field for each of a game's options. One that is not sent keeps its value."""

    def add_options(self, options: Iterable[Option], current: Json) -> None:
        self.options = list(options)
        for option in self.options:
            self.fields[option.key] = ChipsField(
                option.label,
                [(str(value), words) for value, words in option.choices],
                initial=str(current.get(option.key, option.choices[0][0])),
                help_text=option.rule,
                required=False,
            )

    def switches(self) -> Json:
        return {
            option.key: value
            for option in self.options
            for value, _words in option.choices
            if str(value) == self.cleaned_data[option.key]
        }


class StartForm(OptionsForm):
    """What must be chosen before a campaign, or a character alone, can be made."""

    def __init__(self, data: Any, game: Game, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.add_options((option for option in game.options if option.at_start), {})
        self.worlds = game.worlds
        self.fields |= game.worlds.start_fields()

    def clean(self) -> None:
        if not self.errors:
            self.switches()

    def switches(self) -> Json:
        return self.worlds.start_switches(super().switches(), self.cleaned_data)


class NewCampaignForm(StartForm):
    name = LineField(_("The campaign's name"))
    gm_name = LineField(_("Your name"))


class SettingsForm(OptionsForm, EditForm):
    name = LineField(_("The campaign's name"))

    def __init__(self, data: Any, campaign: Campaign, game: Game) -> None:
        # Ids of its own, as dialogs over the page have a name field too.
        super().__init__(data, initial={"name": campaign.name}, auto_id="settings_%s")
        # What is chosen at the start is changed on a page of its own, but is taken if it is sent.
        options = (o for o in game.options if not o.at_start or o.key in self.data)
        self.add_options(options, campaign.switches)
        self.intro = game.worlds.intro(campaign)
        self.fields["odds_for"] = ChipsField(
            _("Who sees the odds before a roll"),
            [
                (OddsFor.NOT_AGAINST_FOES.value, _("Everybody, but against foes only the GM")),
                (OddsFor.EVERYBODY.value, _("Everybody")),
                (OddsFor.GM.value, _("Only the GM")),
                (OddsFor.NOBODY.value, _("Nobody")),
            ],
            initial=campaign.odds_for,
            help_text=_("Odds against a foe give its figures away."),
            required=False,
        )
        if campaign.solo:
            del self.fields["name"]


class JoinForm(Form):
    name = LineField(_("Your name"), placeholder=_("Yours, not your character's"))


class PaperSeatForm(Form):
    name = LineField(_("The player's name"))


class SeatForm(EditForm):
    name = LineField(_("Name"))
    role = ChipsField(_("Role"), [(Role.PLAYER, _("Player")), (Role.GM, _("GM"))])


class UndoForm(Form):
    entry = forms.IntegerField(min_value=1, max_value=2**31 - 1)


class FreeRollForm(Form):
    code = LineField(
        _("Die code"),
        initial="2T",
        help_text=_("Such as 2T+3, 1T6+1T4, T100 or 4T6kh3, which keeps the 3 highest."),
    )
    note = LineField(_("What for"), required=False)
    secret = TickField(_("In secret"))

    def clean_code(self) -> str:
        try:
            return str(read_code(self.cleaned_data["code"]))
        except Refusal as refusal:
            raise forms.ValidationError(sentence(refusal.reason)) from None
