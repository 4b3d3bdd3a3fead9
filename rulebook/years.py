"""Spans of years: no years is always, one is from then on, and two are the first and the last."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rulebook.schema import WHOLE, Unfit, gettext_noop
from rulebook.text import plain_signs

FIRST_YEAR, LAST_YEAR = -3_000_000, 99_999
Span = tuple[int, ...]

_WRITTEN = re.compile(r"(-?[0-9]{1,9})(?:(?:\.\.|-)(-?[0-9]{1,9})?)?")
_TYPED = re.compile(r"(?:år|ad)?([+-]?[0-9]{1,9})(?:(fkr|fvt|bce?)|ekr|evt|ad|ce)?")


def read_year(text: str) -> int:
    """Reads "1924", "-44", "44 f.Kr.", "44 BC" and "AD 80"."""
    found = _TYPED.fullmatch(re.sub(r"[\s.]+(?![0-9])|\s", "", plain_signs(text).casefold()))
    year = found and (-abs(int(found[1])) if found[2] else int(found[1]))
    if year is None or not FIRST_YEAR <= year <= LAST_YEAR:
        problem = gettext_noop(
            '"%(text)s" is not a year. Write a whole number from %(first)s to %(last)s'
        )
        raise Unfit(problem, text=text[:40], first=FIRST_YEAR, last=LAST_YEAR)
    return year


def read_span(text: str) -> Span:
    """Reads "1920", "1920..1950" and "1920–1950". A year before Christ is negative."""
    found = _WRITTEN.fullmatch("".join(plain_signs(text).split()))
    if not found:
        problem = gettext_noop('"%(text)s" should be a year, or two such as 1920..1950')
        raise Unfit(problem, text=text)
    return _in_order(tuple(int(year) for year in found.groups() if year))


def _as_list(given: object) -> object:
    if isinstance(given, str):
        return read_span(given) if given.strip() else ()
    return (given,) if type(given) is int else given


def _in_order(span: Span) -> Span:
    if span and span[0] > span[-1]:
        problem = gettext_noop("the first year, %(first)s, is after the last, %(last)s")
        raise Unfit(problem, first=span[0], last=span[-1])
    return span


Year = Annotated[int, Field(ge=FIRST_YEAR, le=LAST_YEAR), WHOLE]
Years = Annotated[
    tuple[Year, ...], Field(max_length=2), BeforeValidator(_as_list), AfterValidator(_in_order)
]


def span_text(span: Span) -> str:
    """As `read_span` reads it."""
    return "..".join(map(str, span))


def has_begun(span: Span, year: int | None) -> bool:
    return year is None or not span or span[0] <= year


def distance(span: Span, year: int | None) -> int:
    """How many years `year` lies outside the span. With no year, every span holds it."""
    if year is None or not span:
        return 0
    return max(0, span[0] - year, year - span[1] if len(span) > 1 else 0)


def holds(span: Span, year: int | None) -> bool:
    return distance(span, year) == 0
