"""The rolls that a GM asks for in Sisu."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NumberField
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Who, event
from rulebook.sisu import habits, rolls
from rulebook.sisu.character import MAX_FV, MAX_STAKE
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.grids import MAX_SIDES, MIN_SIDES
from rulebook.sisu.rolls import Effort, Party
from rulebook.sisu.switches import Switches
from sheets.night.questions import Figures, Opponent, Questions, SecretRoll
from sheets.sisu.rolling import Stranger


def stranger_of(opponent: Opponent) -> Stranger:
    fv, sides, dice = (int(opponent.figures[key]) for key in ("fv", "sides", "dice"))
    return Stranger(opponent.name, fv, sides, dice, veiled=True)


def _usual_effort(sheet: Sheet, skill: str, switches: Switches) -> Effort:
    stake = replace(habits.usual_stake(sheet, switches), skill=skill)
    return rolls.effort_of(sheet, habits.possible(sheet, stake, switches), switches)


class SisuQuestions(Questions[Sheet]):
    def skills(self, sheet: Sheet) -> list[str]:
        return [skill.name for skill in sheet.skills]

    def opponent_fields(self) -> dict[str, forms.Field]:
        return {
            "fv": NumberField("FV", 0, MAX_FV, default=5),
            "sides": NumberField(_("Sides of the die"), MIN_SIDES, MAX_SIDES, default=6),
            "dice": NumberField(_("Their stake"), 1, MAX_STAKE, default=3),
        }

    def figures_of(self, sheet: Sheet, check: str, switches: Switches) -> Figures:
        effort = _usual_effort(sheet, check, switches)
        return {"fv": effort.fv, "sides": effort.grid.die, "dice": effort.dice}

    def in_secret(
        self, sheet: Sheet, who: Who, roll: SecretRoll, switches: Switches, dice: Dice
    ) -> list[Event]:
        """Our addition: the usual stake, and no boxes filled, as they would give the roll away."""
        try:
            party = Party(sheet, who, _usual_effort(sheet, roll.check, switches))
        except Refusal:
            return [event("check.unable", who=who)]
        if roll.opponent:
            return [rolls.opposed(party, stranger_of(roll.opponent).party, dice)[0]]
        return rolls.check(party, int(roll.difficulty or 0), dice)[1][:1]
