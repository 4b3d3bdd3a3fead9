"""The Parallel Worlds bestiary, whose beasts are foes' sheets."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.dice.working import pool_code
from rulebook.pw.character import Character, Condition, Kp
from rulebook.pw.switches import Switches
from sheets.pw.display import SheetView
from sheets.pw.wording import joined


def describe(beast: Character) -> str:
    view = SheetView(beast, Switches())
    return joined(
        f"{beast.kp.max} KP",
        *(
            f"{weapon.weapon.name} {pool_code(weapon.attack)}/{pool_code(weapon.damage)}"
            for weapon in view.weapons
        ),
        f"{_('Defence')} {pool_code(view.defence)}",
        beast.creature.traits if beast.creature else "",
    )


def rested(sheet: Character) -> Character:
    """The sheet with full KP, loaded weapons and no effects."""
    weapons = tuple(replace(weapon, loaded=None, reloading=0) for weapon in sheet.weapons)
    return replace(sheet, kp=Kp(sheet.kp.max), condition=Condition(), effects=(), weapons=weapons)
