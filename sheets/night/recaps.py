"""A game night's title and recap, which the whole table reads, and the draft that it starts as."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from django.utils.text import Truncator

from campaigns.actions import Action, Work
from campaigns.models import Campaign
from campaigns.snapshots import rows_of
from rulebook.events import Refusal, event
from rulebook.nights import NightRecord
from rulebook.schema import TEXT_LENGTH
from sheets.models import GameNight
from sheets.night.attendance import night_in

Drafter = Callable[[Campaign], Iterable[str]]
_DRAFTERS: dict[Drafter, int] = {}


def register_draft(drafter: Drafter, place: int = 0) -> None:
    """`drafter` gives sentences about tonight, and in them only what every player may know."""
    _DRAFTERS[drafter] = place


def draft_of(campaign: Campaign) -> str:
    drafters = sorted(_DRAFTERS, key=_DRAFTERS.__getitem__)
    text = "\n".join(line for drafter in drafters for line in drafter(campaign))
    return Truncator(text).chars(TEXT_LENGTH)


def nights_ended(campaign: Campaign) -> range:
    return range(1, campaign.night + (not campaign.night_began))


def recaps_of(campaign: Campaign) -> list[GameNight]:
    """The nights that have a title or a recap, latest first."""
    nights = rows_of(campaign, GameNight, deleted=False)
    return sorted((night for night in nights if night.is_told), key=lambda night: -night.number)


@dataclass(frozen=True)
class WriteRecap(Action, key="night.recap"):
    number: int
    title: str
    recap: str

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        if self.number not in nights_ended(work.campaign):
            raise Refusal("stale")
        night = night_in(work, self.number)
        before = night.read(NightRecord)
        night.write(replace(before, title=self.title, recap=self.recap))
        if night.value != before:
            work.say(event("night.recapped", number=self.number))


@dataclass(frozen=True)
class PutRecapAway(Action, key="night.opened"):
    """Takes "Last time…" off every screen."""

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        if work.campaign.night_began:
            night = night_in(work, work.campaign.night)
            if not night.read(NightRecord).opened:
                night.write(replace(night.value, opened=True))
                work.say(event("night.opened", secret=True))
