"""Forms for a sheet's figures, for experience and for what happens at 0 KP."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, TickField, chip
from campaigns.phrases import Words
from rulebook.pw.character import (
    MAX_ET,
    MAX_KP,
    MAX_LEVEL,
    MAX_LOAD,
    Attribute,
    Attributes,
    Care,
    Character,
)
from rulebook.pw.house_rules import Figures
from rulebook.schema import LINE_LENGTH
from sheets.pw.actions import FateStep
from sheets.pw.forms.checks import ATTRIBUTES


class FiguresForm(EditForm):
    fysik = NumberField(Attribute.FYSIK.label, 1, MAX_LEVEL)
    intelligens = NumberField(Attribute.INTELLIGENS.label, 1, MAX_LEVEL)
    motorik = NumberField(Attribute.MOTORIK.label, 1, MAX_LEVEL)
    narvaro = NumberField(Attribute.NARVARO.label, 1, MAX_LEVEL)
    kp_max = NumberField(_("Full KP"), 1, MAX_KP)

    def attributes(self) -> Attributes:
        return Attributes(*(self.cleaned_data[attribute.value] or 0 for attribute in Attribute))


class LevelForm(Form):
    attribute = forms.TypedChoiceField(choices=ATTRIBUTES, coerce=Attribute)
    level = forms.IntegerField(min_value=1, max_value=MAX_LEVEL + 1)


class NewSkillForm(Form):
    name = LineField(_("A new skill"))

    def __init__(self, data: Any, figures: Figures, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.fields["cost"] = NumberField(_("Cost in ET"), 0, MAX_ET, default=figures.skill_cost)


class FateForm(Form):
    step = forms.TypedChoiceField(choices=[(step, step) for step in FateStep], coerce=FateStep)
    et = TickField()


class InjuryForm(Form):
    injury = LineField(
        _("The lasting injury"), LINE_LENGTH, placeholder=_("A stiff knee, a lost eye…")
    )


CARES = [
    (Care.MODERN.value, _("Modern care"), _("1 KP a day")),
    (Care.SIMPLE.value, _("Simple care"), _("1 KP in 7 days")),
    (Care.REST.value, _("Rest"), _("1 KP in 14 days")),
    (Care.ACTIVE.value, _("Active"), _("1 KP in 30 days")),
]


def care_field(label: Words, care: Care) -> ChipsField:
    chips = [(key, chip(name, rate)) for key, name, rate in CARES]
    return ChipsField(label, chips, initial=care.value)


class StateForm(EditForm):
    load = NumberField(
        _("Heavy load"), 0, MAX_LOAD, default=0, help_text=_("It comes off attacks and moves.")
    )

    def __init__(self, data: Any, sheet: Character) -> None:
        super().__init__(data, initial={"load": sheet.load, "subdued": sheet.kp.subdued})
        self.fields["care"] = care_field(_("Care"), sheet.recovery.care)
        label = _("Of the KP lost, by subduing blows")
        self.fields["subdued"] = NumberField(label, 0, sheet.kp.lost, default=0)

    def clean_care(self) -> Care:
        return Care(self.cleaned_data["care"])


class TimeForm(EditForm):
    days = NumberField(_("Days"), 0, 3650, default=0, initial=1)
    hours = NumberField(_("Hours"), 0, 999, default=0)

    def __init__(self, data: Any, party: Mapping[UUID, Character]) -> None:
        super().__init__(data)
        self.party = party
        for key, sheet in party.items():
            label = f"{sheet.name}: {sheet.kp.left}/{sheet.kp.max} KP"
            self.fields[f"care_{key}"] = care_field(label, sheet.recovery.care)
            self.fields[f"care_{key}"].required = False

    def clean(self) -> None:
        if not self.errors and not (self.cleaned_data["days"] or self.cleaned_data["hours"]):
            self.add_error("days", _("Say how much time passes."))

    def care_fields(self) -> list[forms.BoundField]:
        return [self[f"care_{key}"] for key in self.party]

    def cares(self) -> dict[UUID, Care]:
        return {
            key: Care(self.cleaned_data[f"care_{key}"] or sheet.recovery.care)
            for key, sheet in self.party.items()
        }
