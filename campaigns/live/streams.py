"""Server-sent events. An ordinary view authorises a stream, and this ASGI wrapper holds it open.

A stream held by a Django view would keep a thread and a database connection for as long as it
lasts. Here it is one coroutine.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs
from uuid import UUID

from django.http import HttpResponse

from campaigns.live.hub import Listener, hub
from campaigns.models import Seat

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

HEARTBEAT_SECONDS = 15
_GRANT = "x-stream-grant"
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


def grant(seat: Seat) -> HttpResponse:
    """The reply by which a view lets `seat` listen."""
    ticket = f"{seat.campaign_id} {seat.id} {seat.person_id or '-'} {seat.campaign.last_entry}"
    return HttpResponse(status=204, headers={_GRANT: ticket})


class Streams:
    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").endswith("/stream/"):
            return await self.app(scope, receive, send)
        ticket, checked = b"", time.monotonic()

        async def look_for_grant(message: Message) -> None:
            nonlocal ticket
            headers = {name.lower(): value for name, value in message.get("headers", ())}
            ticket = ticket or headers.get(_GRANT.encode(), b"")
            if not ticket:
                await send(message)

        await self.app(scope, receive, look_for_grant)
        if ticket:
            campaign, seat, person, number = ticket.decode().split()
            if "once" in _query(scope):
                return await _once(int(number), send)
            holder, loop = None if person == "-" else UUID(person), asyncio.get_running_loop()
            listener = Listener(UUID(campaign), UUID(seat), holder, loop, checked)
            listener.about, listener.latest = _about(scope), int(number)
            await _stream(listener, receive, send)


def _query(scope: Message) -> dict[str, list[str]]:
    return parse_qs(scope.get("query_string", b"").decode("latin-1"))


async def _once(number: int, send: Send) -> None:
    """For a page that has to ask, as a proxy that buffers passes on only what has ended."""
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    await send({"type": "http.response.body", "body": b"data: %d\n\n" % number})


def _about(scope: Message) -> UUID | None:
    """A sheet names its character in the address. That can only make it hear of less."""
    try:
        return UUID(_query(scope)["about"][0])
    except (KeyError, ValueError):
        return None


async def _stream(listener: Listener, receive: Receive, send: Send) -> None:
    async def close_when_gone() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        listener.close()

    hub.join(listener)
    watcher = asyncio.create_task(close_when_gone())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        while not listener.closed:
            listener.woken.clear()
            text = f"data: {listener.latest}\n\n"
            if listener.presence_changed:
                listener.presence_changed = False
                text += "event: presence\ndata:\n\n"
            await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.woken.wait(), HEARTBEAT_SECONDS)
        await send({"type": "http.response.body", "body": b""})
    finally:
        watcher.cancel()
        hub.leave(listener)
