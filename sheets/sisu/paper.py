"""A character as the words and figures of templates/sheets/sisu/rollformular.typ."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.schema import Json
from rulebook.sisu.body import FINEST, PLACES
from rulebook.sisu.character import Character, Outcome
from rulebook.sisu.grids import Condition
from rulebook.text import signed
from sheets.sisu.game import GAME
from sheets.sisu.kraft_table import KINDS
from sheets.sisu.states import OUTCOMES

_AS_WRITTEN = ("name", "people", "description", "equipment", "notes")
# As on the author's sheet, a blank grid is large, and what is not used is struck out.
_BLANK_COLUMNS = 10


def paper(sheet: Character | None, *, unhurt: bool) -> Json:
    blank = sheet is None
    grids = tuple(Condition(name, _BLANK_COLUMNS) for name in ("Fysiskt", "Mentalt"))
    sheet = sheet or Character(conditions=grids)
    if unhurt:
        lasting = (wound for wound in sheet.wounds if wound.outcome is Outcome.MAIMED)
        sheet = replace(sheet, wounds=tuple(lasting))
    return {
        **{key: getattr(sheet, key) for key in _AS_WRITTEN},
        "blank": blank,
        "words": _words(),
        "size": "" if blank else signed(sheet.size).replace("±", ""),
        "limit": str(sheet.limit) if sheet.limit else "",
        "grids": [
            {
                "name": grid.name,
                "columns": grid.columns,
                "rows": [f"T{sides}" for sides in grid.rows],
                "filled": 0 if unhurt else grid.filled,
            }
            for grid in sheet.conditions
        ],
        "skills": [[skill.name, str(skill.fv)] for skill in sheet.skills],
        "weapons": [
            [weapon.name, str(KINDS[weapon.kind]), str(weapon.finest_level)]
            for weapon in sheet.weapons
        ],
        "cover": [[piece.name, piece.place] for piece in sheet.cover],
        "wounds": [
            [
                wound.text
                + ("" if wound.outcome is Outcome.HURT else f" ({OUTCOMES[wound.outcome]})"),
                str(wound.limit),
            ]
            for wound in sheet.wounds
        ],
        "levels": [
            ", ".join(place for place, path in PLACES.items() if len(path) == level)
            for level in range(1, FINEST + 1)
        ],
    }


def _words() -> dict[str, str]:
    return {
        "name": _("Name"),
        "people": _("People"),
        "description": _("Description"),
        "equipment": _("Equipment"),
        "notes": _("Notes"),
        "skills": _("Skills"),
        "weapons": _("Weapons"),
        "kind": _("Kind of harm"),
        "level": _("Level"),
        "cover": _("Protection"),
        "covers": _("Covers"),
        "wounds": _("Wounds"),
        "aim": pgettext("sisu", "Aim"),
        "credit": str(GAME.credit),
        "grid_help": _(
            "Roll the die of the first row that has a free box. A full grid is a collapse."
        ),
        "blank_help": _("Strike out the columns, and the rows from the top, that you do not have."),
        "aim_help": _(
            "Successes needed: level − the target's Storlek − Avstånd, and at least 1. "
            "Kraft: Effekt + your Storlek − the target's."
        ),
        "roll_help": _(
            "A die at or under FV is a Framgång. Fill a box for each die over FV, and one for each "
            "that shows its highest face. Tidsmarker and Ansträngningsgräns cancel one Framgång "
            "each. In a fight, take a tidsmark for each die, or half as many for a defence. "
            "Add a påverkande värde, such as Storlek, if the GM says so. Avstånd is 0 in melee or "
            "at ten of your own lengths, +10 when the target fills your view and −10 far away."
        ),
    }
