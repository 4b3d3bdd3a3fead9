"""A signed-in browser's requests, sent to the ASGI application or over HTTP on loopback."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.conf import settings
from django.test import Client

from campaigns.live.streams import App, Message
from campaigns.models import Seat

_CSRF = "x" * 32


@dataclass(frozen=True)
class Tap:
    """A form that is posted."""

    path: str
    fields: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    headers: dict[str, str]
    body: bytes = b""

    def check(self, status: int) -> None:
        if status != 200:
            raise RuntimeError(f"{self.method} {self.path} was answered with {status}")


class Device:
    def __init__(self, seat: Seat) -> None:
        client, name = Client(), settings.SESSION_COOKIE_NAME
        client.force_login(seat.person)  # type: ignore[arg-type]
        self.seat = seat
        self._headers = {
            "host": "127.0.0.1",
            "cookie": f"{name}={client.cookies[name].value}; csrftoken={_CSRF}",
            "accept-language": "sv",
            "accept-encoding": "gzip",
        }

    def get(self, path: str) -> Call:
        return Call("GET", path, self._headers)

    def refresh(self, path: str) -> Call:
        return Call("GET", path, self._headers | {"hx-request": "true"})

    def tap(self, tap: Tap, at: str) -> Call:
        body = urlencode({**tap.fields, "tap": secrets.token_hex(8)}, doseq=True).encode()
        headers = {
            "hx-request": "true",
            "hx-current-url": f"http://127.0.0.1{at}",
            "x-csrftoken": _CSRF,
            "content-type": "application/x-www-form-urlencoded",
            "content-length": str(len(body)),
        }
        return Call("POST", tap.path, self._headers | headers, body)


async def through(application: App, call: Call) -> float:
    """The milliseconds that the application takes."""
    path, _, query = call.path.partition("?")
    scope = {
        "type": "http",
        "http_version": "1.1",
        "method": call.method,
        "path": path,
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in call.headers.items()],
        "client": ("127.0.0.1", 1),
    }
    incoming: asyncio.Queue[Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": call.body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    began = time.perf_counter()
    await application(scope, incoming.get, send)
    taken = time.perf_counter() - began
    call.check(sent[0]["status"])
    return taken * 1000


class Connection:
    """Over HTTP. It is opened when first used and then kept, as a browser keeps it."""

    reader: asyncio.StreamReader

    def __init__(self, port: int) -> None:
        self.port = port
        self._writer: asyncio.StreamWriter | None = None
        self._one_at_a_time = asyncio.Lock()

    async def begin(self, call: Call) -> dict[str, str]:
        """Sends the call, and reads the headers of the reply."""
        if self._writer is None or self.reader.at_eof():
            self.close()
            self.reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        headers = "".join(f"{name}: {value}\r\n" for name, value in call.headers.items())
        start = f"{call.method} {call.path} HTTP/1.1\r\n{headers}\r\n"
        self._writer.write(start.encode() + call.body)
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        call.check(int(status.split()[1]))
        return dict(line.lower().split(": ", 1) for line in lines)

    async def ask(self, call: Call) -> int:
        """Reads the whole reply, and returns the number of the entry that it shows."""
        async with self._one_at_a_time, asyncio.timeout(30):
            headers = await self.begin(call)
            await self.reader.readexactly(int(headers["content-length"]))
        return int(headers.get("x-entry", 0))

    def close(self) -> None:
        if self._writer:
            self._writer.close()


async def over_http(port: int, call: Call) -> None:
    with closing(Connection(port)) as connection:
        await connection.ask(call)
