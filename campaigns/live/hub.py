"""Tells the open streams of this process that their campaign has a new entry."""

import asyncio
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from uuid import UUID

from campaigns.live.broadcast import tell_other_workers


@dataclass(eq=False)
class Listener:
    """One open page. It holds flags and no queue, so a slow reader costs no memory."""

    campaign: UUID
    seat: UUID
    # None for a screen that is nobody's.
    person: UUID | None
    loop: asyncio.AbstractEventLoop
    # When its right to listen was checked, or a moment before, by the monotonic clock.
    checked: float
    # The character whose sheet the page is, if it shows nobody else's.
    about: UUID | None = None
    # The number of the latest entry that concerns the page.
    latest: int = 0
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    presence_changed: bool = False
    closed: bool = False

    def is_in(self, audience: Set[UUID] | None) -> bool:
        if audience is None or self.about is None:
            return True
        return self.about in audience or self.seat in audience

    def wake(self) -> None:
        self.loop.call_soon_threadsafe(self.woken.set)

    def close(self) -> None:
        self.closed = True
        self.wake()


class Hub:
    """Safe to call from the threads that run views."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._listeners: dict[UUID, set[Listener]] = defaultdict(set)
        self._latest: dict[UUID, int] = {}
        self._cut: dict[UUID, float] = {}
        # The seats that listen at other workers, by campaign and worker.
        self._elsewhere: dict[UUID, dict[str, set[UUID]]] = defaultdict(dict)
        # Is told of each campaign where a seat has come to this process or left it.
        self.on_presence: Callable[[UUID], None] = lambda campaign: None

    def latest(self, campaign: UUID) -> int:
        return self._latest.get(campaign, 0)

    def publish(self, campaign: UUID, number: int, audience: Set[UUID] | None = None) -> None:
        """With an `audience` of characters and seats, the sheets of others are not told."""
        with self._lock:
            self._latest[campaign] = max(number, self.latest(campaign))
            behind = [
                listener
                for listener in self._listeners.get(campaign, ())
                if listener.latest < number and listener.is_in(audience)
            ]
            for listener in behind:
                listener.latest = number
        for listener in behind:
            listener.wake()

    def connected(self, campaign: UUID) -> set[UUID]:
        """The seats that have a page open."""
        with self._lock:
            elsewhere = list(self._elsewhere.get(campaign, {}).values())
        return self.connected_here(campaign).union(*elsewhere)

    def connected_here(self, campaign: UUID) -> set[UUID]:
        return {listener.seat for listener in self._of(campaign)}

    def listeners(self) -> list[Listener]:
        with self._lock:
            return [each for group in self._listeners.values() for each in group]

    def join(self, listener: Listener) -> None:
        news = listener.seat not in self.connected_here(listener.campaign)
        with self._lock:
            self._listeners[listener.campaign].add(listener)
            listener.latest = max(listener.latest, self.latest(listener.campaign))
            # The seat may have been cut off between the check and now.
            listener.closed = self._cut.get(listener.seat, float("-inf")) > listener.checked
        if news:
            self._presence_changed(listener.campaign)
            self.on_presence(listener.campaign)

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self._listeners[listener.campaign].discard(listener)
            if not self._listeners[listener.campaign]:
                del self._listeners[listener.campaign]
        if listener.seat not in self.connected_here(listener.campaign):
            self._presence_changed(listener.campaign)
            self.on_presence(listener.campaign)

    def heard_of(self, worker: str, campaign: UUID, seats: set[UUID]) -> None:
        """Notes who listens at another worker."""
        before = self.connected(campaign)
        with self._lock:
            self._elsewhere[campaign][worker] = seats
        if self.connected(campaign) != before:
            self._presence_changed(campaign)

    def forget(self, worker: str) -> None:
        with self._lock:
            left = [key for key, workers in self._elsewhere.items() if workers.pop(worker, None)]
        for campaign in left:
            self._presence_changed(campaign)

    def cut_off(self, campaign: UUID, seat: UUID) -> None:
        self.cut_off_here(campaign, seat)
        tell_other_workers("cut", campaign, seat)

    def cut_off_here(self, campaign: UUID, seat: UUID) -> None:
        with self._lock:
            self._cut[seat] = time.monotonic()
        for listener in self._of(campaign):
            if listener.seat == seat:
                listener.close()

    def close_all(self) -> None:
        for listener in self.listeners():
            listener.close()

    def _presence_changed(self, campaign: UUID) -> None:
        for listener in self._of(campaign):
            listener.presence_changed = True
            listener.wake()

    def _of(self, campaign: UUID) -> list[Listener]:
        with self._lock:
            return list(self._listeners.get(campaign, ()))


hub = Hub()
