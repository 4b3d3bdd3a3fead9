"""The rolls that a GM asks for in D6 Fantasy."""

from collections.abc import Sequence

from django import forms
from django.utils.translation import gettext_lazy as _

from rulebook.d6 import pools, tables
from rulebook.d6.character import Character as Sheet
from rulebook.d6.checks import Check, Rival, check_pool, make_check
from rulebook.d6.codes import MAX_DICE, MAX_PIPS, Code, read_code
from rulebook.d6.pools import Effort
from rulebook.d6.switches import Switches
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Who
from rulebook.text import folded
from sheets.d6.forms.fields import CodeField
from sheets.night.questions import Figures, Opponent, Questions, SecretRoll


def rival_of(opponent: Opponent) -> Rival:
    return Rival(opponent.name, read_code(str(opponent.figures["code"])))


def _knows(sheet: Sheet, check: str) -> bool:
    return bool(sheet.skill(check) or sheet.specialisation(check))


class D6Questions(Questions[Sheet]):
    def skills(self, sheet: Sheet) -> list[str]:
        titles = (special.title for special in sheet.specialisations)
        return [*(skill.name for skill in sheet.skills), *titles]

    def check_for(self, sheet: Sheet, check: str, party: Sequence[Sheet]) -> str:
        """D6-2: for a specialisation that it lacks it is the skill, or else the attribute."""
        other = next((other for other in party if _knows(other, check)), None)
        if other is None or _knows(sheet, check) or folded(check) in tables.skills():
            return check
        special = other.specialisation(check)
        if special and (sheet.skill(special.skill) or folded(special.skill) in tables.skills()):
            return special.skill
        return str(pools.ability(other, check).about[-1])

    def opponent_fields(self) -> dict[str, forms.Field]:
        code = CodeField(_("Their die code"), lambda text: str(read_code(text)), required=False)
        code.initial = "3T"
        return {"code": code}

    def figures_of(self, sheet: Sheet, check: str, switches: Switches) -> Figures:
        code = check_pool(sheet, Check(check)).code
        return {"code": str(Code(min(code.dice, MAX_DICE), max(0, min(code.pips, MAX_PIPS))))}

    def in_secret(
        self, sheet: Sheet, who: Who, roll: SecretRoll, switches: Switches, dice: Dice
    ) -> list[Event]:
        check = Check(
            roll.check,
            effort=Effort(pools.limbs_for(sheet, roll.check)),
            difficulty=switches.difficulties.get(roll.difficulty),
            rival=rival_of(roll.opponent) if roll.opponent else None,
        )
        try:
            return make_check(sheet, who, check, switches, dice)[1]
        except Refusal as refusal:
            return [refusal.reason]
