"""Several processes on one port, under uvicorn's supervisor, which replaces one that dies."""

import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from uvicorn.supervisors import Multiprocess

from pwsite.environment import Failure
from pwsite.serving.listening import listen
from pwsite.serving.server import configuration

_PATIENCE_SECONDS = 60


class _SocketEach:
    """Unpickled in a worker, this is a new socket on the shared port.

    On a single socket the first worker to wake takes nearly every connection, and phones keep
    theirs. Linux deals them out evenly among sockets that share a port; other systems do not.
    """

    def __init__(self, listener: socket.socket) -> None:
        self.address = listener.getsockname()
        listener.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(listen, shared=True), self.address


def serve_with(count: int, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    class Supervisor(Multiprocess):
        def init_processes(self) -> None:
            super().init_processes()
            if all(worker.wait_until_ready(_PATIENCE_SECONDS) for worker in self.processes):
                when_ready()
            elif not self.signal_queue:
                self.terminate_all()
                raise Failure("a worker could not start")

    if sys.platform == "linux":
        listener = cast(socket.socket, _SocketEach(listener))
    config = configuration(workers=count, timeout_worker_healthcheck=_PATIENCE_SECONDS)
    Supervisor(config, [listener]).run()
