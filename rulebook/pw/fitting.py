"""Fits a random character, who is made by the author's figures, to a table's own."""

from dataclasses import replace

from rulebook.pw import creation, inventory
from rulebook.pw.character import Attribute, Attributes, Character, Kp
from rulebook.pw.house_rules import USUAL, Figures


def fitted(sheet: Character, figures: Figures) -> Character:
    """It throws no dice, so a seed gives the same person at every table."""
    if figures == USUAL:
        return sheet
    sheet = inventory.with_skills(sheet, sheet.skills[: figures.skills])
    die = sheet.kp.max - creation.KP_ABOVE_DIE
    kp = die + figures.kp_above_die if sheet.creation.kp_rolls else figures.kp
    return replace(sheet, attributes=_shared_out(sheet.attributes, figures), kp=Kp(kp))


def _shared_out(usual: Attributes, figures: Figures) -> Attributes:
    """Point by point, each to the attribute that is furthest below its old share."""
    levels = dict.fromkeys(Attribute, 1)
    for _point in range(figures.points - len(Attribute)):
        room = (key for key in Attribute if levels[key] < figures.highest_at_start)
        levels[max(room, key=lambda key: usual[key] / (levels[key] + 0.5))] += 1
    return Attributes(*levels.values())
