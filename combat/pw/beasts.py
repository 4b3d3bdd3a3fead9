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
        *(f"{e.weapon.name} {pool_code(e.attack)}/{pool_code(e.damage)}" for e in view.weapons),
        f"{_('Defence')} {pool_code(view.defence)}",
        beast.creature.traits if beast.creature else "",
    )


def rested(sheet: Character) -> Character:
    """As it was before any fighting."""
    weapons = tuple(replace(each, loaded=None, reloading=0) for each in sheet.weapons)
    return replace(sheet, kp=Kp(sheet.kp.max), condition=Condition(), effects=(), weapons=weapons)
