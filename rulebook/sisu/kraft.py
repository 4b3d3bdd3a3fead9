"""SI-16 and SI-17: the Kraft of a hit, and the wound that we suggest for it."""

from collections.abc import Sequence
from typing import NamedTuple

from rulebook.sisu.character import Kind, Outcome

# The table's last line is for this much or more.
TOP = 15

# The suggestion is our own addition, and the GM is free to ignore it.
COVER_TAKES = 2
VITAL_ADDS = 2
VITAL = frozenset({"huvud", "hjärta"})
INCAPACITATES, KILLS = 8, 12
_LIMBS = frozenset({"arm", "ben"})


def kraft_of(effect: int, attacker_size: int, target_size: int) -> int:
    return effect + attacker_size - target_size


def line_key(kind: Kind, kraft: int) -> str:
    return f"{kind}-{min(kraft, TOP)}"


class Suggestion(NamedTuple):
    # The line of the table that describes it, after cover.
    kraft: int
    limit: int
    outcome: Outcome


def suggest(kraft: int, path: Sequence[str], *, covered: bool) -> Suggestion:
    through = max(1, kraft - COVER_TAKES * covered)
    weight = through + VITAL_ADDS * bool(VITAL.intersection(path))
    if weight < INCAPACITATES:
        outcome = Outcome.HURT
    elif _LIMBS.intersection(path):
        outcome = Outcome.MAIMED
    else:
        outcome = Outcome.INCAPACITATED if weight < KILLS else Outcome.DEAD
    return Suggestion(through, min(weight, KILLS) // 2, outcome)
