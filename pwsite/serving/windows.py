"""Keeps the server within the sockets that asyncio's selector loop can watch on Windows."""

import asyncio
import logging

from uvicorn.protocols.http.h11_impl import H11Protocol

# select() takes 512 there, and one more would end the loop. A few are the server's own.
MOST_CONNECTIONS = 500


class LimitedConnections(H11Protocol):
    """uvicorn's `limit_concurrency` answers 503, but it still watches every socket."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            logging.getLogger(__name__).warning(
                "A connection was refused: on Windows at most %d can be open.", MOST_CONNECTIONS
            )
            transport.abort()
