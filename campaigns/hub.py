"""Tells the open streams of this process that their campaign has a new entry."""

import asyncio
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from uuid import UUID


@dataclass(eq=False)
class Listener:
    """One open page. It holds flags and no queue, so a slow reader costs no memory."""

    campaign: UUID
    seat: UUID
    loop: asyncio.AbstractEventLoop
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    presence_changed: bool = False
    closed: bool = False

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

    def latest(self, campaign: UUID) -> int:
        return self._latest.get(campaign, 0)

    def publish(self, campaign: UUID, number: int) -> None:
        with self._lock:
            self._latest[campaign] = max(number, self.latest(campaign))
        for listener in self._of(campaign):
            listener.wake()

    def connected(self, campaign: UUID) -> set[UUID]:
        """The seats that have a page open."""
        return {listener.seat for listener in self._of(campaign)}

    def join(self, listener: Listener) -> None:
        news = listener.seat not in self.connected(listener.campaign)
        with self._lock:
            self._listeners[listener.campaign].add(listener)
        if news:
            self._presence_changed(listener.campaign)

    def leave(self, listener: Listener) -> None:
        with self._lock:
            self._listeners[listener.campaign].discard(listener)
            if not self._listeners[listener.campaign]:
                del self._listeners[listener.campaign]
        if listener.seat not in self.connected(listener.campaign):
            self._presence_changed(listener.campaign)

    def cut_off(self, campaign: UUID, seat: UUID) -> None:
        for listener in self._of(campaign):
            if listener.seat == seat:
                listener.close()

    def close_all(self) -> None:
        for campaign in list(self._listeners):
            for listener in self._of(campaign):
                listener.close()

    def _presence_changed(self, campaign: UUID) -> None:
        for listener in self._of(campaign):
            listener.presence_changed = True
            listener.wake()

    def _of(self, campaign: UUID) -> list[Listener]:
        with self._lock:
            return list(self._listeners.get(campaign, ()))


hub = Hub()
