"""The `pwsite` command, with each request, reply and event held up for a random while.

TEST_ON_BAD_WIFI=1 runs the browser tests on it, which brings out steps that depend on a race.
"""

import asyncio
import os
import sys
from random import choice

import uvicorn

from pwsite.cli import main

WANTED = os.environ.get("TEST_ON_BAD_WIFI") == "1"
PROGRAM = (sys.executable, "-m", __name__)
SECONDS = (0, 0, 0, 0.05, 0.15, 0.4)


def held_up(app):
    async def slowly(scope, receive, send):
        async def send_later(message):
            if message["type"] == "http.response.body":
                await asyncio.sleep(choice(SECONDS))
            await send(message)

        await asyncio.sleep(choice(SECONDS))
        await app(scope, receive, send_later)

    return slowly


class Config(uvicorn.Config):
    def load(self):
        super().load()
        self.loaded_app = held_up(self.loaded_app)


if __name__ == "__main__":
    uvicorn.Config = Config
    raise SystemExit(main())
