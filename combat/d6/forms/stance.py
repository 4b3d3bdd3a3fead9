"""How a combatant stands ready: its defence, its actions and its points."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import Form, NumberField
from rulebook.d6.battle import Defence, Fighter
from rulebook.d6.pools import MAX_ACTIONS, MAX_POINTS_ON_A_ROLL


class StanceForm(Form):
    defence = forms.TypedChoiceField(
        choices=[(each, each) for each in Defence], coerce=Defence, required=False, empty_value=None
    )
    actions = forms.IntegerField(min_value=1, max_value=MAX_ACTIONS, required=False)


class PointsForm(Form):
    defence_points = NumberField(_("On the next defence roll"), 0, MAX_POINTS_ON_A_ROLL, 0)
    toughness_points = NumberField(_("On Tålighet, when hit"), 0, MAX_POINTS_ON_A_ROLL, 0)

    def __init__(self, data: Any, fighter: Fighter) -> None:
        state, self.held = fighter.state, fighter.sheet.character_points
        super().__init__(data, initial={name: getattr(state, name) for name in self.base_fields})
        if state.defence is Defence.NONE:
            self.fields["defence_points"].help_text = _("These wait until a defence is chosen.")

    def clean(self) -> None:
        if not self.errors and sum(self.cleaned_data.values()) > self.held:
            text = gettext("Together these can be at most %(held)s.") % {"held": self.held}
            self.add_error("toughness_points", text)
