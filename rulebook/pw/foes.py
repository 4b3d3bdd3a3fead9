"""The GM's people, numbered when there are several."""

from collections.abc import Iterable
from dataclasses import replace

from rulebook.foes import numbered_names
from rulebook.pw.character import Character

DEFAULT_LEVEL = 3


def numbered(foe: Character, count: int, taken: Iterable[str]) -> list[Character]:
    return [replace(foe, name=name) for name in numbered_names(foe.name, count, taken)]
