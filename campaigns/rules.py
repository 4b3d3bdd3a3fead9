"""A game's rules as the reference page shows them, in our own words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.phrases import Words
from rulebook.text import folded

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


def chapters_under(chapters: Sequence[Chapter], switches: object) -> list[Chapter]:
    """The chapters, with tables that follow a campaign's house rules."""
    return [
        Chapter(chapter.title, [rule.under(switches) for rule in chapter.rules])
        for chapter in chapters
    ]


def has_words(query: str, *texts: object) -> bool:
    """Whether each word of `query` is somewhere in the texts, in any letter case."""
    words, text = folded(query).split(), folded(" ".join(map(str, texts)))
    return bool(words) and all(word in text for word in words)


def matching_rules(chapters: Sequence[Chapter], query: str) -> list[Rule]:
    """The rules that hold every word of `query`. Those whose heading does come first."""
    found = [
        rule for chapter in chapters for rule in chapter.rules if has_words(query, *_wording(rule))
    ]
    return sorted(found, key=lambda rule: not has_words(query, rule.number, rule.title))


def _wording(rule: Rule) -> list[object]:
    cells = [cell for table in rule.tables for row in (table.head, *table.rows) for cell in row]
    return [rule.number, rule.title, rule.text, rule.ruling, rule.switch, *cells]


# For each term's label, the game and the number of its rule.
TERM_RULES: dict[str, tuple[str, str]] = {}
# For each rule's number, its game.
RULE_GAMES: dict[str, str] = {}
