"""What the GM does to several characters at once, and to the campaign's list of gear."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.actions import Action, Work
from rulebook.dice import Scene
from rulebook.events import Refusal, event
from rulebook.pw import hazards, healing
from rulebook.pw.character import Care, Character
from rulebook.pw.gear import Listed
from rulebook.pw.hazards import Hazard, Victim
from rulebook.pw.switches import Switches
from rulebook.text import folded
from sheets.access import character_in
from sheets.models import Gear
from sheets.pw.search import own_gear


@dataclass(frozen=True)
class Expose(Action, key="pw.hazard"):
    victims: tuple[UUID, ...]
    hazard: Hazard

    corrected_at = "pw_correct_hazard"

    def apply(self, work: Work) -> None:
        work.require_gm()
        switches = work.campaign.rules(Switches)
        for row in [character_in(work, victim) for victim in self.victims]:
            victim, dice = Victim(row.read(Character), row.who), Scene(work.dice, str(row.id))
            sheet, events = hazards.expose(victim, self.hazard, switches, dice)
            row.write(sheet)
            work.say(*events)


@dataclass(frozen=True)
class PassTime(Action, key="pw.time"):
    days: int
    hours: int
    cares: dict[UUID, Care]

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.say(event("pw.time.passes", days=self.days, hours=self.hours))
        switches = work.campaign.rules(Switches)
        for key, care in self.cares.items():
            row = character_in(work, key)
            sheet, events = healing.pass_time(
                row.read(Character), row.who, care, switches, days=self.days, hours=self.hours
            )
            row.write(sheet)
            work.say(*events)


@dataclass(frozen=True)
class ListGear(Action, key="pw.list_gear"):
    listed: Listed
    replacing: UUID | None = None

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        name = self.listed.name
        others = (row for row in own_gear(work.campaign) if row.id != self.replacing)
        if any(folded(row.read(Listed).name) == folded(name) for row in others):
            raise Refusal("pw.gear.taken", name=name)
        if self.replacing:
            work.get(Gear, self.replacing).write(self.listed)
        else:
            work.create(Gear(), self.listed)
        work.say(event("pw.gear.listed", name=name))


@dataclass(frozen=True)
class UnlistGear(Action, key="pw.unlist_gear"):
    """Removes a row from the campaign's gear list. Sheets that have it keep their own copies."""

    gear: UUID

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = work.get(Gear, self.gear)
        row.deleted = True
        work.say(event("pw.gear.unlisted", name=row.read(Listed).name))


@dataclass(frozen=True)
class OfferGroup(Action, key="pw.offer_group"):
    group: str
    offered: bool

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign = work.campaign
        hidden = set(campaign.rules(Switches).hidden_groups)
        if (self.group in hidden) == self.offered:
            campaign.switches = campaign.switches | {"hidden_groups": sorted(hidden ^ {self.group})}
            work.say(event("campaign.settings"))
