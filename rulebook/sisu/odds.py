"""The exact odds of a stake, from the same Effort and Shot as the roll."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rulebook.odds import total_of
from rulebook.sisu.body import Shot
from rulebook.sisu.rolls import Effort, is_success, strain_of
from rulebook.sisu.switches import Switches

Chances = tuple[tuple[int, Fraction], ...]


@lru_cache(maxsize=1024)
def _successes(dice: int, sides: int, fv: int) -> Chances:
    return tuple(total_of(1, sides).then(lambda face: is_success(face, fv)).times(dice))


@lru_cache(maxsize=1024)
def _strain(dice: int, sides: int, fv: int) -> Chances:
    return tuple(total_of(1, sides).then(lambda face: strain_of(face, sides, fv)).times(dice))


@dataclass(frozen=True, slots=True)
class Forecast:
    # By number of net successes, from 0 to the best possible.
    exactly: tuple[Fraction, ...]
    # The mean number of boxes, not capped by those that are left.
    strain: Fraction
    # The die is lost, whether for a worse one or in a collapse.
    worse: Fraction
    collapse: Fraction

    def at_least(self, net: int) -> Fraction:
        return sum(self.exactly[net:], Fraction(0))

    def reaches(self, shot: Shot, level: int, switches: Switches) -> Fraction:
        """The chance of that level or a finer one, when there is no defence."""
        needed = shot.needed(level, switches)
        return self.at_least(needed) if needed else Fraction(0)


@lru_cache(maxsize=1024)
def forecast(effort: Effort) -> Forecast:
    grid, exactly = effort.grid, [Fraction(0)] * (effort.best + 1)
    for successes, chance in _successes(effort.dice, grid.die, effort.fv):
        exactly[effort.net(successes)] += chance
    strain = _strain(effort.dice, grid.die, effort.fv)

    def at_least(boxes: int) -> Fraction:
        return sum((chance for each, chance in strain if each >= boxes), Fraction(0))

    mean = sum((each * chance for each, chance in strain), Fraction(0))
    return Forecast(tuple(exactly), mean, at_least(grid.until_worse), at_least(grid.free))
