"""Finding gear in the tables."""

from dataclasses import dataclass
from difflib import get_close_matches

from django.utils.translation import gettext as _

from rulebook.pw import gear
from rulebook.pw.gear import Armour, Weapon
from rulebook.pw.ideas import suggested_gear
from rulebook.pw.switches import Setting
from rulebook.text import folded, signed, swedish_order
from sheets.pw.display import weapon_detail


@dataclass(frozen=True)
class Found:
    name: str
    detail: str


def listed(name: str) -> Weapon | Armour | None:
    wanted = folded(name)
    return next((row for row in _everything() if folded(row.name) == wanted), None)


def search(query: str, setting: Setting) -> list[Found]:
    """Every row that has all the words, or else those spelled nearly so; the setting's first."""
    words = folded(query).split()
    rows = [row for row in _everything() if all(word in _words(row) for word in words)]
    if not rows:
        names = {folded(row.name): row for row in _everything()}
        rows = [names[name] for name in get_close_matches(folded(query), names, cutoff=0.7)]
    first = {name: place for place, name in enumerate(suggested_gear(setting))}
    rows.sort(
        key=lambda row: (
            folded(row.name) != folded(query),
            first.get(row.name, len(first)),
            swedish_order(row.name),
        )
    )
    return [Found(row.name, _detail(row)) for row in rows]


def _everything() -> tuple[Weapon | Armour, ...]:
    return (*gear.all_weapons(), *gear.all_armour())


def _words(row: Weapon | Armour) -> str:
    if isinstance(row, Armour):
        return folded(f"{row.name} rustning armour")
    return folded(f"{row.name} {row.group} {row.kind} vapen weapon")


def _detail(row: Weapon | Armour) -> str:
    if isinstance(row, Armour):
        return f"{_('Defence')} {signed(row.defence)}"
    figures = f"{_('Attack')} {signed(row.attack)} · {_('Damage')} {signed(row.damage)}"
    return " · ".join(filter(None, (figures, weapon_detail(row))))
