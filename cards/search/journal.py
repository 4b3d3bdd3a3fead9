"""Finding journal entries by their sentences.

An entry stores facts, which become sentences only when they are shown, and reading years of them
is slow. So each stretch of entries has its words listed in a `JournalIndex`, and a search words
only the entries of stretches that have all that it asks for. A search first indexes what is new.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from django.db import DatabaseError, transaction
from django.db.models import Max, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import get_language
from pydantic_core import from_json

from campaigns.journal.reading import EntryView, entries_for, entry_view
from campaigns.models import Campaign, Entry, Seat
from campaigns.phrases import sentence
from cards.models import JournalIndex
from cards.search.words import has_all, searchable
from rulebook.events import Event, visible
from rulebook.schema import Json

MOST = 20
STRETCH = 50
# One page reads no more stretches than this, and then offers to go on further back.
MOST_READ = 40


@dataclass(frozen=True)
class Found:
    entries: list[EntryView]
    # The entry number to go on from, if there may be more.
    older: int | None


def find_entries(seat: Seat, words: Sequence[str], before: int | None = None) -> Found:
    """The latest that hold the words. Edits to sheets and cards are left out, as in the journal."""
    end = before or seat.campaign.last_entry + 1
    starts = [start for start in _stretches_with(seat, words) if start < end]
    entries = entries_for(seat).filter(quiet=False, number__lt=end)
    numbers: list[int] = []
    older = starts[MOST_READ - 1] if len(starts) > MOST_READ else None
    for start in starts[:MOST_READ]:
        stretch = entries.filter(number__gte=start, number__lt=start + STRETCH)
        numbers += [
            number
            for number, events in _read(stretch)
            if has_all(words, _worded(visible(_events(events), gm=seat.is_gm)))
        ]
        if len(numbers) > MOST:
            older = numbers[MOST - 1]
            break
    found = entries.filter(number__in=numbers[:MOST])
    return Found([entry_view(seat, entry) for entry in found], older)


def _stretches_with(seat: Seat, words: Sequence[str]) -> list[int]:
    """Their first entry numbers, latest first."""
    campaign, column = seat.campaign, "words" if seat.is_gm else "public_words"
    stored = JournalIndex.objects.filter(campaign=campaign, language=get_language())
    latest = stored.aggregate(start=Max("start"))["start"]
    new = list(_indexed(campaign, 0 if latest is None else latest + STRETCH))
    if finished := [row for row in new if row.start + STRETCH <= campaign.last_entry]:
        # A database that cannot be written can still be searched.
        with suppress(DatabaseError), transaction.atomic():
            JournalIndex.objects.bulk_create(finished, ignore_conflicts=True)
    for word in words:
        stored = stored.filter(**{f"{column}__contains": word})
    starts = {row.start for row in new if has_all(words, getattr(row, column))}
    return sorted(starts.union(stored.values_list("start", flat=True)), reverse=True)


def _indexed(campaign: Campaign, first: int) -> Iterator[JournalIndex]:
    entries = campaign.entries.filter(number__gte=first, quiet=False).order_by("number")
    language = get_language()
    for start, stretch in groupby(_read(entries), key=lambda row: row[0] - row[0] % STRETCH):
        events = _events(stored for _number, events in stretch for stored in events)
        yield JournalIndex(
            campaign=campaign,
            language=language,
            start=start,
            words=_distinct(_worded(events)),
            public_words=_distinct(_worded(visible(events, gm=False))),
        )


def _read(entries: QuerySet[Entry]) -> Iterator[tuple[int, list[Json]]]:
    """Numbers and events. pydantic parses them in less than half the time that `json` takes."""
    for number, events in entries.values_list("number", Cast("events", TextField())).iterator():
        yield number, from_json(events)


def _events(stored: Iterable[Json]) -> list[Event]:
    """Each once, and without its rolls, which have no words and are slow to read."""
    keys = {(e["kind"], tuple(e.get("facts", {}).items()), e.get("secret", False)) for e in stored}
    return [Event(kind, dict(facts), secret=secret) for kind, facts, secret in keys]


def _worded(events: Iterable[Event]) -> str:
    return searchable("\n".join(map(sentence, events)))


def _distinct(text: str) -> str:
    return " ".join(set(text.split()))
