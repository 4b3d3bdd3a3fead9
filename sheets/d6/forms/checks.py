"""The forms of a D6 roll: points, limbs and extra dice for any roll, and a check's difficulty."""

from dataclasses import asdict, replace
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, NumberField, TickField, set_choices
from campaigns.models import Seat
from rulebook.d6 import pools, spells
from rulebook.d6.body import LIMBS
from rulebook.d6.character import MAX_DIFFICULTY
from rulebook.d6.character import Character as Sheet
from rulebook.d6.pools import Effort
from rulebook.d6.switches import Switches
from sheets.d6.actions import MakeCheck
from sheets.d6.forms.fields import PartsField


class EffortForm(Form):
    points = NumberField(_("Character points"), 0, pools.MAX_POINTS_ON_A_ROLL, 0)
    fate = TickField(_("Fate point: double the code"))
    extra_dice = NumberField(_("Extra dice"), -pools.MAX_EXTRA_DICE, pools.MAX_EXTRA_DICE, 0)
    unhindered = TickField(_("The general wound does not affect this"))
    rules: ClassVar = {"points": "D6-3", "extra_dice": "D6-1"}

    def keep_what_applies(self, sheet: Sheet, start: Effort) -> None:
        applies = {
            "unhindered": sheet.level().step or start.unhindered,
            "fate": sheet.fate_points or start.fate,
            "points": sheet.character_points or start.points,
        }
        for name in (name for name, kept in applies.items() if not kept):
            del self.fields[name]

    def effort(self) -> Effort:
        given = self.cleaned_data
        return Effort(**{key: given[key] for key in asdict(Effort()) if key in given})


class CheckForm(EffortForm):
    grade = ChipsField(_("Difficulty"), required=False)
    figure = NumberField(_("Or a difficulty of your own"), 0, MAX_DIFFICULTY, required=False)
    limbs = PartsField(_("Limbs used"), LIMBS)
    actions = NumberField(_("Actions this round"), 1, pools.MAX_ACTIONS, 1)
    secret = TickField(_("Only the GM sees this"))
    rules = EffortForm.rules | {"grade": "D6-4", "limbs": "D6-15", "actions": "D6-5"}

    def __init__(self, data: Any, seat: Seat, sheet: Sheet, start: MakeCheck) -> None:
        self.start, check = start, start.check
        self.grades = seat.campaign.rules(Switches).difficulties
        self.spell = spells.spell_at(sheet, check.weapon)
        named = (word for word, at in self.grades.items() if at == check.difficulty)
        grade = "" if self.spell else next(named, "")
        own = {
            "grade": grade,
            "figure": None if grade else check.difficulty,
            "secret": start.secret,
        }
        super().__init__(data, initial=asdict(check.effort) | own)
        grades = [(word, f"{word} {figure}") for word, figure in self.grades.items()]
        set_choices(self, "grade", [*grades, ("", _("Just roll"))])
        self.keep_what_applies(sheet, check.effort)
        if not seat.is_gm or seat.campaign.solo:
            del self.fields["secret"]
        self.against = check.rival
        if self.spell:
            self.fields["figure"].label = _("Difficulty")

    def action(self) -> MakeCheck:
        given = self.cleaned_data
        difficulty = self.grades.get(given["grade"]) if given["figure"] is None else given["figure"]
        difficulty = None if self.against else difficulty
        check = replace(self.start.check, effort=self.effort(), difficulty=difficulty)
        return replace(self.start, check=check, secret=given.get("secret", False))
