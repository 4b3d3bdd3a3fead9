"""A process pool, started on first use, that shares each batch of fights among its workers."""

import multiprocessing
import os
import sys
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from threading import Lock, Semaphore
from typing import Any

from combat.trials import worker
from rulebook.tallies import Tally
from rulebook.trials import Tactics, Trial

MOST_WORKERS = 4
# Fewer than the server's threads for trials, so that one is free to say that the pool is busy.
MOST_BATCHES = 3


class Unavailable(Exception):
    """The workers are all taken, or were stopped. The same batch can be asked for again."""


class Pool:
    def __init__(self, *, low_priority: bool) -> None:
        self._play = partial(worker.play, low_priority=low_priority)
        self._size = min(MOST_WORKERS, _cores())
        self._places, self._lock = Semaphore(MOST_BATCHES), Lock()
        # The executor, and a pipe that ends its workers. Its own shutdown would wait for them.
        self._running: tuple[ProcessPoolExecutor, Connection] | None = None
        self._closed = False

    def tally(self, trial: Trial[Any], tactics: Tactics, seed: int, numbers: range) -> Tally:
        """Plays those fights. If a worker has died, it tries once more with new ones."""
        if not self._places.acquire(blocking=False):
            raise Unavailable
        try:
            for _attempt in range(2):
                with suppress(BrokenExecutor):
                    shares = self._submit(partial(self._play, trial, tactics, seed), numbers)
                    return sum((share.result() for share in shares), Tally())
            raise Unavailable
        finally:
            self._places.release()

    def close(self) -> None:
        """Ends the workers at once, and with them any wait for a batch."""
        with self._lock:
            self._closed = True
            self._stop()

    def _submit(self, play: partial[Tally], numbers: range) -> list[Future[Tally]]:
        shares = [numbers[place :: self._size] for place in range(min(self._size, len(numbers)))]
        with self._lock:
            if self._closed:
                raise Unavailable
            if self._running:
                with suppress(BrokenExecutor):
                    return [self._running[0].submit(play, share) for share in shares]
            self._stop()
            self._running = self._start()
            return [self._running[0].submit(play, share) for share in shares]

    def _start(self) -> tuple[ProcessPoolExecutor, Connection]:
        # Forking a process that has threads is not safe.
        spawn = multiprocessing.get_context("spawn")
        theirs, ours = spawn.Pipe(duplex=False)
        return ProcessPoolExecutor(self._size, spawn, worker.start, (theirs,)), ours

    def _stop(self) -> None:
        if self._running:
            (executor, lifeline), self._running = self._running, None
            lifeline.close()
            executor.shutdown()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


# The server's own, which yields to the live tables.
pool = Pool(low_priority=True)
