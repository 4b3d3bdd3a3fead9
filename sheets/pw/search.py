"""Finding gear in the tables and in the campaign's own list."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rulebook.pw import gear
from rulebook.pw.gear import Armour, Item, Listed, Weapon
from rulebook.pw.ideas import suggested_gear
from rulebook.pw.switches import Switches
from rulebook.text import folded, signed, swedish_order
from sheets.models import Gear
from sheets.pw import wording
from sheets.pw.display import weapon_detail


@dataclass(frozen=True)
class Found:
    name: str
    detail: str


def own_gear(campaign: Campaign) -> list[Gear]:
    rows = Gear.objects.filter(campaign=campaign, deleted=False)
    return sorted(rows, key=lambda row: swedish_order(row.read(Listed).name))


class Catalogue:
    """The gear on offer: the campaign's own rows, and then the tables' rows of other names."""

    def __init__(self, campaign: Campaign, *, limited: bool = False) -> None:
        self.switches = campaign.rules(Switches)
        self.own = [row.read(Listed).thing for row in own_gear(campaign)]
        hidden = self.switches.hidden_groups if limited else ()
        offered = [weapon for weapon in gear.all_weapons() if weapon.group not in hidden]
        self.rows = {folded(row.name): row for row in self.own}
        tables: tuple[Weapon | Armour, ...] = (*offered, *gear.all_armour())
        for row in tables:
            self.rows.setdefault(folded(row.name), row)

    @property
    def weapons(self) -> list[Weapon]:
        return [row for row in self.rows.values() if isinstance(row, Weapon)]

    @property
    def armour(self) -> list[Armour]:
        return [row for row in self.rows.values() if isinstance(row, Armour)]

    def listed(self, name: str) -> Weapon | Armour | Item | None:
        return self.rows.get(folded(name))

    def search(self, query: str) -> list[Found]:
        """Rows that have all the words, or else are spelled nearly so; the setting's first."""
        words = folded(query).split()
        rows = [row for row in self.rows.values() if all(word in _words(row) for word in words)]
        if not rows:
            rows = [self.rows[n] for n in get_close_matches(folded(query), self.rows, cutoff=0.7)]
        names = (*(row.name for row in self.own), *suggested_gear(self.switches.setting))
        first = {name: place for place, name in enumerate(dict.fromkeys(names))}
        rows.sort(
            key=lambda row: (
                folded(row.name) != folded(query),
                first.get(row.name, len(first)),
                swedish_order(row.name),
            )
        )
        return [Found(row.name, detail(row)) for row in rows]


def _words(row: Weapon | Armour | Item) -> str:
    if isinstance(row, Item):
        return folded(row.name)
    if isinstance(row, Armour):
        return folded(f"{row.name} rustning armour")
    return folded(f"{row.name} {row.group} {row.kind} vapen weapon")


def detail(row: Weapon | Armour | Item) -> str:
    if isinstance(row, Item):
        return wording.item_detail(replace(row, note=""))
    if isinstance(row, Armour):
        return f"{_('Defence')} {signed(row.defence)}"
    figures = f"{_('Attack')} {signed(row.attack)} · {_('Damage')} {wording.damage_of(row)}"
    return " · ".join(filter(None, (figures, weapon_detail(row))))
