"""A game's rules as the reference page shows them, in our own words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.phrases import Words

Rows = Sequence[Sequence[Words | int]]


@dataclass(frozen=True)
class Table:
    head: Sequence[Words]
    rows: Rows
    # In place of `rows`, for a table that follows from a campaign's switches.
    rows_for: Callable[[Any], Rows] | None = None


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

    def under(self, switches: object) -> "Rule":
        """A copy of the rule, whose tables follow a campaign's house rules (`switches`)."""
        tables = [
            Table(table.head, table.rows_for(switches)) if table.rows_for else table
            for table in self.tables
        ]
        return replace(self, tables=tables)


@dataclass(frozen=True)
class Chapter:
    title: Words
    rules: Sequence[Rule]


# For each term's label, the game and the number of its rule.
TERM_RULES: dict[str, tuple[str, str]] = {}
