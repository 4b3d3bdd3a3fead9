"""Django takes a thread and a database connection for each request, so few get in at once.

Those that do get in also take turns. Threads that run Python side by side spend time handing the
interpreter's lock back and forth, and all finish later than they would one after the other.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from django.conf import settings

from campaigns.live.streams import App, Message, Receive, Send

# A request that takes longer is making a PDF or waiting for something, and lets the next one start.
TURN_SECONDS = 0.05


class Queueing:
    """A place is held only while Django works, and never while a slow phone sends or reads."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.places, self.turn = asyncio.Semaphore(settings.REQUESTS_AT_ONCE), asyncio.Lock()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        reply: list[Message] = []

        async def then_wait_for_a_place() -> Message:
            message = await receive()
            if message["type"] == "http.request" and not message.get("more_body"):
                await held.enter_async_context(self.places)
                await held.enter_async_context(self._a_turn())
            return message

        async def keep(message: Message) -> None:
            reply.append(message)

        async with AsyncExitStack() as held:
            await self.app(scope, then_wait_for_a_place, keep)
        for message in reply:
            await send(message)

    @asynccontextmanager
    async def _a_turn(self) -> AsyncIterator[None]:
        await self.turn.acquire()
        ours = True

        def give_up() -> None:
            nonlocal ours
            if ours:
                ours = False
                self.turn.release()

        timer = asyncio.get_running_loop().call_later(TURN_SECONDS, give_up)
        try:
            yield
        finally:
            timer.cancel()
            give_up()
