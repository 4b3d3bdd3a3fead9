"""Forms for a sheet's figures, for experience and for what happens at 0 KP."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import Form, LineField, NumberField
from rulebook.pw.character import MAX_ET, MAX_KP, MAX_LEVEL, Attribute, Attributes
from rulebook.pw.experience import SKILL_COST
from rulebook.schema import LINE_LENGTH
from sheets.pw.actions import FateStep
from sheets.pw.forms.checks import ATTRIBUTES


class FiguresForm(Form):
    fysik = NumberField(Attribute.FYSIK.label, 1, MAX_LEVEL)
    intelligens = NumberField(Attribute.INTELLIGENS.label, 1, MAX_LEVEL)
    motorik = NumberField(Attribute.MOTORIK.label, 1, MAX_LEVEL)
    narvaro = NumberField(Attribute.NARVARO.label, 1, MAX_LEVEL)
    kp_max = NumberField(_("Full KP"), 1, MAX_KP)

    def attributes(self) -> Attributes:
        return Attributes(*(self.cleaned_data[each.value] or 0 for each in Attribute))


class LevelForm(Form):
    attribute = forms.TypedChoiceField(choices=ATTRIBUTES, coerce=Attribute)
    level = forms.IntegerField(min_value=1, max_value=MAX_LEVEL + 1)


class NewSkillForm(Form):
    name = LineField(_("A new skill"))
    cost = NumberField(_("Cost in ET"), 0, MAX_ET, default=SKILL_COST)


class FateForm(Form):
    step = forms.TypedChoiceField(choices=[(each, each) for each in FateStep], coerce=FateStep)


class InjuryForm(Form):
    injury = LineField(
        _("The lasting injury"), LINE_LENGTH, placeholder=_("A stiff knee, a lost eye…")
    )
