"""Merges two people's changes to one text, word by word."""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

_WORD = re.compile(r"\s*\S+|\s+")


class _Edit(NamedTuple):
    """The words from `start` up to `end` of the first text become `words`."""

    start: int
    end: int
    words: str


def _edits(old: list[str], text: str) -> list[_Edit]:
    new = _WORD.findall(text)
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [_Edit(i, j, "".join(new[k:m])) for step, i, j, k, m in steps if step != "equal"]


def merged(started: str, theirs: str, mine: str) -> str | None:
    """Both changes, or None if they are to the same words. Theirs go first where both added."""
    old = _WORD.findall(started)
    edits = list(dict.fromkeys([*_edits(old, theirs), *_edits(old, mine)]))
    edits.sort(key=lambda edit: (edit.start, edit.end))
    if any(one.end > other.start for one, other in pairwise(edits)):
        return None
    text, at = "", 0
    for edit in edits:
        text = _joined(_joined(text, "".join(old[at : edit.start])), edit.words)
        at = edit.end
    return _joined(text, "".join(old[at:]))


def _joined(text: str, more: str) -> str:
    """Each side's first word has no space before it."""
    return f"{text}\n\n{more}" if text and more and not more[0].isspace() else text + more
