"""The sockets that the server listens on."""

import errno
import os
import socket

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
