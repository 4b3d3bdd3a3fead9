"""The exact chances of D6's rolls, from the same handfuls that are thrown."""

from fractions import Fraction
from functools import lru_cache

from rulebook.d6.attacks import Obstacle
from rulebook.d6.body import Result, result_of
from rulebook.d6.countdowns import Countdown
from rulebook.d6.rolls import MAX_POOL, Handful
from rulebook.d6.switches import Wild
from rulebook.events import Refusal
from rulebook.odds import Odds, certain, open_ended, total_of, total_without_highest

# A die is followed through this many sixes. What is left out is less than one in a million.
DEPTH = 8

# A handful's dice and character points, without its pips.
_Dice = tuple[int, int]
_NO_DICE = (0, 0)


def _dice(handful: Handful) -> _Dice:
    if handful.dice + handful.points > MAX_POOL:
        raise Refusal("d6.pool.too_large", most=MAX_POOL)
    return (handful.dice, handful.points) if handful.dice > 0 else _NO_DICE


@lru_cache(maxsize=256)
def _total(dice: _Dice, wild: Wild) -> Odds:
    count, points = dice
    if points:
        return _total((count, points - 1), wild) + open_ended(DEPTH)
    if not count:
        return certain(0)
    if wild is Wild.NONE:
        return total_of(count)
    others = total_of(count - 1)
    if wild is Wild.COMPLICATES:
        return others + open_ended(DEPTH)
    special = {1: total_without_highest(count - 1), 6: others + open_ended(DEPTH - 1) + 6}
    return total_of(1).then(lambda face: special.get(face) or others + face)


@lru_cache(maxsize=512)
def _difference(ours: _Dice, theirs: _Dice, wild: Wild) -> Odds:
    return _total(ours, wild) - _total(theirs, wild)


@lru_cache(maxsize=8192)
def _at_least(ours: _Dice, theirs: _Dice, wild: Wild, needed: int) -> Fraction:
    return _difference(ours, theirs, wild).chance(lambda margin: margin >= needed)


def success(pool: Handful, difficulty: int, wild: Wild) -> Fraction:
    if pool.dice < 1:
        return Fraction(0)
    return _at_least(_dice(pool), _NO_DICE, wild, difficulty - pool.pips)


def hit(pool: Handful, obstacle: Obstacle, wild: Wild, casting: int | None = None) -> Fraction:
    """D6-21: a spell's roll must also meet its own difficulty, `casting`."""
    defence = obstacle.defence
    if defence is None or pool.dice < 1:
        return success(pool, max(obstacle.fixed, casting or obstacle.fixed), wild)
    if casting is not None:
        added = obstacle.fixed + defence.pips
        chances = (
            chance * success(pool, max(total + added, casting), wild)
            for total, chance in _total(_dice(defence), wild)
        )
        return sum(chances, Fraction(0))
    needed = obstacle.fixed + defence.pips - pool.pips
    return _at_least(_dice(pool), _dice(defence), wild, needed)


def results(damage: Handful, toughness: Handful, wild: Wild) -> dict[Result, Fraction]:
    """The chance of each row of the D6-7 table."""
    return dict(_results(_dice(damage), _dice(toughness), wild, damage.pips - toughness.pips))


@lru_cache(maxsize=2048)
def _results(damage: _Dice, toughness: _Dice, wild: Wild, pips: int) -> dict[Result, Fraction]:
    rows = dict.fromkeys(Result, Fraction(0))
    for margin, chance in _difference(damage, toughness, wild):
        rows[result_of(margin + pips)] += chance
    return rows


@lru_cache(maxsize=256)
def risk(countdown: Countdown) -> Fraction:
    return total_of(countdown.dice).chance(lambda total: total < countdown.round)
