"""Wounding and treating a part of the body, and letting time pass."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar
from uuid import UUID

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, TickField, set_choices
from campaigns.phrases import Words
from rulebook.d6 import aid
from rulebook.d6.aid import Aim, Treatment, Word
from rulebook.d6.body import Part
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import Code
from rulebook.d6.pools import MAX_POINTS_ON_A_ROLL
from rulebook.d6.recovery import DAY, Pace
from rulebook.d6.switches import Switches
from sheets.d6.actions import Treat
from sheets.d6.deeds import Aid, Hurt
from sheets.d6.forms.checks import EffortForm
from sheets.d6.forms.fields import CodeField
from sheets.d6.parts import ladder_name
from sheets.d6.states import duration
from sheets.models import Character

STRANGER = "stranger"
_SPANS = (10, 30, 60, 120, 480, *(days * DAY for days in (1, 3, 7, 14, 35)))
AIMS: dict[Aim, Words] = {
    Aim.STABILISE: _("Stabilise"),
    Aim.STAUNCH: _("Stop the bleeding"),
    Aim.WAKE: _("Wake"),
    Aim.HEAL: _("Heal one step"),
}
WORDS: dict[Word, Words] = {
    Word.CONFIRM: _("Confirm the death"),
    Word.SPARE: _("Let them live"),
    Word.PHYSICIAN: _("A physician has helped"),
    Word.BLEED: _("It bleeds"),
    Word.STAUNCH: _("The bleeding stops"),
    Word.WAKE: _("Wakes up"),
}


class HurtForm(Form):
    damage = CodeField(_("Damage"), required=False, placeholder="4T+1")
    margin = NumberField(_("Or: beat Tålighet by"), -99, 999, required=False)
    cause = LineField(_("From what?"), required=False, placeholder=_("A fall, a trap, poison"))
    points = NumberField(_("Points on Tålighet"), 0, MAX_POINTS_ON_A_ROLL, 0)
    fate = TickField(_("Fate point on Tålighet"))
    blunt = TickField(_("Blunt"))
    piercing = TickField(_("Armour does not help"))
    rules: ClassVar = {"damage": "D6-6", "margin": "D6-7", "points": "D6-3"}

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and (given["damage"] is None) == (given["margin"] is None):
            self.add_error(
                "damage", gettext("Fill in one of the two: a die code such as 4T+1, or a figure.")
            )
        if not self.errors and (given["points"] or given["fate"]) and given["damage"] is None:
            self.add_error("points", gettext("Points go on a roll, so give the damage as a code."))

    def deed(self, part: Part | None) -> Hurt:
        given = self.cleaned_data
        damage = given["damage"] or Code()
        same = {name: given[name] for name in ("margin", "blunt", "cause", "points", "fate")}
        return Hurt(part, damage, armour_helps=not given["piercing"], **same)


class AidForm(Form):
    treatment = ChipsField(_("What?"))
    helper = ChipsField(_("Who helps?"))
    code = CodeField(_("Their Första hjälpen"), required=False, placeholder="4T")
    rules: ClassVar = {"code": "D6-18"}

    def __init__(
        self,
        data: Any,
        sheet: Sheet,
        part: Part | None,
        party: Sequence[Character],
        rules: Switches,
    ) -> None:
        needed = [
            treatment
            for treatment in aid.treatments(sheet)
            if not part or treatment.part is part.ladder
        ]
        self.needed = {f"{treatment.aim} {treatment.part}": treatment for treatment in needed}
        # Healing can wait, so it is then shown after new harm.
        self.urgent = any(treatment.aim is not Aim.HEAL for treatment in needed)
        awake = (row for row in party if row.value.awake and aid.usual_effort(row.value).limbs)
        pools = {row: aid.aid_pool(row.value, aid.usual_effort(row.value)).code for row in awake}
        best_first = sorted(pools, key=lambda row: -pools[row].size)
        helpers = [(str(row.id), f"{row.title} {pools[row]}") for row in best_first]
        helpers.append((STRANGER, gettext("Somebody else")))
        initial = {"treatment": next(iter(self.needed), ""), "helper": helpers[0][0]}
        super().__init__(data, initial=initial, auto_id="aid_%s")
        labels = [
            (key, _label(sheet, treatment, part, rules)) for key, treatment in self.needed.items()
        ]
        set_choices(self, "treatment", labels)
        set_choices(self, "helper", helpers)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and given["helper"] == STRANGER and not given["code"]:
            self.add_error("code", gettext("Write a die code such as 3T+1, or +2 for pips alone."))

    def deed(self) -> Aid:
        given = self.cleaned_data
        treatment = self.needed[given["treatment"]]
        if given["helper"] == STRANGER:
            return Aid(treatment, code=given["code"], stranger=gettext("Somebody"))
        return Aid(treatment, UUID(given["helper"]))


class TreatForm(EffortForm):
    """What a helper could do for anybody in the party, the friends first."""

    treatment = ChipsField(_("What?"))

    def __init__(
        self, data: Any, helper: Character, party: Sequence[Character], rules: Switches
    ) -> None:
        self.healer = helper
        self.needed = {
            f"{patient.id} {treatment.aim} {treatment.part}": (patient, treatment)
            for patient in sorted(party, key=lambda patient: patient.id == helper.id)
            for treatment in aid.treatments(patient.value)
        }
        urgent = (key for key, (_who, need) in self.needed.items() if need.aim is not Aim.HEAL)
        super().__init__(data, initial={"treatment": next(urgent, next(iter(self.needed), ""))})
        labels = [
            (key, f"{patient.title} · {_label(patient.value, treatment, None, rules)}")
            for key, (patient, treatment) in self.needed.items()
        ]
        set_choices(self, "treatment", labels)
        self.keep_what_applies(helper.value, aid.usual_effort(helper.value))

    def action(self) -> Treat:
        """With the choices that the form opens with, as long as it is not valid."""
        effort, key = aid.usual_effort(self.healer.value), self.initial["treatment"]
        if self.is_valid():
            effort, key = replace(self.effort(), limbs=effort.limbs), self.cleaned_data["treatment"]
        patient, treatment = self.needed[key]
        return Treat(self.healer.id, patient.id, treatment, effort)


def _label(sheet: Sheet, treatment: Treatment, shown: Part | None, rules: Switches) -> str:
    label = f"{AIMS[treatment.aim]} ({aid.difficulty(sheet, treatment, rules)})"
    if shown or treatment.aim in (Aim.STABILISE, Aim.WAKE):
        return label
    return f"{ladder_name(treatment.part)}: {label}"


class WordForm(Form):
    word = forms.TypedChoiceField(choices=[(word, word) for word in Word], coerce=Word)


class RoundForm(Form):
    seen = forms.IntegerField(min_value=0)


class TimeForm(Form):
    minutes = ChipsField(
        _("How long?"),
        [(span, lazy(duration, str)(span)) for span in _SPANS],
        initial=10,
    )
    pace = ChipsField(
        _("The wounded"),
        [
            (Pace.RESTING.value, pgettext_lazy("the wounded", "Rest")),
            (Pace.ACTIVE.value, _("Travel or work: −1T")),
            (Pace.CAREFUL.value, _("Rest twice as long for each roll: +1T")),
        ],
        initial=Pace.RESTING.value,
        required=False,
    )
