"""A table's six screens over real HTTP. They keep up as static/live/stream.js does."""

import asyncio
import time
from contextlib import suppress

from django.urls import resolve, reverse

from bench.devices import Connection, Device
from bench.tables import Table

_PATIENCE = 10


class Screen:
    def __init__(self, port: int, device: Device, page: str) -> None:
        self.device, self.page = device, page
        self.about = resolve(page).kwargs.get("character_id", "")
        self.requests, self._stream = Connection(port), Connection(port)
        self.shown, self.sending = 0, False
        self._changed = asyncio.Condition()

    async def open(self) -> None:
        self.shown = await self.requests.ask(self.device.get(self.page))
        stream = reverse("stream", args=[self.device.seat.campaign_id])
        await self._stream.begin(self.device.get(f"{stream}?about={self.about}"))
        self.listening = asyncio.create_task(self._listen(self._stream.reader))

    def close(self) -> None:
        self.listening.cancel()
        self._stream.close()
        self.requests.close()

    async def shows(self, entry: int) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: self.shown >= entry)

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        while line := await reader.readline():
            if line.startswith(b"data: ") and int(line[6:]) > self.shown and not self.sending:
                entry = await self.requests.ask(self.device.refresh(self.page))
                async with self._changed:
                    self.shown = max(self.shown, entry)
                    self._changed.notify_all()


class Screens:
    """In a fight all watch it, and the GM attacks. Otherwise a player ticks a box."""

    def __init__(self, port: int, table: Table, *, fighting: bool) -> None:
        sheets = [each.get_absolute_url() for each in table.characters[:5]]
        pages = [table.fight] * 6 if fighting else [*sheets, table.overview]
        devices = [table.gm, *table.players] if fighting else [*table.players, table.gm]
        self.all = [Screen(port, *pair) for pair in zip(devices, pages, strict=True)]
        self._next = table.attack if fighting else table.tick
        self.milliseconds: list[float] = []
        self.errors = self.lost = 0

    async def open(self) -> None:
        await asyncio.gather(*(each.open() for each in self.all))

    def close(self) -> None:
        """A stream that has ended by itself is an error."""
        self.errors += sum(each.listening.done() for each in self.all)
        for each in self.all:
            each.close()

    async def act(self) -> None:
        """Times one tap, until every other screen that shows the change has the new partial."""
        actor, *rest = self.all
        others = [screen for screen in rest if not screen.about]
        actor.sending = True
        call = await asyncio.to_thread(self._next)
        before, began = max(each.shown for each in self.all), time.perf_counter()
        try:
            actor.shown = await actor.requests.ask(call)
        except (OSError, EOFError, RuntimeError):
            self.errors += 1
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await asyncio.gather(*(each.shows(actor.shown) for each in others))
        if before < actor.shown <= min(each.shown for each in others):
            self.milliseconds.append((time.perf_counter() - began) * 1000)
        else:
            self.lost += 1
