"""Makes the server stop at once on Ctrl-C. uvicorn alone would wait for the open streams."""

import asyncio
import multiprocessing
import signal
import threading
from collections.abc import Callable
from types import FrameType

from campaigns.live.hub import hub
from campaigns.live.streams import App, Message, Receive, Send
from combat.trials.pool import pool

# What a request that is under way gets to finish in.
GRACE_SECONDS = 0.5


class QuickStop:
    """The outermost ASGI layer. It is told of the start by the lifespan protocol."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._under_way: set[asyncio.Timeout] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        answering = False

        async def noting(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            async with asyncio.timeout(None) as deadline:
                self._under_way.add(deadline)
                await self.app(scope, receive, noting)
        except TimeoutError:
            if not deadline.expired():
                raise
            if not answering:
                await send({"type": "http.response.start", "status": 503, "headers": []})
                await send({"type": "http.response.body", "body": b""})
        finally:
            self._under_way.discard(deadline)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        loop = asyncio.get_running_loop()
        # The protocol tells of a shutdown only after all requests have ended, which is too late.
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                _also_on(number, lambda: loop.call_soon_threadsafe(self._stop))
        if multiprocessing.parent_process():
            threading.Thread(target=_end_with_the_parent, daemon=True).start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})

    def _stop(self) -> None:
        """Repeats itself, as a request may still come in before uvicorn stops listening."""
        loop = asyncio.get_running_loop()
        hub.close_all()
        pool.close()
        for deadline in self._under_way:
            if deadline.when() is None:
                deadline.reschedule(loop.time() + GRACE_SECONDS)
        loop.call_later(0.1, self._stop)


def _also_on(number: signal.Signals, act: Callable[[], object]) -> None:
    """Adds to uvicorn's handler of a signal. uvicorn puts the original one back when it ends."""
    theirs = signal.getsignal(number)

    def both(received: int, frame: FrameType | None) -> None:
        act()
        if callable(theirs):
            theirs(received, frame)

    signal.signal(number, both)


def _end_with_the_parent() -> None:
    """A worker whose parent was killed would otherwise hold the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
