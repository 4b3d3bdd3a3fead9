"""The checks that a GM asks for in Parallel Worlds: an attribute, and a skill that may help."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NumberField
from rulebook.dice import Dice
from rulebook.events import Event, Who
from rulebook.pw import checks
from rulebook.pw.character import Attribute
from rulebook.pw.character import Character as Sheet
from rulebook.pw.checks import Check, Grade
from rulebook.pw.gear import MAX_FIGURE
from rulebook.pw.knowhow import Knowhow, SkillUse
from rulebook.pw.switches import Switches
from rulebook.text import folded
from sheets.night.questions import Figures, Opponent, Questions, SecretRoll
from sheets.pw.actions import Opposition


def helped_by(sheet: Sheet, skill: str) -> Knowhow:
    own = (held.name for held in sheet.skills if folded(held.name) == folded(skill))
    return Knowhow(skill=SkillUse(name)) if (name := next(own, "")) else Knowhow()


def opposition_of(opponent: Opponent) -> Opposition:
    return Opposition(opponent.name, int(opponent.figures["bonus"]), veiled=True)


class PwQuestions(Questions[Sheet]):
    skills_help = True

    def skills(self, sheet: Sheet) -> list[str]:
        return [skill.name for skill in sheet.skills]

    def opponent_fields(self) -> dict[str, forms.Field]:
        return {"bonus": NumberField(_("They add"), -MAX_FIGURE, MAX_FIGURE, default=3)}

    def figures_of(self, sheet: Sheet, check: str, switches: Switches) -> Figures:
        return {"bonus": checks.check_pool(sheet, Check(Attribute(check)), switches).bonus}

    def in_secret(
        self, sheet: Sheet, who: Who, roll: SecretRoll, switches: Switches, dice: Dice
    ) -> list[Event]:
        grade = Grade(int(roll.difficulty or Grade.NORMALT))
        against = checks.difficulty(grade, rolled=switches.rolled_difficulty)
        against = opposition_of(roll.opponent).stranger if roll.opponent else against
        check = Check(Attribute(roll.check), helped_by(sheet, roll.skill))
        return checks.make_check(sheet, who, check, against, switches, dice)[1]
