"""Finding journal entries by their sentences.

An entry stores facts, which become sentences only when they are shown. So the database picks the
entries whose facts or kinds of event could give the words, and those few are worded and checked.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from django.db import connection
from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns.journal.reading import EntryView, entries_for, entry_view
from campaigns.models import Seat
from campaigns.phrases import PHRASES, sentence
from cards.search.words import has_all, searchable
from rulebook.events import Event, visible
from rulebook.schema import load

MOST = 20
# One page checks no more entries than this, and then offers to go on further back.
MOST_CHECKED = 1500
_MOST_KINDS = 12
# A stretch of a word with at most two letters whose case the database may not know.
_STRETCH = re.compile(r"(?=([ -~]*(?:[^ -~][ -~]*){0,2}))")
_PLACEHOLDER = re.compile(r"%\(\w+\)\w")


@dataclass(frozen=True)
class Found:
    entries: list[EntryView]
    # The entry number to go on from, if there may be more.
    older: int | None


def find_entries(seat: Seat, words: Sequence[str], before: int | None = None) -> Found:
    """The latest that hold the words. Edits to sheets and cards are left out, as in the journal."""
    entries = entries_for(seat).filter(quiet=False).alias(text=Cast("events", TextField()))
    entries = entries.filter(*map(_could_hold, words), Q(number__lt=before) if before else Q())
    numbers: list[int] = []
    older = None
    candidates = entries.values_list("number", "events")[:MOST_CHECKED].iterator(MOST)
    for checked, (number, events) in enumerate(candidates, 1):
        said = visible((load(Event, stored) for stored in events), gm=seat.is_gm)
        if has_all(words, searchable("\n".join(map(sentence, said)))):
            numbers.append(number)
        if len(numbers) == MOST or checked == MOST_CHECKED:
            older = number
            break
    found = entries_for(seat).filter(number__in=numbers)
    return Found([entry_view(seat, entry) for entry in found], older)


def _could_hold(word: str) -> Q:
    kinds = [
        kind
        for kind, phrase in PHRASES.items()
        if not callable(phrase) and word in searchable(_PLACEHOLDER.sub(" ", str(phrase)))
    ]
    if len(kinds) > _MOST_KINDS:
        return Q()
    needles = [*_spellings(word), *(f'"{kind}"' for kind in kinds)]
    return Q(*(("text__icontains", needle) for needle in needles), _connector=Q.OR)


def _spellings(word: str) -> list[str]:
    """A part of the word as the database's JSON may have it. SQLite's has \\u00e5 for å."""
    stretch = max(_STRETCH.findall(word), key=len)
    cases = ({letter} if letter.isascii() else {letter, letter.upper()} for letter in stretch)
    escaped = connection.vendor == "sqlite"
    return [json.dumps("".join(way), ensure_ascii=escaped)[1:-1] for way in product(*cases)]
