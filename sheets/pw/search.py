"""Finding gear in the tables and in the campaign's own list."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from rulebook.pw import gear
from rulebook.pw.gear import Armour, Item, Listed, Weapon
from rulebook.pw.switches import Switches
from rulebook.text import folded, signed, swedish_order
from rulebook.years import has_begun, holds
from sheets.models import Gear
from sheets.pw import wording
from sheets.pw.display import weapon_detail
from sheets.pw.worlds.stored import world_of
from sheets.pw.worlds.wording import span_words


@dataclass(frozen=True)
class Found:
    name: str
    detail: str
    # Not among what the campaign and its world offer first.
    further: bool = False


def own_gear(campaign: Campaign) -> list[Gear]:
    rows = Gear.objects.filter(campaign=campaign, deleted=False)
    return sorted(rows, key=lambda row: swedish_order(row.read(Listed).name))


class Catalogue:
    """The gear on offer: the campaign's own rows, its world's, and then the rest of the tables."""

    def __init__(self, campaign: Campaign, *, limited: bool = False) -> None:
        self.switches = campaign.rules(Switches)
        self.own = [row.read(Listed).thing for row in own_gear(campaign)]
        hidden = self.switches.hidden_groups if limited else ()
        world, language = world_of(campaign), get_language()
        self.armoury = world.armoury
        usual = [self.armoury.thing(name, language) for name in world.gear]
        self.first = {row.name: None for row in (*self.own, *usual)}
        self.rows = {folded(row.name): row for row in self.own}
        of_the_world = (own.thing(language) for own in self.armoury.own)
        for row in (*usual, *of_the_world, *gear.all_weapons(), *gear.all_armour()):
            if not (isinstance(row, Weapon) and row.group in hidden):
                self.rows.setdefault(folded(row.name), row)

    @property
    def weapons(self) -> list[Weapon]:
        return [row for row in self.rows.values() if isinstance(row, Weapon)]

    @property
    def armour(self) -> list[Armour]:
        return [row for row in self.rows.values() if isinstance(row, Armour)]

    @property
    def usual_weapon(self) -> str:
        """The name of the world's first weapon for melee, or nothing."""
        melee = (row for row in self.weapons if not row.ranged and row not in self.own)
        return next((row.name for row in melee if row.name in self.first), "")

    def listed(self, name: str) -> Weapon | Armour | Item | None:
        return self.rows.get(folded(name))

    def search(self, query: str) -> list[Found]:
        """Rows that have all the words, or else are spelled nearly so; the world's first."""
        words = folded(query).split()
        rows = [row for row in self.rows.values() if all(word in _words(row) for word in words)]
        if not rows:
            rows = [self.rows[n] for n in get_close_matches(folded(query), self.rows, cutoff=0.7)]
        first = {name: place for place, name in enumerate(self.first)}
        rows.sort(
            key=lambda row: (
                folded(row.name) != folded(query),
                first.get(row.name, len(first)),
                not has_begun(self.armoury.span(row.name), self.armoury.year),
                swedish_order(row.name),
            )
        )
        return [
            Found(row.name, self._detail(row), not words and row.name not in first) for row in rows
        ]

    def _detail(self, row: Weapon | Armour | Item) -> str:
        """Gear of another time says which."""
        span = () if row in self.own else self.armoury.span(row.name)
        years = "" if holds(span, self.armoury.year) else span_words(span)
        return wording.joined(detail(row), years and _("Years: %(years)s") % {"years": years})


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
