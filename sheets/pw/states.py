"""How a Parallel Worlds character is doing, in words."""

from django.utils.translation import gettext as _

from rulebook.pw.character import Character, Fate
from rulebook.pw.harm import IN_THE_BALANCE
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.wounds import Wound, wound
from rulebook.text import signed
from sheets.registry import State


def duration(minutes: int) -> str:
    return f"{minutes} min" if minutes % 60 else f"{minutes // 60} h"


def state_of(sheet: Character, *, figures: bool = True, house: Figures = USUAL) -> State:
    """The state in a word. Without `figures` it is only what players may know of a foe."""
    fate, level = sheet.condition.fate, wound(sheet.kp, house)
    if sheet.inert:
        if not sheet.kp.left:
            return State(_("Broken"), "bad")
        return State(_("Damaged") if sheet.kp.lost else _("Whole"), "good", bool(sheet.kp.lost))
    if fate is Fate.DEAD:
        return State(_("Dead"), "bad")
    if fate in IN_THE_BALANCE:
        return State(_("Between life and death"), "bad")
    if fate is not Fate.AWAKE:
        minutes = sheet.condition.minutes * figures
        return State(_("Unconscious") + (f", {duration(minutes)}" if minutes else ""), "bad")
    if not sheet.kp.left:
        return State(_("Down"), "bad")
    if not sheet.can_act:
        return State(_("Cannot act"), "bad")
    if level is not Wound.NONE:
        word = f"{level.label} {signed(level.penalty)}" if figures else level.label
        return State(word, "warn" if level is Wound.SKRAMA else "bad")
    return State(_("Bruised") if sheet.kp.lost else _("Unhurt"), "good", bool(sheet.kp.lost))
