"""Texts and lists as they are written by hand in a world file.

A text is "Svenska | English @1920..1950", where the second language and the years are optional.
A list is a TOML array, or one text with an item on each line or with semicolons between them.
"""

import re
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from rulebook.schema import LINE_LENGTH, NAME_LENGTH, Unfit, gettext_noop
from rulebook.years import Span, holds, read_span

PITCH_LENGTH = 2000
_DATED = re.compile(r"\s@([^@|]*)$")


class Words(NamedTuple):
    """One text in both languages."""

    sv: str
    en: str

    def say(self, language: str) -> str:
        return self.sv if language.startswith("sv") else self.en


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    sv, _bar, en = (part.strip() for part in _DATED.sub("", text).partition("|"))
    return Words(sv or en, en or sv)


def span_of(text: str) -> Span:
    found = _DATED.search(text)
    return read_span(found[1]) if found else ()


def said(text: str, language: str) -> str:
    return words_of(text).say(language)


def in_year(texts: Iterable[str], year: int | None) -> tuple[Words, ...]:
    """The texts that belong in that year."""
    return tuple(words_of(text) for text in texts if holds(span_of(text), year))


def checked(text: str, limit: int, *, may_be_empty: bool = False) -> str:
    """The text, if it follows the notation and each language is within the limit."""
    span_of(text)
    if text.count("|") > 1:
        raise Unfit(gettext_noop("should have at most one |, between Swedish and English"))
    if max(map(len, words_of(text))) > limit:
        raise Unfit(gettext_noop("should have at most %(max_length)s characters"), max_length=limit)
    if not (may_be_empty or words_of(text).sv):
        raise Unfit(gettext_noop("should not be empty"))
    return text


def _on_one_line(given: object) -> object:
    return " ".join(given.split()) if isinstance(given, str) else given


def _items(given: object) -> object:
    if not isinstance(given, str):
        return given
    return [item for item in given.split("\n" if "\n" in given else ";") if item.strip()]


def _between_commas(given: object) -> object:
    parts = [given] if isinstance(given, str) else given
    if not isinstance(parts, list | tuple) or not all(isinstance(part, str) for part in parts):
        return given
    return [item for item in re.split(r"[,;\n]", ",".join(parts)) if item.strip()]


# Long enough for both languages of the longest text, which `checked` then measures.
_Raw = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=3 * PITCH_LENGTH, pattern=r"^[^\x00]*$"),
]
OneLine = Annotated[_Raw, BeforeValidator(_on_one_line)]
# Half a person's name, so that two of them fit on a sheet.
NamePart = Annotated[OneLine, AfterValidator(partial(checked, limit=NAME_LENGTH // 2 - 1))]
# Leaves room for a foe's number or a sum of money.
Short = Annotated[OneLine, AfterValidator(partial(checked, limit=NAME_LENGTH - 5))]
Sentence = Annotated[OneLine, AfterValidator(partial(checked, limit=LINE_LENGTH))]
Remark = Annotated[OneLine, AfterValidator(partial(checked, limit=LINE_LENGTH, may_be_empty=True))]
Pitch = Annotated[_Raw, AfterValidator(partial(checked, limit=PITCH_LENGTH, may_be_empty=True))]
LISTED = BeforeValidator(_items)
COMMAS = BeforeValidator(_between_commas)
