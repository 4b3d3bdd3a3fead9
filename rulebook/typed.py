"""Real dice: parsing the faces or total that somebody typed, and flagging rolls that use them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulebook.dice import Ask, Faces, Throw, Typed
from rulebook.events import Event, Refusal, Roll


def read_faces(text: str, ask: Ask) -> Faces:
    """Reads "4 3", "4, 3", "4+3" and, for dice of fewer than ten sides, "43"."""
    parts = [part for part in re.split(r"[\s,;+]+", text) if part]
    if ask.sides < 10 and len(parts) == 1 and len(parts[0]) == ask.count:
        parts = list(parts[0])
    for part in parts:
        if not (re.fullmatch(r"[0-9]{1,6}", part) and 1 <= int(part) <= ask.sides):
            raise Refusal("dice.no_such_face", face=part[:12], sides=ask.sides)
    if len(parts) != ask.count:
        raise Refusal("dice.wrong_count", wanted=ask.count, given=len(parts))
    return tuple(map(int, parts))


def read_total(text: str, ask: Ask) -> Faces:
    """Faces that add up to the total. They are as even as can be, so all ones stay all ones."""
    lowest, highest, text = ask.count, ask.count * ask.sides, text.strip()
    if not ask.summed:
        raise Refusal("dice.wrong_count", wanted=ask.count, given=1)
    if not (re.fullmatch(r"[0-9]{1,6}", text) and lowest <= int(text) <= highest):
        raise Refusal("dice.no_such_total", total=text[:12], lowest=lowest, highest=highest)
    each, over = divmod(int(text), ask.count)
    return (each + 1,) * over + (each,) * (ask.count - over)


def marked(events: Iterable[Event], throws: Sequence[Throw]) -> list[Event]:
    """The events, with `typed` set on the rolls that were made from typed throws.

    A throw belongs to a roll if it has the same faces, and its purpose starts with the roll's.
    """
    left = list(throws)
    if not any(throw.typed for throw in left):
        return list(events)
    return [replace(each, rolls=tuple(_mark(roll, left) for roll in each.rolls)) for each in events]


def _mark(roll: Roll, left: list[Throw]) -> Roll:
    """Flags one roll, and removes from `left` the throws that its faces came from."""
    shown: list[int] = []
    marks: list[str] = []
    rest, typed = roll.faces, Typed.NO
    while rest:
        own_marks = roll.marks[len(roll.faces) - len(rest) :]
        ours = (each for each in left if each.purpose.startswith(roll.purpose))
        throw = next((each for each in ours if rest[: len(each.faces)] == each.faces), None)
        if throw is None or not throw.faces:
            shown.append(rest[0])
            marks += own_marks[:1]
            rest = rest[1:]
            continue
        left.remove(throw)
        # The faces behind a total were made up, so the total is what is shown.
        faces = (sum(throw.faces),) if throw.typed is Typed.TOTAL else throw.faces
        shown += faces
        marks += own_marks[: len(faces)]
        rest, typed = rest[len(throw.faces) :], max(typed, throw.typed)
    return replace(roll, faces=tuple(shown), marks=tuple(marks), typed=typed) if typed else roll
