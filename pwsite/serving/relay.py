"""With PostgreSQL: a thread in each worker that exchanges news with the others, by NOTIFY."""

import logging
import threading
import time
from queue import SimpleQueue
from typing import Any
from uuid import UUID

import psycopg
from django.conf import settings

from campaigns.accounts import limits
from campaigns.live.broadcast import CHANNEL, WORKER, notice
from campaigns.live.hub import hub
from pwsite.databases import psycopg_parameters

Line = psycopg.Connection[Any]

_TICK = 0.1
_RETRY = 0.5
_ALIVE_EVERY = 5
# A worker that has been silent this long is gone, and so are the pages that it held.
_SILENCE = 20
_SEATS = """
    SELECT seat.id, seat.person_id, campaign.last_entry FROM campaigns_seat seat
    JOIN campaigns_campaign campaign ON campaign.id = seat.campaign_id WHERE seat.id = ANY(%s)
"""

_log = logging.getLogger(__name__)


class Relay(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="relay", daemon=True)
        self._came_or_left: SimpleQueue[UUID] = SimpleQueue()
        self._last_heard: dict[str, float] = {}
        self._lost = False
        hub.on_presence = self._came_or_left.put

    def run(self) -> None:
        parameters = psycopg_parameters(settings.DATABASES["default"])
        while True:
            try:
                with psycopg.connect(**parameters, autocommit=True) as line:
                    self._listen(line)
            except Exception as error:  # noqa: BLE001 - live updates must outlast any fault
                if not self._lost:
                    _log.warning("Live updates are waiting for the database: %s", error)
                self._lost = True
            time.sleep(_RETRY)

    def _listen(self, line: Line) -> None:
        line.execute(f"LISTEN {CHANNEL}")
        if self._lost:
            _log.warning("The database is back.")
            self._lost = False
        _catch_up(line)
        line.execute("SET application_name = 'spelbordet relay'")
        _tell(line, "hello")
        self._tell_of_everybody()
        said_alive = time.monotonic()
        while True:
            for heard in list(line.notifies(timeout=_TICK, stop_after=1)):
                self._hear(*heard.payload.split())
            changed = {self._came_or_left.get() for _ in range(self._came_or_left.qsize())}
            for campaign in changed:
                _tell(line, "here", campaign, *hub.connected_here(campaign))
            if time.monotonic() - said_alive > _ALIVE_EVERY:
                said_alive = time.monotonic()
                _tell(line, "alive")
                self._forget_those_silent_since(said_alive - _SILENCE)

    def _hear(self, worker: str, kind: str, *facts: str) -> None:
        if worker == WORKER:
            return
        self._last_heard[worker] = time.monotonic()
        match kind, facts:
            case "entry", (campaign, number):
                hub.publish(UUID(campaign), int(number))
            case "cut", (campaign, seat):
                hub.cut_off_here(UUID(campaign), UUID(seat))
            case "here", (campaign, *seats):
                hub.heard_of(worker, UUID(campaign), set(map(UUID, seats)))
            case "spent", (allowance, address, who):
                limits.count(allowance, address, who)
            case "hello", ():
                hub.forget(worker)
                self._tell_of_everybody()

    def _tell_of_everybody(self) -> None:
        for campaign in {listener.campaign for listener in hub.listeners()}:
            self._came_or_left.put(campaign)

    def _forget_those_silent_since(self, then: float) -> None:
        for worker in [each for each, heard in self._last_heard.items() if heard < then]:
            del self._last_heard[worker]
            hub.forget(worker)


def _tell(line: Line, kind: str, *facts: object) -> None:
    line.execute("SELECT pg_notify(%s, %s)", [CHANNEL, notice(kind, *facts)])


def _catch_up(line: Line) -> None:
    """Notices are not kept for a worker that is away, so it looks up what they would have said."""
    listeners = hub.listeners()
    if not listeners:
        return
    found = line.execute(_SEATS, [[listener.seat for listener in listeners]])
    now = {row[0]: row[1:] for row in found}
    latest = {}
    for listener in listeners:
        person, number = now.get(listener.seat, (None, 0))
        if person and person == listener.person:
            latest[listener.campaign] = number
        else:
            listener.close()
    # Only now, as news goes to all of a campaign's streams that are still open.
    for campaign, number in latest.items():
        hub.publish(campaign, number)
