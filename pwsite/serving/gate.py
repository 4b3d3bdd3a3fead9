"""Stands in front of Django, which under ASGI reads a whole request before it checks anything."""

from django.conf import settings

from campaigns.live.streams import App, Message, Receive, Send


class Gate:
    """Refuses a body that is too large, and tells Django the scheme of the public address."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        limit = _limit(scope.get("path", ""))
        declared = dict(scope.get("headers", ())).get(b"content-length", b"0")
        if declared.isdigit() and (len(declared) > 12 or int(declared) > limit):
            return await _too_large(send, limit)
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                await _too_large(send, limit)
                return {"type": "http.disconnect"}
            return message

        await self.app({**scope, "scheme": "https"} if settings.HTTPS else scope, counted, send)


def _limit(path: str) -> int:
    larger = (most for ending, most in settings.MAX_UPLOAD_BYTES.items() if path.endswith(ending))
    return int(next(larger, settings.MAX_REQUEST_BYTES))


async def _too_large(send: Send, limit: int) -> None:
    size = f"{limit // 1_000_000} MB"
    text = f"För stort: högst {size} åt gången. / Too large: at most {size} at a time."
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
