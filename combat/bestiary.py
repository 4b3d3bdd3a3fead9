"""A campaign's bestiary: the game's starter set, and what the GM has written."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.models import Campaign
from combat.models import Beast
from combat.registry import SYSTEMS
from combat.roster import roster_in
from rulebook.events import event
from rulebook.schema import Json, load
from rulebook.text import swedish_order


@dataclass(frozen=True)
class Listed:
    # A document's id, or a place in a starter set.
    key: str
    beast: Any
    system: str
    # The title of its starter set. The GM's own have none.
    starter: str = ""

    @property
    def description(self) -> str:
        return SYSTEMS[self.system].describe(self.beast)


def bestiary_of(campaign: Campaign, *, everything: bool = False) -> list[Listed]:
    """The GM's own beasts and then the first starter set, or all sets, each sorted by name."""
    own = Beast.objects.filter(campaign=campaign, deleted=False)
    listed = _by_name(Listed(str(row.id), row.value, campaign.system) for row in own)
    sets = SYSTEMS[campaign.system].starter_sets(campaign)
    for prefix, title, beasts in islice(sets, None if everything else 1):
        listed += _by_name(
            Listed(f"{prefix}{place}", beast, campaign.system, title)
            for place, beast in enumerate(beasts)
        )
    return listed


def _by_name(entries: Iterable[Listed]) -> list[Listed]:
    return sorted(entries, key=lambda entry: swedish_order(entry.beast.name))


def has_more(campaign: Campaign) -> bool:
    """Whether there are starter sets besides the first."""
    return any(islice(SYSTEMS[campaign.system].starter_sets(campaign), 1, 2))


def listed_as(campaign: Campaign, key: str) -> Listed:
    listed = bestiary_of(campaign, everything=True)
    found = next((entry for entry in listed if entry.key == key), None)
    if found is None:
        raise Http404
    return found


@dataclass(frozen=True)
class SaveBeast(Action, key="bestiary.save"):
    beast: Json
    replacing: UUID | None = None

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        value: Any = load(Beast.types[work.campaign.system], self.beast)
        if self.replacing:
            work.get(Beast, self.replacing).write(value)
        else:
            work.create(Beast(), value)
        work.say(event("bestiary.saved", name=value.name, secret=True))


@dataclass(frozen=True)
class RemoveBeast(Action, key="bestiary.remove"):
    beast: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = work.get(Beast, self.beast)
        row.deleted = True
        work.say(event("bestiary.removed", name=row.value.name, secret=True))


@dataclass(frozen=True)
class AddBeasts(Action, key="bestiary.add"):
    """Adds copies of a beast to a fight, which later changes to the bestiary leave alone."""

    fight: UUID
    beast: Json
    count: int = 1
    hidden: bool = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        roster, system = roster_in(work, self.fight), SYSTEMS[work.campaign.system]
        system.add_beasts(work, roster, load(system.beast, self.beast), self.count, self.hidden)
