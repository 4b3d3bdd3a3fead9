"""Dice sources. A rule never rolls by itself: it asks the source that it was given for a throw.

The same rule can so be run with random dice, a test's dice, dice typed in from the table, or
the dice of an earlier roll that is being corrected.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import NamedTuple, Protocol

Faces = tuple[int, ...]


class Ask(NamedTuple):
    """A rule's request for one throw. `roller` is the id of whoever throws it."""

    count: int  # type: ignore[assignment]
    purpose: str
    roller: str = ""
    sides: int = 6
    # Tells apart the throws of an action with several parts, such as a group's attacks.
    scene: str = ""
    # Only the sum matters, so somebody with real dice may type that.
    summed: bool = False
    # The name of whoever it is thrown against, where an action has several such throws.
    against: str = ""
    # The id of the one it concerns, where an action treats several alike, as a blast does.
    about: str = ""
    # The roller's player must not learn of the throw, and so is never asked for real dice.
    unseen: bool = False


class Typed(IntEnum):
    """Whether dice came from the table, and how they were typed in."""

    NO = 0
    FACES = 1
    TOTAL = 2


class Dice(Protocol):
    def throw(self, ask: Ask) -> Faces: ...


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice as they fell, kept in the journal so that an action can be replayed."""

    purpose: str
    roller: str
    faces: Faces
    sides: int = 6
    scene: str = ""
    typed: Typed = Typed.NO
    about: str = ""


class RandomDice:
    def __init__(self, random: Random) -> None:
        self._random = random

    def throw(self, ask: Ask) -> Faces:
        return tuple(self._random.randint(1, ask.sides) for _ in range(ask.count))


class ScriptedDice:
    """Gives the faces it was made with, in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = list(faces)

    def throw(self, ask: Ask) -> Faces:
        if len(self.left) < ask.count:
            raise LookupError(f"no dice left for {ask}")
        faces, self.left = self.left[: ask.count], self.left[ask.count :]
        return tuple(faces)


class Recorder:
    """Records every throw, and reuses `earlier` throws before it turns to fresh dice.

    A replayed action may have another target or one die more. It then gets the faces that
    served the same purpose before, and only what is missing is thrown anew. A new target takes
    over the old one's dice, unless `lending` is off or they are `About` somebody in particular.
    """

    def __init__(self, fresh: Dice, earlier: Sequence[Throw] = (), lending: bool = True) -> None:
        self._fresh, self._lending = fresh, lending
        self.unused = list(earlier)
        self.thrown: list[Throw] = []

    def throw(self, ask: Ask) -> Faces:
        old = self._take(ask)
        faces, typed = (old.faces, old.typed) if old else ((), Typed.NO)
        if (missing := ask.count - len(faces)) > 0:
            faces += self._fresh.throw(ask._replace(count=missing))
            if isinstance(self._fresh, Recorder):
                typed = max(typed, self._fresh.thrown[-1].typed)
        made = Throw(ask.purpose, ask.roller, faces, ask.sides, ask.scene, typed, ask.about)
        self.thrown.append(made)
        return faces[: ask.count]

    def _take(self, ask: Ask) -> Throw | None:
        fitting = [old for old in self.unused if self._fits(old, ask)]
        if not fitting:
            return None
        best = min(fitting, key=lambda old: (old.roller != ask.roller, old.about != ask.about))
        self.unused.remove(best)
        return best

    def _fits(self, old: Throw, ask: Ask) -> bool:
        if (old.purpose, old.sides, old.scene) != (ask.purpose, ask.sides, ask.scene):
            return False
        if old.about and ask.about and old.about != ask.about:
            return False
        return old.roller == ask.roller or (self._lending and not (old.about or ask.about))


class Scene:
    """Wraps a dice source, and files all its throws under one part of an action."""

    def __init__(self, dice: Dice, scene: str) -> None:
        self._dice, self._scene = dice, scene

    def throw(self, ask: Ask) -> Faces:
        # Spelled out, as _replace is slow enough to show in trial fights.
        count, purpose, roller, sides, _, summed, against, about, unseen = ask
        return self._dice.throw(
            Ask(count, purpose, roller, sides, self._scene, summed, against, about, unseen)
        )


class About:
    """Wraps a dice source, and ties its throws to one person, with whom a replay keeps them."""

    def __init__(self, dice: Dice, person: str) -> None:
        self._dice, self._person = dice, person

    def throw(self, ask: Ask) -> Faces:
        count, purpose, roller, sides, scene, summed, against, _, unseen = ask
        return self._dice.throw(
            Ask(count, purpose, roller, sides, scene, summed, against, self._person, unseen)
        )


class Against:
    """Wraps a dice source, and names the opponent in its throws for some purposes."""

    def __init__(self, dice: Dice, name: str, *purposes: str) -> None:
        self._dice, self._name, self._purposes = dice, name, purposes

    def throw(self, ask: Ask) -> Faces:
        named = ask.purpose in self._purposes
        return self._dice.throw(ask._replace(against=self._name) if named else ask)


class Unseen:
    """Wraps a dice source for throws that would tell a player of a hidden foe."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def throw(self, ask: Ask) -> Faces:
        return self._dice.throw(ask._replace(unseen=True))


def half(number: int) -> int:
    """Half of a number, rounded up."""
    return (number + 1) // 2
