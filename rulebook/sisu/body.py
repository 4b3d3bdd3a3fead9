"""SI-13 and SI-14: the places of a body, and how fine a hit an Effekt gives."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from rulebook.schema import Name, Unfit, gettext_noop
from rulebook.sisu.switches import Switches

BODY = "kropp"
FINEST = 5
MAX_DISTANCE = 10

_WITHIN = {
    BODY: ("överkropp", "mitt", "underkropp"),
    "överkropp": ("huvud", "bröstkorg", "arm"),
    "mitt": ("mage", "underliv"),
    "underkropp": ("ben",),
    "huvud": ("ansikte", "hals"),
    "bröstkorg": ("hjärta",),
    "arm": ("hand",),
    "ben": ("knä", "fot"),
    "ansikte": ("öga", "öra", "näsa"),
    "hand": ("finger",),
}


def _paths() -> dict[str, tuple[str, ...]]:
    paths: dict[str, tuple[str, ...]] = {BODY: (BODY,)}
    for holder, places in _WITHIN.items():
        paths |= {place: (*paths[holder], place) for place in places}
    return paths


# Each place, with the way to it from the whole body. The length of that is its level.
PLACES = _paths()


def _known(place: str) -> str:
    if place not in PLACES:
        raise Unfit(gettext_noop("should be one of: %(all)s"), all=", ".join(PLACES))
    return place


@dataclass(frozen=True, slots=True)
class Aim:
    place: Annotated[str, AfterValidator(_known)] = BODY
    # A place of the player's own, which `place` holds.
    own: Name = ""

    @property
    def path(self) -> tuple[str, ...]:
        path = PLACES[self.place]
        return (*path, self.own)[:FINEST] if self.own else path

    @property
    def level(self) -> int:
        return len(self.path)

    @property
    def name(self) -> str:
        return self.path[-1]


@dataclass(frozen=True, slots=True)
class Shot:
    """What decides how many successes each level needs."""

    size: int = 0
    distance: int = 0
    finest: int = FINEST

    def needed(self, level: int, switches: Switches) -> int | None:
        """None for a level that is finer than the weapon allows."""
        if level > self.finest:
            return None
        if level == 1 and switches.any_effect_hits:
            return 1
        return max(1, level - self.size - self.distance)

    def reached(self, aim: Aim, effect: int, switches: Switches) -> int:
        """The level of the hit, or 0 for a miss."""
        needs = ((level, self.needed(level, switches)) for level in range(1, aim.level + 1))
        return max((level for level, need in needs if need and effect >= need), default=0)
