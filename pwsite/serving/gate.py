"""Reads each request's body before Django gets it, so that no thread waits for a slow phone."""

from tempfile import SpooledTemporaryFile
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port

from campaigns.live.streams import App, Message, Receive, Send

# A body that is longer than this waits on disk, and is passed on in pieces of this size.
_PIECE = 1_000_000
_FRAMING = (b"content-length", b"transfer-encoding")


class Gate:
    """Also refuses a body that is too large, and tells Django the scheme of the public address."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        limit = _limit(scope["path"])
        declared = dict(scope["headers"]).get(b"content-length", b"0")
        if declared.isdigit() and (len(declared) > 12 or int(declared) > limit):
            return await _too_large(send, limit)
        with SpooledTemporaryFile(_PIECE) as body:
            size, more = 0, True
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                size += body.write(message.get("body", b""))
                if size > limit:
                    return await _too_large(send, limit)
                more = message.get("more_body", False)
            body.seek(0)
            passed_on = False

            async def from_the_start() -> Message:
                nonlocal passed_on
                if passed_on:
                    return await receive()
                piece = body.read(_PIECE)
                passed_on = body.tell() == size
                return {"type": "http.request", "body": piece, "more_body": not passed_on}

            await self.app(_for_django(scope, size), from_the_start, send)


def _for_django(scope: Message, size: int) -> Message:
    """WSGI reads only as much as Content-Length says, and a chunked request has none."""
    headers = [(name, value) for name, value in scope["headers"] if name not in _FRAMING]
    headers.append((b"content-length", b"%d" % size))
    return {**scope, "headers": headers, **({"scheme": "https"} if _is_https(scope) else {})}


def _is_https(scope: Message) -> bool:
    """With --lan, whoever asks for another address than PWSITE_URL is in the room, on http."""
    if not (settings.HTTPS and settings.LAN):
        return bool(settings.HTTPS)
    headers = dict(scope["headers"])
    # Some tunnels rewrite Host. To make this header up only loses the sender their own cookies.
    if headers.get(b"x-forwarded-proto") == b"https":
        return True
    host, port = split_domain_port(headers.get(b"host", b"").decode("latin-1"))
    public = urlsplit(settings.PUBLIC_URL)
    if host.strip("[]") != public.hostname:
        return False
    return port in ("", str(public.port or 443))


def _limit(path: str) -> int:
    larger = (most for ending, most in settings.MAX_UPLOAD_BYTES.items() if path.endswith(ending))
    return int(next(larger, settings.MAX_REQUEST_BYTES))


async def _too_large(send: Send, limit: int) -> None:
    size = f"{limit // 1_000_000} MB"
    text = f"För stort: högst {size} åt gången. / Too large: at most {size} at a time."
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
