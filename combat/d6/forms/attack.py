"""The choices of a turn. templates/combat/d6/turn.html draws the fields itself, for speed."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, TickField, set_choices
from campaigns.models import Seat
from rulebook.d6 import aid, attacks, pools
from rulebook.d6.aid import Aim, Treatment
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Battle, Fighter, Range
from rulebook.d6.body import ARMS, LIMBS, Part
from rulebook.d6.pools import Effort
from rulebook.schema import LINE_LENGTH
from sheets.d6.forms.checks import EffortForm
from sheets.d6.parts import NAMES

MAX_MODIFIER = 50
GRIPS = {limb.value: (limb,) for limb in LIMBS} | {"both": ARMS}


def targets_for(seat: Seat, battle: Battle, attacker: Fighter) -> list[Fighter]:
    others = (fighter for fighter in battle.in_order if fighter.id != attacker.id)
    return [other for other in others if seat.is_gm or not other.state.hidden]


class TurnForm(Form):
    """The round, the combatant and its action that the page showed."""

    seen = forms.RegexField(r"^[0-9]{1,6} [0-9a-f-]{36} [0-9]{1,2}\Z")
    note = LineField("", LINE_LENGTH, required=False)

    def turn(self) -> tuple[int, str, int]:
        number, acting, used = self.cleaned_data["seen"].split()
        return int(number), acting, int(used)


class ModifierForm(Form):
    modifier = NumberField(_("Difficulty, more or less"), -MAX_MODIFIER, MAX_MODIFIER, 0)


class AttackForm(ModifierForm, EffortForm):
    target = ChipsField(_("Target"), error_messages={"required": _("Pick a target first.")})
    weapon = ChipsField(_("Weapon"))
    part = ChipsField(
        _("Aim"),
        [("", _("Anywhere")), *((part.value, NAMES[part]) for part in Part)],
        required=False,
    )
    damage_points = NumberField(_("Points on the damage"), 0, pools.MAX_POINTS_ON_A_ROLL, 0)
    damage_fate = TickField(_("Fate point on the damage: double one's strength"))
    picked = TickField(_("The GM picks the part, so no +5"))
    range = ChipsField(
        _("Range"),
        [
            (Range.POINT_BLANK.value, _("Point blank −5")),
            (Range.SHORT.value, _("Short range")),
            (Range.MEDIUM.value, _("Medium +5")),
            (Range.LONG.value, _("Long +10")),
        ],
        required=False,
    )
    grip = forms.ChoiceField(
        choices=[(key, key) for key in GRIPS], required=False, widget=forms.HiddenInput
    )
    rules = EffortForm.rules | {"part": "D6-13", "range": "D6-5", "damage_points": "D6-3"}

    def __init__(
        self, data: Any, seat: Seat, battle: Battle, attacker: Fighter, old: Strike | None = None
    ) -> None:
        initial = asdict(old) | asdict(old.effort) | {"part": old.part or ""} if old else {}
        super().__init__(data, initial=initial)
        self.sheet, self.old = attacker.sheet, old
        places = pools.weapon_places(self.sheet)
        set_choices(self, "weapon", [(at, pools.weapon_at(self.sheet, at).name) for at in places])
        targets = targets_for(seat, battle, attacker)
        set_choices(self, "target", [(candidate.id, candidate.sheet.name) for candidate in targets])
        casts = [str(at) for at in places if attacks.harmless(self.sheet, Strike("", at))]
        self.fields["target"].required = self.data.get("weapon") not in casts
        if not seat.is_gm:
            del self.fields["picked"], self.fields["modifier"]

    def strike(self) -> Strike:
        """The attack from the valid fields, so that an unfinished form can be previewed."""
        given = self.cleaned_data
        weapon = int(given.get("weapon", 0))
        limbs = GRIPS.get(given.get("grip", "")) or attacks.grip(self.sheet, weapon)
        if self.old and self.old.weapon == weapon:
            limbs = self.old.effort.limbs
        if limbs is None:
            limbs = pools.weapon_at(self.sheet, weapon).limbs
        return Strike(
            given.get("target", ""),
            weapon,
            replace(self.effort(), limbs=limbs),
            Part(given["part"]) if given.get("part") else None,
            given.get("picked", False),
            Range(given.get("range") or Range.SHORT),
            given.get("modifier", 0),
            given.get("damage_points", 0),
            given.get("damage_fate", False),
        )


class FirstAidForm(EffortForm):
    aid = forms.RegexField(rf"^\S{{36}} (stabilise|staunch|wake) ({'|'.join(Part)})\Z")

    def choices(self, helper: Fighter | None) -> tuple[str, Treatment, Effort]:
        patient, aim, part = self.cleaned_data["aid"].split()
        limbs = aid.usual_effort(helper.sheet).limbs if helper else ()
        return patient, Treatment(Aim(aim), Part(part)), replace(self.effort(), limbs=limbs)
