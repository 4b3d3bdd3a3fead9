"""Who is away from the game night. They are left out of checks, fights and rewards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.actions import Action, Work
from campaigns.models import Campaign
from campaigns.prepared import first
from campaigns.snapshots import rows_of
from rulebook.events import Refusal, event
from rulebook.nights import NightRecord
from sheets.models import Character, GameNight, in_order, party_of


def night_of(campaign: Campaign, number: int) -> GameNight | None:
    return first(rows_of(campaign, GameNight, per="number", number=number, deleted=False))


def tonight(campaign: Campaign) -> NightRecord:
    """The record of the night that is being played. Between nights it is empty."""
    night = night_of(campaign, campaign.night) if campaign.night_began else None
    return night.read(NightRecord) if night else NightRecord()


def night_in(work: Work, number: int) -> GameNight:
    """A night's row within an action. One from before nights had rows gets it now."""
    found = night_of(work.campaign, number)
    return work.track(found) if found else work.create(GameNight(number=number), NightRecord())


def away_tonight(campaign: Campaign) -> frozenset[UUID]:
    return frozenset(tonight(campaign).away or ())


def here_tonight(campaign: Campaign, characters: Iterable[Character]) -> list[Character]:
    away = away_tonight(campaign)
    return in_order(character for character in characters if character.id not in away)


def absent_from(campaign: Campaign) -> list[Character]:
    away = away_tonight(campaign)
    party = rows_of(campaign, Character, deleted=False) if away else ()
    return in_order(character for character in party if character.id in away)


def mark_away(work: Work, night: GameNight, away: Iterable[UUID]) -> None:
    record, party, wanted = night.read(NightRecord), in_order(party_of(work.campaign)), set(away)
    was = set(record.away or ())
    night.write(replace(record, away=tuple(row.id for row in party if row.id in wanted)))
    if gone := [row.title for row in party if row.id in wanted - was]:
        work.say(event("night.away", names=", ".join(gone)))
    if back := [row.title for row in party if row.id in was - wanted]:
        work.say(event("night.arrived", names=", ".join(back)))


@dataclass(frozen=True)
class MarkAway(Action, key="night.away"):
    number: int
    away: tuple[UUID, ...]

    def apply(self, work: Work) -> None:
        work.require_gm()
        if work.campaign.night != self.number or not work.campaign.night_began:
            raise Refusal("stale")
        if set(self.away) != away_tonight(work.campaign):
            mark_away(work, night_in(work, self.number), self.away)
