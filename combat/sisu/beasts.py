"""The Sisu bestiary that every campaign starts with. These foes are our own."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.sisu.character import Character, Cover, Kind, Manoeuvre, Skill, Weapon
from rulebook.sisu.grids import Condition, usual_rows
from rulebook.text import signed


def _beast(
    name: str,
    size: int,
    grid: tuple[int, int],
    attack: tuple[Weapon, int],
    defence: tuple[Manoeuvre, int],
    *cover: Cover,
) -> Character:
    (columns, rows), (weapon, fv) = grid, attack
    return Character(
        name=name,
        size=size,
        conditions=(Condition("Fysiskt", columns, usual_rows(rows)),),
        skills=(Skill(pgettext("skill", "Fight"), fv), Skill(defence[0].value, defence[1])),
        weapons=(weapon,),
        cover=cover,
    )


def plain_foe() -> Character:
    """What the form for a new foe starts from."""
    return _beast("", 0, (4, 4), (Weapon(_("Cudgel"), finest_level=4), 5), (Manoeuvre.DODGE, 4))


def starters() -> tuple[Character, ...]:
    dodge, block, deflect = Manoeuvre
    return (
        _beast(_("Cave rat"), -2, (3, 2), (Weapon(_("Teeth"), Kind.PIERCING, 3), 5), (dodge, 6)),
        _beast(
            _("Vätte robber"), -1, (4, 3), (Weapon(_("Bone spear"), Kind.PIERCING), 5), (dodge, 5)
        ),
        _beast(
            _("Mine guard"),
            0,
            (5, 4),
            (Weapon(_("War pick"), Kind.PIERCING, 4), 5),
            (block, 5),
            Cover(_("Iron cap"), "huvud"),
        ),
        _beast(
            _("Shield beetle"),
            1,
            (4, 3),
            (Weapon(_("Pincers"), Kind.CUTTING, 3), 6),
            (block, 6),
            Cover(_("Shell"), "överkropp"),
        ),
        _beast(
            _("Toll troll"), 3, (6, 4), (Weapon(_("Pit prop"), finest_level=2), 6), (deflect, 3)
        ),
        _beast(
            _("Blind wyrm"),
            5,
            (7, 3),
            (Weapon(_("Jaws"), Kind.CUTTING, 1), 7),
            (deflect, 2),
            Cover(_("Stone scales"), "mitt"),
        ),
    )


def describe(beast: Character) -> str:
    return " · ".join(
        (
            f"Storlek {signed(beast.size)}",
            *(f"{grid.name} {grid.columns}×{len(grid.rows)}" for grid in beast.conditions),
            *(f"{skill.name} {skill.fv}" for skill in beast.skills),
            *(weapon.name for weapon in beast.weapons),
        )
    )
