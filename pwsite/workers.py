"""Several processes on one socket. One that dies is replaced, and all end with their parent."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from pwsite.environment import Failure

_SPAWN = multiprocessing.get_context("spawn")


def serve_with(count: int, listener: socket.socket, greeting: str) -> None:
    workers: list[BaseProcess] = []
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            _fill(workers, count, listener)
            print(greeting, flush=True)
            while True:
                wait([each.sentinel for each in workers])
                print("A worker has stopped. Starting another.", file=sys.stderr)
                _fill(workers, count, listener)
    finally:
        for each in workers:
            each.terminate()
        for each in workers:
            each.join(5)
            each.kill()


def _fill(workers: list[BaseProcess], count: int, listener: socket.socket) -> None:
    workers[:] = [each for each in workers if each.is_alive()]
    starting = []
    while len(workers) < count:
        heard, ready = _SPAWN.Pipe(duplex=False)
        workers.append(_SPAWN.Process(target=_work, args=(listener, ready)))
        workers[-1].start()
        ready.close()
        starting.append(heard)
    try:
        for heard in starting:
            heard.recv()
    except EOFError:
        raise Failure("a worker could not start") from None


def _work(listener: socket.socket, ready: Connection) -> None:
    with suppress(KeyboardInterrupt):
        from pwsite.server import serve

        threading.Thread(target=_end_with_the_parent, daemon=True).start()
        serve(listener, lambda: ready.send(True))


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
