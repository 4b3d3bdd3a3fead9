"""Several processes on one port. One that dies is replaced, and all end with their parent."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from pwsite.environment import Failure
from pwsite.serving.listening import one_each

_SPAWN = multiprocessing.get_context("spawn")


def serve_with(count: int, listener: socket.socket, greeting: str) -> None:
    # They stay open here, so that whoever comes to a dead worker's waits for the next one.
    listeners = one_each(listener, count)
    workers: dict[int, BaseProcess] = {}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            _fill(workers, listeners)
            print(greeting, flush=True)
            while True:
                wait([each.sentinel for each in workers.values()])
                print("A worker has stopped. Starting another.", file=sys.stderr)
                _fill(workers, listeners)
    finally:
        for each in workers.values():
            each.terminate()
        for each in workers.values():
            each.join(5)
            each.kill()


def _fill(workers: dict[int, BaseProcess], listeners: Sequence[socket.socket]) -> None:
    starting = []
    for place, listener in enumerate(listeners):
        if place not in workers or not workers[place].is_alive():
            heard, ready = _SPAWN.Pipe(duplex=False)
            worker = _SPAWN.Process(target=_work, args=(listener, ready))
            worker.start()
            workers[place] = worker
            ready.close()
            starting.append(heard)
    try:
        for heard in starting:
            heard.recv()
    except EOFError:
        raise Failure("a worker could not start") from None


def _work(listener: socket.socket, ready: Connection) -> None:
    with suppress(KeyboardInterrupt):
        from pwsite.serving.server import serve

        threading.Thread(target=_end_with_the_parent, daemon=True).start()
        serve(listener, lambda: ready.send(True))


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
