"""D6-3: the buttons that add a character point to a roll that has been seen."""

from typing import NamedTuple
from uuid import UUID

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.paths import path_to
from rulebook.d6 import second_chances
from rulebook.d6.battle import Battle, Fighter
from rulebook.d6.second_chances import Chance
from rulebook.d6.tables import FIRST_AID


class ChanceButton(NamedTuple):
    name: str
    url: str
    own: str
    seen: str
    text: str


def chance_buttons(battle: Battle, fighter: Fighter, fight_id: UUID) -> list[ChanceButton]:
    return [
        ChanceButton(
            fighter.sheet.name,
            path_to("d6_row_add_point", fight_id, fighter.id),
            chance.own.value,
            str(chance.roll.total),
            _text(chance),
        )
        for chance in second_chances.chances(battle, fighter)
    ]


def _text(chance: Chance) -> str:
    rolls = {
        "d6.attack": _("attack"),
        "d6.aid": FIRST_AID,
        "d6.damage": _("damage"),
        "d6.defence": _("defence"),
        "d6.toughness": "Tålighet",
    }
    name = capfirst(rolls.get(chance.roll.purpose, _("the roll")))
    figures = {"code": chance.roll.total, "needed": chance.against}
    return f"{name} " + _("%(code)s against %(needed)s") % figures
