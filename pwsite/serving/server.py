"""uvicorn's configuration, and running it in one process."""

import ctypes
import platform
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.supervisors.statreload import StatReload

from pwsite import environment
from pwsite.serving.windows import LimitedConnections

_M_ARENA_MAX = -8
_PACKAGES = ("pwsite", "cards", "combat", "sheets", "campaigns", "rulebook")


def configuration(
    app: str = "pwsite.serving.server:application", *, workers: int = 1, **more: Any
) -> uvicorn.Config:
    proxies = environment.trusted_proxies()
    return uvicorn.Config(
        app,
        factory=True,
        # The default everywhere but on Windows, whose proactor loop closes the listening socket
        # after one dropped connection (CPython issue 93821).
        loop="asyncio:SelectorEventLoop",
        http=LimitedConnections if sys.platform == "win32" else "auto",
        lifespan="on",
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
        workers=workers,
        **more,
    )


def application() -> object:
    """uvicorn calls this in each process that serves."""
    allow_many_sockets()
    _share_one_heap()
    from pwsite.asgi import application

    return application


def serve(listener: socket.socket, when_ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            when_ready()

    # uvicorn raises the signal again after it has shut down, and being told to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(configuration()).run([listener])


def serve_and_reload(listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """For development. Requests wait at the open socket while the server restarts."""
    config = configuration(reload=True)
    when_ready()
    _Reloader(config, uvicorn.Server(config).run, [listener]).run()


class _Reloader(StatReload):
    def iter_py_files(self) -> Iterator[Path]:
        """Templates and translations too. Static files are served as they are on disk."""
        for package in _PACKAGES:
            yield from (Path(__file__).parents[2] / package).rglob("*.py")
        yield from (environment.ASSETS / "templates").rglob("*.*")
        yield from (environment.ASSETS / "locale").rglob("*.po")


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
