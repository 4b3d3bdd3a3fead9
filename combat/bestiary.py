"""A campaign's bestiary: the game's starter set, and what the GM has written."""

from dataclasses import dataclass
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
    # A document's id, or a place in the starter set.
    key: str
    beast: Any
    description: str
    starter: bool


def bestiary_of(campaign: Campaign) -> list[Listed]:
    """The campaign's beasts: the GM's own and then the starter set, each sorted by name."""
    system = SYSTEMS[campaign.system]
    own = Beast.objects.filter(campaign=campaign, deleted=False)
    beasts = [(str(row.id), row.value, False) for row in own]
    beasts += [(str(place), beast, True) for place, beast in enumerate(system.starters())]
    listed = [Listed(key, beast, system.describe(beast), starter) for key, beast, starter in beasts]
    return sorted(listed, key=lambda entry: (entry.starter, swedish_order(entry.beast.name)))


def listed_as(campaign: Campaign, key: str) -> Listed:
    found = next((entry for entry in bestiary_of(campaign) if entry.key == key), None)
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
