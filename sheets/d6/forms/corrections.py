"""What can be changed when harm or first aid is replayed with the same dice."""

from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, NumberField
from rulebook.d6.body import Part
from rulebook.d6.pools import MAX_EXTRA_DICE
from sheets.d6.deeds import Aid, Hurt
from sheets.d6.forms.body import HurtForm, TimeForm
from sheets.d6.parts import NAMES


class HurtCorrectionForm(HurtForm):
    part = ChipsField(
        _("Place"), [("", _("Anywhere")), *((e.value, NAMES[e]) for e in Part)], required=False
    )

    def __init__(self, data: Any, old: Hurt) -> None:
        damage = str(old.damage) if old.margin is None else ""
        own = {"damage": damage, "part": old.part or "", "piercing": not old.armour_helps}
        super().__init__(data, initial=asdict(old) | own)

    def corrected(self) -> Hurt:
        part = self.cleaned_data["part"]
        return self.deed(Part(part) if part else None)


class AidCorrectionForm(Form):
    extra_dice = NumberField(_("Extra dice"), -MAX_EXTRA_DICE, MAX_EXTRA_DICE, 0)

    def __init__(self, data: Any, old: Aid) -> None:
        self.old = old
        super().__init__(data, initial={"extra_dice": old.extra_dice})

    def corrected(self) -> Aid:
        return replace(self.old, **self.cleaned_data)


class CountdownCorrectionForm(Form):
    modifier = NumberField(_("Modifier on the rolls for dying and bleeding"), -20, 20, 0)


class TimeCorrectionForm(CountdownCorrectionForm, TimeForm):
    pass
