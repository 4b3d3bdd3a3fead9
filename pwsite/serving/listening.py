"""The sockets that the server listens on."""

import errno
import os
import socket
import sys

from pwsite import environment
from pwsite.environment import Failure


def listen(host: str, port: int, *, shared: bool = False) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=1024, reuse_port=shared)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(
                f"port {port} is already in use. Spelbordet may be running in another window; "
                f"if not, try --port {port + 1 if port < 65535 else environment.DEFAULT_PORT}"
            ) from None
        raise Failure(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from None
    # asyncio turns Nagle's delay off only for sockets that it made; connections inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def one_each(listener: socket.socket, count: int) -> list[socket.socket]:
    """A socket for each worker, in place of the one that has shown the port to be free.

    On a single socket the first worker to wake takes nearly every connection, and phones keep
    theirs. Linux deals them out evenly among sockets that share a port; other systems do not.
    """
    if sys.platform != "linux":
        return [listener] * count
    host, port = listener.getsockname()
    listener.close()
    return [listen(host, port, shared=True) for _ in range(count)]
