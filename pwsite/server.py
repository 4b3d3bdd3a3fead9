"""uvicorn, set up to stop at once although pages hold streams open."""

import asyncio
import signal
import socket
from contextlib import suppress

import uvicorn

from campaigns.hub import hub


class Server(uvicorn.Server):
    greeting = ""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self.greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close_all()
        # uvicorn would cancel a request that a phone has half sent, and print a traceback.
        asyncio.get_running_loop().call_later(0.5, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def serve(listener: socket.socket, greeting: str) -> None:
    config = uvicorn.Config(
        "pwsite.asgi:application",
        lifespan="off",
        ws="none",
        log_config=None,
        # An access log would hold sign-in links, and forwarded headers can be made up.
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    server = Server(config)
    server.greeting = greeting
    # uvicorn raises the signal again after it has shut down, and being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])
