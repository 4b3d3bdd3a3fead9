"""Counts of how trial fights ended, and the estimates made from them.

A tally holds only sums, so its size does not grow with the number of fights.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt
from typing import Any

from rulebook.trials import Result, SeededDice, Tactics, Trial, Verdict, play

# The z-score of a 95% confidence interval.
_Z = 1.96


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured figure with its 95% confidence interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)


def share(count: int, of: int) -> Estimate:
    """A proportion with Wilson's interval, which has a width even when `count` is 0 or all."""
    seen, weight = count / of, _Z * _Z / of
    middle = (seen + weight / 2) / (1 + weight)
    reach = sqrt(weight * seen * (1 - seen) + weight * weight / 4) / (1 + weight)
    return Estimate(seen, max(0, middle - reach), min(1, middle + reach))


def _added(ours: Sequence[int], theirs: Sequence[int]) -> tuple[int, ...]:
    return tuple(one + other for one, other in zip_longest(ours, theirs, fillvalue=0))


@dataclass(frozen=True, slots=True)
class Tally:
    fights: int = 0
    wins: int = 0
    draws: int = 0
    # How many fights took 0, 1, 2… rounds.
    lengths: tuple[int, ...] = ()
    # For each of the party.
    down: tuple[int, ...] = ()
    dead: tuple[int, ...] = ()
    maimed: tuple[int, ...] = ()

    @classmethod
    def of(cls, result: Result) -> "Tally":
        return cls(
            1,
            int(result.verdict is Verdict.WIN),
            int(result.verdict is Verdict.DRAW),
            (0,) * result.rounds + (1,),
            tuple(int(each.down) for each in result.fortunes),
            tuple(int(each.dead) for each in result.fortunes),
            tuple(int(each.maimed) for each in result.fortunes),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.fights + other.fights,
            self.wins + other.wins,
            self.draws + other.draws,
            _added(self.lengths, other.lengths),
            _added(self.down, other.down),
            _added(self.dead, other.dead),
            _added(self.maimed, other.maimed),
        )

    def share(self, count: int) -> Estimate:
        return share(count, self.fights)

    @property
    def losses(self) -> int:
        return self.fights - self.wins - self.draws

    @property
    def rounds(self) -> Estimate:
        mean = sum(length * count for length, count in enumerate(self.lengths)) / self.fights
        squares = sum((length - mean) ** 2 * count for length, count in enumerate(self.lengths))
        reach = _Z * sqrt(squares / max(1, self.fights - 1) / self.fights)
        return Estimate(mean, mean - reach, mean + reach)

    def over_by(self, part: float) -> int:
        """The first round by which that fraction of the fights had ended: 0.5 gives the median."""
        ended = 0
        for length, count in enumerate(self.lengths):
            ended += count
            if ended >= part * self.fights:
                return length
        return 0


def tally(trial: Trial[Any], tactics: Tactics, seed: int, numbers: Iterable[int]) -> Tally:
    results = (play(trial, tactics, SeededDice(seed, number)) for number in numbers)
    return sum(map(Tally.of, results), Tally())
