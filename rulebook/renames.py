"""Telling which names in a list were changed, when the whole list is saved at once."""

from collections.abc import Sequence
from difflib import get_close_matches

from rulebook.text import folded


def renames(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each name that is gone, with the new name that is spelled nearly so or stands in its place.

    A name that is left out has been removed.
    """
    fresh = {folded(name): name for name in new if name not in old}
    found = {}
    gone = [(place, name) for place, name in enumerate(old) if name not in new]
    for _place, name in gone:
        for match in get_close_matches(folded(name), fresh, n=1, cutoff=0.75):
            found[name] = fresh.pop(match)
    for place, name in gone:
        if name not in found and place < len(new) and folded(new[place]) in fresh:
            found[name] = fresh.pop(folded(new[place]))
    return found
