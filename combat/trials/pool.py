"""A few worker processes, started on first use, that share each batch of fights among them.

multiprocessing would import the parent's main script, and with it Django, in every worker, and
its pools finish their work before they let the parent exit.
"""

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Semaphore
from typing import Any

from rulebook.tallies import Tally
from rulebook.trials import Tactics, Trial

MOST_WORKERS = 4
# A batch that waits holds one of the few requests that the server lets in at once.
MOST_BATCHES = 3
_ROOT = Path(__file__).parents[2]


class Unavailable(Exception):
    """The workers are all taken, or one was stopped. The same batch can be asked for again."""


class _Worker:
    def __init__(self, low_priority: bool) -> None:
        self._low_priority = low_priority
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self.process and self.process.poll() is None:
            return
        self.stop()
        command, flags = [sys.executable, "-m", "combat.trials.worker"], 0
        if self._low_priority:
            command.append("--low-priority")
            flags = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        # Ctrl-C reaches the workers too, and they have nothing to say about it.
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=nowhere, cwd=_ROOT, creationflags=flags
        )

    def send(self, batch: object) -> None:
        assert self.process
        assert self.process.stdin
        pickle.dump(batch, self.process.stdin)
        self.process.stdin.flush()

    def receive(self) -> Tally:
        assert self.process
        assert self.process.stdout
        answer = pickle.load(self.process.stdout)
        if not isinstance(answer, Tally):
            raise RuntimeError(f"a trial fight failed in its worker:\n{answer}")
        return answer

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            process.kill()
            # Leaving it closes the pipes and waits for the process.
            with suppress(OSError), process:
                pass


class Pool:
    def __init__(self, *, low_priority: bool) -> None:
        self._workers = [_Worker(low_priority) for _ in range(min(MOST_WORKERS, _cores()))]
        self._idle: Queue[_Worker] = Queue()
        self._places = Semaphore(MOST_BATCHES)
        self._closed = False
        for worker in self._workers:
            self._idle.put(worker)
        atexit.register(self.close)

    @property
    def processes(self) -> list[subprocess.Popen[bytes]]:
        return [process for worker in self._workers if (process := worker.process)]

    def tally(self, trial: Trial[Any], tactics: Tactics, seed: int, numbers: range) -> Tally:
        """Plays those fights on the workers that are free, or on the first that becomes so."""
        if not self._places.acquire(blocking=False):
            raise Unavailable
        taken = self._take(len(numbers))
        try:
            if self._closed:
                raise Unavailable
            for worker in taken:
                worker.start()
            for place, worker in enumerate(taken):
                worker.send((trial, tactics, seed, numbers[place :: len(taken)]))
            return sum((worker.receive() for worker in taken), Tally())
        except BaseException as error:
            # An answer left unread would be taken for the next batch's.
            for worker in taken:
                worker.stop()
            if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise Unavailable from error
            raise
        finally:
            for worker in taken:
                self._idle.put(worker)
            self._places.release()

    def close(self) -> None:
        """Ends the workers at once, and with them any wait for a batch."""
        self._closed = True
        for process in self.processes:
            process.kill()

    def _take(self, most: int) -> list[_Worker]:
        taken = [self._idle.get()]
        with suppress(Empty):
            while len(taken) < most:
                taken.append(self._idle.get_nowait())
        return taken


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


# The server's own, which yields to the live tables.
pool = Pool(low_priority=True)
