"""Django takes a thread and a database connection for each request, so few get in at once."""

import asyncio

from django.conf import settings

from campaigns.streams import App, Message, Receive, Send


class Queueing:
    """A place is held only while Django works, and never while a slow phone sends or reads."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.places = asyncio.Semaphore(settings.REQUESTS_AT_ONCE)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        reply: list[Message] = []
        placed = False

        async def then_wait_for_a_place() -> Message:
            nonlocal placed
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                placed = await self.places.acquire()
            return message

        async def keep(message: Message) -> None:
            reply.append(message)

        try:
            await self.app(scope, then_wait_for_a_place, keep)
        finally:
            if placed:
                self.places.release()
        for message in reply:
            await send(message)
