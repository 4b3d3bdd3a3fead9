"""What runs in each process of the pool. It imports only the rulebook, and so no Django."""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from typing import Any

from rulebook.tallies import Tally, tally
from rulebook.trials import Tactics, Trial

NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def start(lifeline: Connection) -> None:
    # Ctrl-C reaches the workers too, and it is for the parent to end them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    # A fight makes thousands of small values and no cycles, so looking for them is time lost.
    gc.set_threshold(100_000)


def play(
    trial: Trial[Any], tactics: Tactics, seed: int, numbers: range, *, low_priority: bool
) -> Tally:
    # Not at the start: unpickling the trial has imported its rules, which is slow at low priority.
    if low_priority:
        _lower_priority()
    return tally(trial, tactics, seed, numbers)


def _end_with(lifeline: Connection) -> None:
    """The pipe closes however the parent ends, and the worker ends with it, mid-fight too."""
    try:
        lifeline.recv()
    finally:
        os._exit(0)


@cache
def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(NICENESS)
