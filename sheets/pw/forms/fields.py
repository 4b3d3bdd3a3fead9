"""Fields that several Parallel Worlds forms share."""

import math
from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import Form, LineField, NumberField
from campaigns.phrases import Words
from rulebook.pw.battle import MAX_METRES
from rulebook.pw.character import Attribute
from rulebook.pw.gear import MAX_COUNT, MAX_FIGURE, Bonuses
from rulebook.text import plain_signs

BONUS_LABELS: dict[str, Words] = {
    **{attribute.value: attribute.label for attribute in Attribute},
    "attack": _("Attack"),
    "defence": _("Defence"),
    "damage": _("Damage"),
    "initiative": _("Initiative"),
}


def count_field(label: Words, **kwargs: Any) -> NumberField:
    return NumberField(label, 0, MAX_COUNT, required=False, **kwargs)


class MetresField(LineField):
    def __init__(self, label: Words, **kwargs: Any) -> None:
        super().__init__(label, 20, required=False, **kwargs)
        self.widget.attrs["inputmode"] = "decimal"

    def prepare_value(self, value: Any) -> Any:
        return f"{value:g}" if isinstance(value, float) else value

    def clean(self, value: Any) -> float | None:
        if not (text := super().clean(value)):
            return None
        try:
            metres = float(plain_signs(text).replace(",", ".").removesuffix("m"))
        except ValueError:
            metres = math.nan
        if metres < 0:
            fault = _("A distance cannot be negative, and %(metres)s is.")
            raise forms.ValidationError(fault % {"metres": text})
        if not metres <= MAX_METRES:
            fault = _("“%(text)s” is not a number of metres from 0 to %(most)s.")
            raise forms.ValidationError(fault % {"text": text, "most": MAX_METRES})
        return abs(metres)


class _Ticks(forms.CheckboxSelectMultiple):
    template_name = "paper/chips.html"


class TicksField(forms.MultipleChoiceField):
    """Chips of which several can be chosen."""

    widget = _Ticks

    def __init__(self, label: Words, choices: Iterable[tuple[Any, Any]] = (), **kw: Any) -> None:
        super().__init__(label=label, choices=list(choices), **kw)


class BonusForm(Form):
    """PW-22: what an item or an effect adds to rolls."""

    def add_bonuses(self, bonuses: Bonuses | None) -> None:
        for key, value in asdict(bonuses or Bonuses()).items():
            field = NumberField(
                BONUS_LABELS[key], -MAX_FIGURE, MAX_FIGURE, default=0, initial=value
            )
            self.fields[f"bonus_{key}"] = field

    def bonus_fields(self) -> list[forms.BoundField]:
        return [self[f"bonus_{key}"] for key in BONUS_LABELS]

    def bonuses(self) -> Bonuses | None:
        values = [self.cleaned_data[f"bonus_{member.name}"] for member in fields(Bonuses)]
        return Bonuses(*values) if any(values) else None
