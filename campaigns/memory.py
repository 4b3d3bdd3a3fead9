"""Work that need not be done again while what it was made from is the same.

Nothing is ever invalidated: the sources themselves are compared. So it cannot go stale through a
rolled-back transaction, another worker or a restored backup.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memory(Generic[T]):
    """Holds the latest result for each of the `size` subjects that were last asked about."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._kept: OrderedDict[Hashable, tuple[object, T]] = OrderedDict()

    def get(self, subject: Hashable, sources: object, make: Callable[[], T]) -> T:
        """Neither the sources nor the result may be changed in place afterwards."""
        found = self._kept.get(subject)
        if found is None or found[0] != sources:
            found = (sources, make())
        with self._lock:
            self._kept[subject] = found
            self._kept.move_to_end(subject)
            if len(self._kept) > self._size:
                self._kept.popitem(last=False)
        return found[1]
