"""Runs Django as WSGI in three thread pools, so that slow work never holds the threads of taps."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings

from campaigns.live.streams import App, Message, Receive, Send

# By how the path ends. Signing in is slow on purpose, as it hashes a password.
_FILES = (
    ".pdf",
    ".zip",
    "/import/",
    "/export/",
    "/portrait/",
    "/picture/",
    "/signin/",
    "/try/",
    "/account/delete/",
)
_TRIALS = ("/trial/batch/",)


def lane_of(path: str) -> str:
    """A key of settings.THREADS."""
    if path.endswith(_TRIALS):
        return "trials"
    return "files" if path.endswith(_FILES) else "taps"


class Lanes:
    """A request waits for a thread in its own lane. Each thread keeps one database connection."""

    def __init__(self, wsgi: Any) -> None:
        # With no bound on the queue of a reply, no thread waits for a phone that reads slowly.
        self._lanes = {
            name: cast(App, WSGIMiddleware(wsgi, workers=threads, send_queue_size=0))
            for name, threads in settings.THREADS.items()
        }

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await self._lanes[lane_of(scope["path"])](scope, receive, send)
