"""The answer to an attack."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, set_choices
from campaigns.models import Seat
from rulebook.sisu import habits
from rulebook.sisu.battle import Fighter
from rulebook.sisu.character import UNSKILLED_FV, Defence, Manoeuvre, Stake, named
from rulebook.sisu.switches import Switches
from sheets.sisu.forms.stake import StakeForm, chip

# Stands for the skill that goes with the defence.
FITTING = "*"


class DefenceForm(StakeForm):
    """A defence and its stake. It uses that defence's usual skill unless another is picked."""

    manoeuvre = ChipsField(_("Defence"))

    def __init__(self, data: Any, seat: Seat, target: Fighter) -> None:
        sheet = target.sheet
        usual = habits.usual_defence(sheet, seat.campaign.rules(Switches))
        initial = {"manoeuvre": usual.manoeuvre.value, "skill": FITTING}
        tokens = target.state.tokens
        super().__init__(data, seat, sheet, usual.stake, tokens=tokens, initial=initial)
        skills = (
            (manoeuvre, named(sheet.skills, habits.skill_for(sheet, manoeuvre)))
            for manoeuvre in Manoeuvre
        )
        fvs = (
            (manoeuvre.value, skill.fv if skill else UNSKILLED_FV) for manoeuvre, skill in skills
        )
        set_choices(self, "manoeuvre", [(name, chip(name, f"FV {fv}")) for name, fv in fvs])
        set_choices(self, "skill", [(FITTING, gettext("The usual one")), *self.skills])

    @property
    def is_reflex(self) -> bool:
        return True

    def stake(self) -> Stake:
        stake = super().stake()
        if stake.skill != FITTING:
            return stake
        skill = habits.skill_for(self.sheet, Manoeuvre(self.value("manoeuvre")))
        return replace(stake, skill=skill)

    def defence(self) -> Defence:
        return Defence(Manoeuvre(self.cleaned_data["manoeuvre"]), self.stake())
