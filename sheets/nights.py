"""Starting and ending a game night. Both carry the night that was seen, so they happen once."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from django.utils import timezone

from campaigns.actions import Action, Work
from campaigns.live.hub import hub
from campaigns.models import Campaign
from rulebook.events import Refusal, event
from rulebook.nights import NightRecord
from sheets.models import Character, in_order, party_of
from sheets.night import attendance
from sheets.registry import SYSTEMS, Ending


@dataclass(frozen=True)
class StartNight(Action, key="night.start"):
    after: int
    # None if the GM has not said who is there.
    away: tuple[UUID, ...] | None = None

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign, system = work.campaign, SYSTEMS[work.campaign.system]
        if campaign.night != self.after or (campaign.night_began and not campaign.solo):
            raise Refusal("stale")
        campaign.night, campaign.night_began = campaign.night + 1, timezone.now()
        for row in map(work.track, party_of(campaign)):
            row.write(system.start_night(row.value))
        campaign.seats.filter(id__in=hub.connected(campaign.id)).update(last_seen=timezone.now())
        work.say(event("night.started", number=campaign.night))
        if not campaign.solo:
            night = attendance.night_in(work, campaign.night)
            if self.away is not None:
                attendance.mark_away(work, night, self.away)


@dataclass(frozen=True)
class EndNight(Action, key="night.end"):
    number: int
    present: tuple[UUID, ...]
    rewards: dict[str, int] = field(default_factory=dict)
    title: str = ""
    recap: str = ""

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign, system = work.campaign, SYSTEMS[work.campaign.system]
        if campaign.night != self.number or not campaign.night_began:
            raise Refusal("stale")
        # A night that is ended late is still dated by when it was played.
        day = timezone.localdate(campaign.night_began)
        night = attendance.night_in(work, campaign.night)
        night.write(replace(night.read(NightRecord), title=self.title, recap=self.recap, day=day))
        campaign.night_began, campaign.question = None, {}
        work.say(event("night.ended", number=campaign.night))
        for row in map(work.track, in_order(party_of(campaign).filter(id__in=self.present))):
            sheet, events = system.end_night(
                row.value, row.who, Ending(campaign.night, day.isoformat(), self.rewards)
            )
            row.write(sheet)
            work.say(*events)


def probably_there(campaign: Campaign, party: list[Character]) -> list[Character]:
    """The characters to tick as present when a game night ends.

    They are those whom the GM has not marked as away. If the GM was never asked, their player had
    a page open or plays on paper, or their sheet was used tonight.
    """
    system, away = SYSTEMS[campaign.system], attendance.tonight(campaign).away
    if away is None:
        there = _seen_tonight(campaign, party) or party
    else:
        there = [character for character in party if character.id not in away]
    return [character for character in there if not system.summary(character.value).dead]


def _seen_tonight(campaign: Campaign, party: list[Character]) -> list[Character]:
    began = campaign.night_began or timezone.now()
    tonight = campaign.entries.filter(night=campaign.night)
    start = tonight.order_by("number").values_list("number", flat=True).first() or 0
    # A check changes nothing on the sheet, so only the journal knows of it.
    active = set(tonight.filter(rolled=True).values_list("subject", flat=True))
    return [
        character
        for character in party
        if character.revision > start
        or character.id in active
        or character.seat.is_gm
        or not (character.seat.person_id or character.seat.removed)
        or (character.seat.last_seen and character.seat.last_seen >= began)
    ]
