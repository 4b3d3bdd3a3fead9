"""A small LRU cache keyed by content.

Each result is stored with the inputs that it was made from, and is used only while they compare
equal. Nothing needs invalidating, so it cannot go stale through a rolled-back transaction, another
worker or a restored backup.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memory(Generic[T]):
    """Holds one result per key (`subject`), for the `size` most recently used keys."""

    def __init__(self, size: int) -> None:
        self._size, self._lock = size, threading.Lock()
        self._kept: OrderedDict[Hashable, tuple[object, T]] = OrderedDict()

    def get(self, subject: Hashable, sources: object, make: Callable[[], T]) -> T:
        """The cached result if its inputs (`sources`) are equal, or else that of `make()`.

        Neither the sources nor the result may be changed in place afterwards.
        """
        with self._lock:
            if found := self._kept.get(subject):
                self._kept.move_to_end(subject)
        if found and found[0] == sources:
            return found[1]
        result = make()
        with self._lock:
            self._kept[subject] = (sources, result)
            if len(self._kept) > self._size:
                self._kept.popitem(last=False)
        return result
