"""Exact odds. icepool does the counting, and this is the one module that knows about it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any


def _icepool() -> Any:
    """Imports icepool on first use, so that the server starts sooner."""
    import icepool

    return icepool


class Odds:
    """A probability distribution over whole numbers, such as the total of a roll."""

    __slots__ = ("_die",)

    def __init__(self, die: Any) -> None:
        self._die = die

    def __add__(self, other: "Odds | int") -> "Odds":
        return Odds(self._die + _plain(other))

    def __sub__(self, other: "Odds | int") -> "Odds":
        return Odds(self._die - _plain(other))

    def __iter__(self) -> Iterator[tuple[int, Fraction]]:
        """Each outcome with its chance, the lowest first."""
        whole = self._die.denominator()
        return ((outcome, Fraction(ways, whole)) for outcome, ways in self._die.items())

    def then(self, result: Callable[[int], "Odds | int"]) -> "Odds":
        """The distribution after `result` has turned each outcome into a number or a new roll."""
        return Odds(self._die.map(lambda outcome: _plain(result(outcome))).simplify())

    def times(self, count: "Odds | int") -> "Odds":
        """The sum of that many independent results."""
        return Odds(_plain(count) @ self._die)

    def chance(self, test: Callable[[int], bool]) -> Fraction:
        ways = sum(ways for outcome, ways in self._die.items() if test(outcome))
        return Fraction(ways, self._die.denominator())

    @property
    def mean(self) -> Fraction:
        return Fraction(self._die.mean())


def _plain(value: Odds | int) -> Any:
    return value._die if isinstance(value, Odds) else int(value)


def certain(number: int) -> Odds:
    return Odds(_icepool().Die([number]))


@lru_cache(maxsize=256)
def total_of(count: int, sides: int = 6) -> Odds:
    return Odds(count @ _icepool().d(sides)) if count else certain(0)


@lru_cache(maxsize=64)
def total_without_highest(count: int, sides: int = 6) -> Odds:
    return Odds(_icepool().d(sides).lowest(count, count - 1)) if count > 1 else certain(0)


@lru_cache(maxsize=16)
def open_ended(depth: int, sides: int = 6) -> Odds:
    """One die that is rolled again and added on its highest face, at most `depth` more times."""
    return Odds(_icepool().d(sides).explode(depth=depth))
