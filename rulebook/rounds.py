"""Whose turn it is, for the games that have rounds.

The state remembers who has had their turn, not a position in the list. The order can then be
changed in any way mid-round without anybody acting twice or being skipped.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

CanAct = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Turns:
    """Round 0 is the time before initiative."""

    round: int = 0
    acting: str | None = None
    done: tuple[str, ...] = ()


def advance(turns: Turns, order: Sequence[str], can_act: CanAct) -> Turns | None:
    """Ends the present turn and finds the next, or None when the round is over."""
    done = [*turns.done, turns.acting] if turns.acting else list(turns.done)
    for candidate in order:
        if candidate not in done:
            if can_act(candidate):
                return Turns(turns.round, candidate, tuple(done))
            done.append(candidate)
    return None


def next_round(turns: Turns, order: Sequence[str], can_act: CanAct) -> Turns:
    fresh = Turns(turns.round + 1)
    return advance(fresh, order, can_act) or fresh


def settled(turns: Turns, order: Sequence[str], can_act: CanAct) -> Turns:
    """Moves the turn on if whoever had it has fallen or left. Otherwise it is unchanged."""
    if not turns.round or (turns.acting in order and can_act(turns.acting or "")):
        return turns
    if not any(can_act(candidate) for candidate in order):
        return replace(turns, acting=None)
    return advance(turns, order, can_act) or next_round(turns, order, can_act)


def joined(turns: Turns, order: Sequence[str], newcomers: Sequence[str]) -> Turns:
    """Newcomers whose place in the order has already passed wait for the next round."""
    if turns.acting not in order:
        return turns
    passed = order[: order.index(turns.acting)]
    return replace(turns, done=(*turns.done, *(key for key in newcomers if key in passed)))


def moved(order: Sequence[str], who: str, steps: int) -> tuple[str, ...]:
    others = [key for key in order if key != who]
    others.insert(max(0, order.index(who) + steps), who)
    return tuple(others)
