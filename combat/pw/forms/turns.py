"""Forms for a turn that is not a single attack, and for group attacks."""

import re
from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, set_choices
from combat.pw.turn_actions import Deed, GangUp, PlayGroup
from rulebook.pw.battle import Battle, Fighter
from rulebook.pw.character import NO_WEAPON
from rulebook.pw.strike import Strike
from rulebook.pw.turns import Amendment
from rulebook.schema import LINE_LENGTH
from sheets.pw.forms.checks import modifier_field
from sheets.pw.forms.fields import TicksField


class TurnForm(Form):
    """The turn that the page showed."""

    round = forms.IntegerField(min_value=0)
    acting = forms.UUIDField()

    def seen(self) -> tuple[int, str]:
        return self.cleaned_data["round"], str(self.cleaned_data["acting"])


class TurnNoteForm(Form):
    note = LineField(
        _("Something else"), LINE_LENGTH, required=False, placeholder=_("What? (optional)")
    )


class DeedForm(Form):
    """A button sends its deed, and after a colon the place or the combatant that it is about."""

    deed = forms.RegexField(rf"^({'|'.join(Deed)})(:[-0-9a-f]{{1,36}})?$")

    def chosen(self) -> tuple[Deed, int, str]:
        deed, _colon, about = self.cleaned_data["deed"].partition(":")
        if re.fullmatch(r"-?[0-9]{1,3}", about):
            return Deed(deed), int(about), ""
        return Deed(deed), NO_WEAPON, about


class GangForm(Form):
    round = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    attackers = TicksField(_("All of these"), error_messages={"required": _("Pick at least one.")})
    target = ChipsField(_("Attack that one"), error_messages={"required": _("Pick a target.")})

    def __init__(self, data: Any, battle: Battle) -> None:
        standing = [fighter for fighter in battle.in_order if fighter.sheet.stands]
        theirs = [fighter for fighter in standing if not fighter.player and fighter.sheet.can_act]
        waiting = [
            fighter
            for fighter in theirs
            if fighter.id not in battle.fight.turns.done and not fighter.state.hidden
        ]
        first = waiting[0].state if waiting else None
        alike = [
            fighter.id
            for fighter in waiting
            if first and (fighter.state.group, fighter.state.side) == (first.group, first.side)
        ]
        super().__init__(data, initial={"round": battle.fight.turns.round, "attackers": alike})
        set_choices(self, "attackers", ((fighter.id, fighter.sheet.name) for fighter in theirs))
        party_first = sorted(standing, key=lambda fighter: not fighter.player)
        set_choices(self, "target", ((fighter.id, fighter.sheet.name) for fighter in party_first))

    def clean(self) -> None:
        if self.cleaned_data.get("target") in self.cleaned_data.get("attackers", ()):
            self.add_error("target", _("Pick somebody else as the target."))


class FlightCorrectionForm(Form):
    modifier = modifier_field(_("Modifier for the one who flees"))


class GroupCorrectionForm(Form):
    """One attacker's part of a group's action. A field that is not sent stays as it was."""

    attacker = forms.ChoiceField(widget=forms.HiddenInput)
    target = forms.ChoiceField(label=_("Target"), required=False)
    modifier = modifier_field(_("Attack modifier"))
    defence_modifier = modifier_field(_("Defence modifier"))

    def __init__(
        self, data: Any, battle: Battle, attacker: Fighter, old: PlayGroup | GangUp
    ) -> None:
        strike = old.chosen.get(attacker.id, Strike(""))
        made = Amendment("", strike.modifier, strike.defence_modifier)
        self.start = old.amendments.get(attacker.id, made)
        super().__init__(data, initial=asdict(self.start) | {"attacker": attacker.id})
        set_choices(self, "attacker", [(attacker.id, attacker.sheet.name)])
        others = [(other.id, other.sheet.name) for other in battle.in_order if other != attacker]
        set_choices(self, "target", [("", _("The same")), *others])

    def amendment(self) -> Amendment:
        sent = {name: self.cleaned_data[name] for name in asdict(self.start) if name in self.data}
        return replace(self.start, **sent)
