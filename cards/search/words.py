"""The words of a search, and the stretch of a text that shows why it was found."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

MOST_WORDS = 8
_BEFORE, _AFTER = 50, 130


class Excerpt(NamedTuple):
    before: str
    found: str
    after: str


def searchable(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def words_of(query: str) -> list[str]:
    """The longest first, as it is the least likely to be found."""
    words = dict.fromkeys(searchable(re.sub(r'["“”\x00]', " ", query)).split())
    return sorted(words, key=len, reverse=True)[:MOST_WORDS]


def has_all(words: Sequence[str], *texts: str) -> bool:
    """Whether each word is in one of these `searchable` texts."""
    return all(any(word in text for text in texts) for word in words)


def excerpt(text: str, words: Sequence[str]) -> Excerpt:
    text = " ".join(unicodedata.normalize("NFC", text).split())
    found = re.search("|".join(map(re.escape, words)), text, re.IGNORECASE)
    start, end = found.span() if found else (0, 0)
    before, after = text[:start], text[end:]
    if len(before) > _BEFORE:
        before = "…" + before[-_BEFORE:].partition(" ")[2]
    if len(after) > _AFTER:
        after = after[:_AFTER].rpartition(" ")[0] + "…"
    return Excerpt(before, text[start:end], after)
