"""A process of the pool. It plays the batches that it is sent, and knows only the rulebook."""

import gc
import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO

from rulebook.tallies import tally

NICENESS = 10


def _listen(pipe: BinaryIO, batches: SimpleQueue[Any]) -> None:
    """The pipe closes however the parent ends, and the worker ends with it, mid-fight too."""
    try:
        while True:
            batches.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main() -> None:
    batches: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, batches), daemon=True).start()
    # The first batch imports the game's rules. On a busy server that would take long afterwards.
    batch = batches.get()
    if sys.platform != "win32" and "--low-priority" in sys.argv:
        with suppress(OSError):
            os.nice(NICENESS)
    # A fight makes thousands of small values and no cycles, so looking for them is time lost.
    gc.set_threshold(100_000)
    while True:
        try:
            answer: object = tally(*batch)
        except Exception:  # noqa: BLE001 (the pool raises it in the parent)
            answer = traceback.format_exc()
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        batch = batches.get()


if __name__ == "__main__":
    main()
