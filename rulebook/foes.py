"""Naming the GM's foes: "6 × Vakt" becomes Vakt 1 to Vakt 6."""

import re
from collections.abc import Collection, Iterable

from rulebook.schema import NAME_LENGTH

MOST_AT_ONCE = 30
# Leaves room for the number.
FOE_NAME_LENGTH = NAME_LENGTH - 5


def count_and_name(text: str) -> tuple[int | None, str]:
    """Reads "6 × Vakt" and "6x Vakt"; a plain name has no count."""
    match = re.fullmatch(r"([0-9]{1,4})\s*(?:[×*]\s*|[xX]\s+)(\S.*)", text.strip())
    return (int(match[1]), match[2]) if match else (None, text.strip())


def numbered_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names for new foes, numbered on from those that are `taken`. One alone has no number."""
    stem = name[:FOE_NAME_LENGTH]
    pattern = re.compile(re.escape(stem) + r"(?: ([0-9]{1,4}))?")
    used = [int(match[1] or 1) for other in taken if (match := pattern.fullmatch(other))]
    if count == 1 and not used:
        return [name]
    first = max(used, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


def without_number(name: str) -> str:
    return re.sub(r" [0-9]{1,4}$", "", name)


def free_name(name: str, taken: Collection[str]) -> str:
    """The name itself, or if that is taken, the same with the next number."""
    if name not in taken:
        return name
    return numbered_names(without_number(name), 1, taken)[0]
