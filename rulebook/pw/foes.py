"""The GM's people: made from a few figures, and numbered when there are several."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulebook.pw.character import Character
from rulebook.schema import NAME_LENGTH

DEFAULT_LEVEL = 3
MOST_AT_ONCE = 30
# Leaves room for the number.
FOE_NAME_LENGTH = NAME_LENGTH - 5


def count_and_name(text: str) -> tuple[int | None, str]:
    """Reads "6 × Vakt" and "6x Vakt"; a plain name has no count."""
    match = re.fullmatch(r"([0-9]{1,4})\s*(?:[×*]\s*|[xX]\s+)(\S.*)", text.strip())
    return (int(match[1]), match[2]) if match else (None, text.strip())


def numbered(foe: Character, count: int, taken: Iterable[str]) -> list[Character]:
    """Vakt 1 to Vakt 6, carrying on from those already in the fight. One alone has no number."""
    pattern = re.compile(re.escape(foe.name) + r"(?: ([0-9]{1,4}))?")
    used = [int(match[1] or 1) for name in taken if (match := pattern.fullmatch(name))]
    if count == 1 and not used:
        return [foe]
    first = max(used, default=0) + 1
    return [replace(foe, name=f"{foe.name} {number}") for number in range(first, first + count)]
