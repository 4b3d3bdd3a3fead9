"""The choices of a turn."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.fields import ChipsField, Form, LineField, TickField, set_choices
from campaigns.models import Seat
from rulebook.pw.battle import Battle, Fighter
from rulebook.pw.character import NO_WEAPON
from rulebook.pw.gear import UNARMED
from rulebook.pw.strike import Strike
from rulebook.pw.turns import usual_strike
from rulebook.schema import LINE_LENGTH
from rulebook.text import swedish_order
from sheets.pw.forms.checks import et_label, modifier_field
from sheets.pw.forms.knowhow import KnowhowForm
from sheets.pw.states import state_of

_FLAGS = ("et", "unaware", "modifier", "defence_modifier", "creative", "predictable")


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


def targets_for(seat: Seat, battle: Battle, attacker: Fighter) -> list[Fighter]:
    others = (each for each in battle.fighters.values() if each.id != attacker.id)
    seen = (each for each in others if seat.is_gm or not each.state.hidden)
    return sorted(seen, key=lambda each: swedish_order(each.sheet.name))


class AttackForm(KnowhowForm):
    target = ChipsField(_("Target"), error_messages={"required": _("Pick a target.")})
    weapon = ChipsField(_("Weapon"), required=False)
    et = TickField()
    unaware = TickField(_("The target is unaware (+2)"))
    modifier = modifier_field(_("Attack modifier"))
    defence_modifier = modifier_field(_("Defence modifier"))
    creative = TickField("Kreativt")
    predictable = TickField("Förutsägbart")

    def __init__(
        self,
        data: Any,
        seat: Seat,
        battle: Battle,
        attacker: Fighter,
        start: Strike,
        *,
        correcting: bool = False,
    ) -> None:
        initial = {name: getattr(start, name) for name in ("target", "weapon", *_FLAGS)}
        super().__init__(data, initial=initial, auto_id="id_%s" if correcting else "turn_%s")
        sheet = self.sheet = attacker.sheet
        self.start = start
        self.add_knowhow(sheet, battle.switches, start.knowhow)
        targets = targets_for(seat, battle, attacker)
        # Friends and the fallen can be attacked too, but are folded away.
        self.usual_targets = {
            each.id
            for each in targets
            if attacker.opposes(each) and (each.sheet.can_act or each.id == start.target)
        }
        set_choices(self, "target", ((each.id, _chip(each, seat)) for each in targets))
        weapons = [
            (place, each.name) for place, each in enumerate(sheet.weapons) if not each.ranged
        ]
        fists = (
            []
            if any(name == UNARMED.name for _place, name in weapons)
            else [(NO_WEAPON, _("Unarmed"))]
        )
        set_choices(self, "weapon", weapons + fists)
        self.fields["et"].label = et_label(sheet)
        if not (sheet.et_uses or start.et or (data and "et" in data)):
            del self.fields["et"]
        if not seat.is_gm:
            del self.fields["defence_modifier"]
        if not correcting:
            del self.fields["creative"], self.fields["predictable"]

    def target_chips(self) -> tuple[list[Any], list[Any]]:
        chips = list(self["target"])
        usual = [chip for chip in chips if chip.data["value"] in self.usual_targets]
        return usual, [chip for chip in chips if chip.data["value"] not in self.usual_targets]

    def strike(self) -> Strike:
        """What has been chosen so far, also while the form lacks a target."""
        given = self.cleaned_data
        weapon = int(given.get("weapon") or self.start.weapon)
        same = weapon == self.start.weapon
        remembered = self.start.knowhow if same else self.sheet.weapon(weapon).knowhow
        knowhow = self.knowhow() if given.get("identity") else remembered
        flags = {name: given[name] for name in _FLAGS if name in given}
        return Strike(given.get("target", ""), weapon, knowhow, **flags)


def _chip(target: Fighter, seat: Seat) -> str:
    state = state_of(target.sheet, figures=seat.is_gm or target.player)
    return format_html("{} <small>{}</small>", target.sheet.name, state.word)


class GroupCorrectionForm(Form):
    attacker = ChipsField(_("Whose attack?"))
    target = forms.ChoiceField(label=_("Target"), required=False)
    modifier = modifier_field(_("Attack modifier"))
    defence_modifier = modifier_field(_("Defence modifier"))

    def __init__(self, data: Any, battle: Battle, attackers: list[Fighter]) -> None:
        super().__init__(data, initial={"attacker": attackers[0].id})
        set_choices(self, "attacker", ((each.id, each.sheet.name) for each in attackers))
        everybody = [(each.id, each.sheet.name) for each in battle.in_order]
        set_choices(self, "target", [("", _("The same")), *everybody])
        self.battle = battle

    def chosen(self, before: dict[str, Strike]) -> dict[str, Strike]:
        given = self.cleaned_data
        attacker = self.battle.fighters[given["attacker"]]
        old = before.get(attacker.id) or usual_strike(attacker, attacker.state.target or "")
        new = replace(
            old,
            target=given["target"] or old.target,
            modifier=given["modifier"],
            defence_modifier=given["defence_modifier"],
        )
        return before | {attacker.id: new}
