"""The figures that a Parallel Worlds table can change, as the GM's form offers them."""

from django.utils.translation import gettext_lazy as _

from rulebook.pw.character import MAX_ET, MAX_KP, MAX_LEVEL, Attribute
from rulebook.pw.house_rules import MOST_POINTS, MOST_SKILLS
from sheets.house.wording import HouseWording, TableFigure

HOUSE = HouseWording(
    _("Like a wound, the modifier goes on checks, attack, defence and initiative."),
    figures=(
        TableFigure("points", _("Points to share out"), len(Attribute), MOST_POINTS, "PW-3"),
        TableFigure("highest_at_start", _("Highest attribute at the start"), 1, MAX_LEVEL, "PW-3"),
        TableFigure("kp", _("KP at the start"), 1, MAX_KP - 2, "PW-4"),
        TableFigure("skills", _("Skills at the start"), 1, MOST_SKILLS, "PW-2"),
        TableFigure("skrama_at", _("KP left at Skråma"), 1, MAX_KP, "PW-13"),
        TableFigure("sarad_at", _("KP left at Sårad"), 0, MAX_KP, "PW-13"),
        TableFigure("level_cost", _("ET for a level up to 5"), 1, MAX_ET, "PW-12"),
        TableFigure("high_level_cost", _("ET for a level from 6"), 1, MAX_ET, "PW-12"),
        TableFigure("skill_cost", _("ET for a new skill"), 1, MAX_ET, "PW-12"),
    ),
)
