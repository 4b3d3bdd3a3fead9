"""What a stake buys and how long it can be kept up, worked out from SI-4 and SI-5."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rulebook.odds import total_of
from rulebook.sisu.grids import Condition
from rulebook.sisu.odds import Forecast, forecast
from rulebook.sisu.rolls import Effort, strain_of


class Stamina(NamedTuple):
    """Means for the same stake made again and again, from a fresh grid and without rest."""

    # The rolls made until each die is lost. The last is the collapse.
    rolls: tuple[float, ...]
    successes: float


def dice_of(grid: Condition) -> list[int]:
    return list(dict.fromkeys(grid.rows))


def one_roll(sides: int, stake: int, fv: int) -> Forecast:
    return forecast(Effort(Condition("", 1, (sides,)), stake, fv))


def mean_successes(sides: int, stake: int, fv: int) -> Fraction:
    exactly = one_roll(sides, stake, fv).exactly
    return sum((count * chance for count, chance in enumerate(exactly)), Fraction(0))


@lru_cache(maxsize=512)
def _strain(sides: int, stake: int, fv: int) -> dict[int, float]:
    odds = total_of(1, sides).then(lambda face: strain_of(face, sides, fv)).times(stake)
    return {boxes: float(chance) for boxes, chance in odds}


def stamina(grid: Condition, stake: int, fv: int) -> Stamina:
    """Follows the chance of stopping at each number of filled boxes, and the rolls made there."""
    reached = [1.0] + [0.0] * grid.boxes
    rolls = dict.fromkeys(dice_of(grid), 0.0)
    for filled in range(grid.boxes):
        sides = grid.marked(filled).die
        strain = _strain(sides, stake, fv)
        # A fummel always strains, so nobody stays for ever.
        stay = reached[filled] / (1 - strain.get(0, 0))
        rolls[sides] += stay
        for boxes, chance in strain.items():
            if boxes:
                reached[min(grid.boxes, filled + boxes)] += stay * chance
    return Stamina(
        tuple(accumulate(rolls.values())),
        sum(count * float(mean_successes(sides, stake, fv)) for sides, count in rolls.items()),
    )
