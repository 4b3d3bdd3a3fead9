"""Counters for a chase, a ritual or a ticking bomb.

All that the journal says of them is the GM's alone, so hiding one again leaves no trace of it.
"""

from dataclasses import dataclass, replace
from uuid import UUID

from campaigns.actions import Action, Work
from campaigns.models import Campaign, Seat
from campaigns.snapshots import rows_of
from rulebook.events import Refusal, event
from rulebook.nights import Steps
from sheets.models import Counter

MOST_COUNTERS = 30
AT_HAND, ON_SCREEN = 2, 4


def _counters_of(campaign: Campaign) -> list[Counter]:
    return rows_of(campaign, Counter, per="deleted", deleted=False)


def _shown(campaign: Campaign) -> list[Counter]:
    return [counter for counter in _counters_of(campaign) if not counter.read(Steps).hidden]


def counters_for(seat: Seat) -> list[Counter]:
    return _counters_of(seat.campaign) if seat.is_gm else _shown(seat.campaign)


def latest_counters(seat: Seat) -> list[Counter]:
    """For a page that is about something else. The GM's have buttons, so there is room for one."""
    return _last_used(counters_for(seat), 1 if seat.is_gm else AT_HAND)


def counters_on_screen(campaign: Campaign) -> list[Counter]:
    return _last_used(_shown(campaign), ON_SCREEN)


def _last_used(counters: list[Counter], most: int) -> list[Counter]:
    latest = sorted(counters, key=lambda counter: counter.revision)[-most:]
    return [counter for counter in counters if counter in latest]


def _counter_in(work: Work, counter_id: UUID) -> Counter:
    work.require_gm()
    work.subject = counter_id
    return work.get(Counter, counter_id)


@dataclass(frozen=True)
class SaveCounter(Action, key="counter.save"):
    name: str
    steps: int
    hidden: bool
    counter: UUID | None = None
    taken: int = 0

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        if self.counter:
            row = _counter_in(work, self.counter)
            before = row.read(Steps)
            row.write(Steps(self.name, self.steps, self.taken, self.hidden))
            if row.value != before:
                work.say(event("counter.changed", name=self.name, secret=True))
            return
        if len(counters_for(work.seat)) >= MOST_COUNTERS:
            raise Refusal("counter.too_many", most=MOST_COUNTERS)
        work.subject = work.create(Counter(), Steps(self.name, self.steps, 0, self.hidden)).id
        work.say(event("counter.made", name=self.name, secret=True))


@dataclass(frozen=True)
class StepCounter(Action, key="counter.step"):
    counter: UUID
    change: int

    def apply(self, work: Work) -> None:
        row = _counter_in(work, self.counter)
        before = row.read(Steps)
        taken = max(0, min(before.steps, before.marked + self.change))
        if taken != before.marked:
            row.write(replace(before, taken=taken))
            said = event(
                "counter.stepped", name=before.name, taken=taken, steps=before.steps, secret=True
            )
            work.say(said)


@dataclass(frozen=True)
class RemoveCounter(Action, key="counter.remove"):
    counter: UUID

    quiet = True

    def apply(self, work: Work) -> None:
        row = _counter_in(work, self.counter)
        row.deleted = True
        work.say(event("bin.in", name=str(row), secret=True))
