"""uvicorn, set up to stop at once although pages hold streams open."""

import asyncio
import ctypes
import platform
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from campaigns.live.hub import hub
from combat.trials.pool import pool
from pwsite import environment

_M_ARENA_MAX = -8


class Server(uvicorn.Server):
    when_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close_all()
        pool.close()
        # uvicorn would cancel a request that a phone has half sent, and print a traceback.
        asyncio.get_running_loop().call_later(0.5, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def allow_many_sockets() -> None:
    """Each open page is one, and the usual limit of 1024 or 256 is less than a club needs."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else min(most, 10_000)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would keep what a PDF once needed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def serve(listener: socket.socket, when_ready: Callable[[], None]) -> None:
    allow_many_sockets()
    _share_one_heap()
    proxies = environment.trusted_proxies()
    config = uvicorn.Config(
        "pwsite.asgi:application",
        lifespan="off",
        ws="none",
        log_config=None,
        # An access log would hold sign-in links, and forwarded headers can be made up.
        access_log=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        server_header=False,
        timeout_graceful_shutdown=1,
        # Long enough that a phone need not connect again for each turn of a fight.
        timeout_keep_alive=120,
    )
    server = Server(config)
    server.when_ready = when_ready
    # uvicorn raises the signal again after it has shut down, and being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])
