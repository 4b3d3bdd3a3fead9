"""A game's rules as the reference page shows them, in our own words."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.phrases import Words


@dataclass(frozen=True)
class Table:
    head: Sequence[Words]
    rows: Sequence[Sequence[Words | int]]


@dataclass(frozen=True)
class Rule:
    number: str
    title: Words
    text: Words
    # Our reading where the author's text is silent, which the page marks as ours.
    ruling: Words = ""
    # What the GM can change on the settings page.
    switch: Words = ""
    tables: Sequence[Table] = ()
    # The labels of the terms that link here from a roll's working.
    terms: Sequence[str] = ()


@dataclass(frozen=True)
class Chapter:
    title: Words
    rules: Sequence[Rule]


# For each term's label, the game and the number of its rule.
TERM_RULES: dict[str, tuple[str, str]] = {}
