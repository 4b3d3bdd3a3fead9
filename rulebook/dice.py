"""Chance as an argument: rules ask a dice source for what they need, and say what for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import NamedTuple, Protocol

Faces = tuple[int, ...]


class Ask(NamedTuple):
    """One throw that a rule needs."""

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
    """Notes every throw, and answers from earlier throws before it turns to fresh dice.

    A replayed action may have another target or one die more. It then gets the faces that
    served the same purpose before, and only what is missing is thrown anew.
    """

    def __init__(self, fresh: Dice, earlier: Sequence[Throw] = ()) -> None:
        self._fresh = fresh
        self.unused = list(earlier)
        self.thrown: list[Throw] = []

    def throw(self, ask: Ask) -> Faces:
        old = self._take(ask)
        faces, typed = (old.faces, old.typed) if old else ((), Typed.NO)
        if (missing := ask.count - len(faces)) > 0:
            faces += self._fresh.throw(ask._replace(count=missing))
            if isinstance(self._fresh, Recorder):
                typed = max(typed, self._fresh.thrown[-1].typed)
        self.thrown.append(Throw(ask.purpose, ask.roller, faces, ask.sides, ask.scene, typed))
        return faces[: ask.count]

    def _take(self, ask: Ask) -> Throw | None:
        wanted = (ask.purpose, ask.sides, ask.scene)
        alike = [old for old in self.unused if (old.purpose, old.sides, old.scene) == wanted]
        if not alike:
            return None
        best = next((old for old in alike if old.roller == ask.roller), alike[0])
        self.unused.remove(best)
        return best


class Scene:
    """A dice source whose throws all belong to one part of an action."""

    def __init__(self, dice: Dice, scene: str) -> None:
        self._dice, self._scene = dice, scene

    def throw(self, ask: Ask) -> Faces:
        # Spelled out, as _replace is slow enough to show in trial fights.
        count, purpose, roller, sides, _, summed, against = ask
        return self._dice.throw(Ask(count, purpose, roller, sides, self._scene, summed, against))


class Against:
    """A dice source that says whom the throws for some purposes are against."""

    def __init__(self, dice: Dice, name: str, *purposes: str) -> None:
        self._dice, self._name, self._purposes = dice, name, purposes

    def throw(self, ask: Ask) -> Faces:
        named = ask.purpose in self._purposes
        return self._dice.throw(ask._replace(against=self._name) if named else ask)


def half(number: int) -> int:
    """Halves round up in all three games."""
    return (number + 1) // 2
