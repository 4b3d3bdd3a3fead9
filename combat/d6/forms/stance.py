"""Forms for a combatant's standing defence, number of actions and readied points."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, NumberField
from rulebook.d6.battle import Defence, Fighter, Left, Ready
from rulebook.d6.pools import MAX_ACTIONS, MAX_POINTS_ON_A_ROLL
from rulebook.d6.second_chances import Own


class StanceForm(Form):
    defence = forms.TypedChoiceField(
        choices=[(defence, defence) for defence in Defence],
        coerce=Defence,
        required=False,
        empty_value=None,
    )
    actions = forms.IntegerField(min_value=1, max_value=MAX_ACTIONS, required=False)


class LeaveForm(Form):
    how = forms.TypedChoiceField(
        choices=[(how, how) for how in Left], coerce=Left, required=False, empty_value=None
    )


class AddPointForm(Form):
    own = forms.TypedChoiceField(choices=[(own, own) for own in Own], coerce=Own)
    seen = forms.IntegerField()


class PointsForm(EditForm):
    defence_points = NumberField(_("On the next defence roll"), 0, MAX_POINTS_ON_A_ROLL, 0)
    toughness_points = NumberField(_("On Tålighet, when hit"), 0, MAX_POINTS_ON_A_ROLL, 0)
    initiative_points = NumberField(_("On the next initiative"), 0, MAX_POINTS_ON_A_ROLL, 0)
    fate_on = ChipsField(
        _("A fate point on"),
        [
            ("", _("None of them")),
            (Ready.DEFENCE.value, _("Defence")),
            (Ready.TOUGHNESS.value, "Tålighet"),
            (Ready.INITIATIVE.value, _("Initiative")),
        ],
        required=False,
    )

    def __init__(self, data: Any, fighter: Fighter) -> None:
        state, self.held = fighter.state, fighter.sheet.character_points
        super().__init__(data, initial={name: getattr(state, name) for name in self.base_fields})
        if not fighter.sheet.fate_points:
            del self.fields["fate_on"]
        if state.defence is Defence.NONE:
            self.fields["defence_points"].help_text = _("These wait until a defence is chosen.")

    def clean_fate_on(self) -> Ready | None:
        return Ready(chosen) if (chosen := self.cleaned_data["fate_on"]) else None

    def clean(self) -> None:
        points = (count for name, count in self.cleaned_data.items() if name != "fate_on")
        if not self.errors and sum(points) > self.held:
            text = gettext("Together these can be at most %(held)s.") % {"held": self.held}
            self.add_error("toughness_points", text)
