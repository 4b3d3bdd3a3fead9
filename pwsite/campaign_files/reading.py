"""Reading and checking a campaign file. All its ids are replaced, so it can be imported twice."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar
from uuid import UUID, uuid4

import pydantic_core
from django.db import models
from pydantic import Field, NonNegativeInt

from campaigns.games import GAMES
from campaigns.journal.lines import lines_of
from campaigns.models import Campaign, Document, Entry, Seat, Tracked, new_token
from cards.models import Card
from cards.pictures import pictures_in
from pwsite.backups.upgrades import document_models
from pwsite.campaign_files import limits
from pwsite.campaign_files.exporting import (
    FORMAT,
    PORTRAIT,
    links_of,
    portraits_in,
)
from pwsite.campaign_files.limits import CAMPAIGN, JOURNAL
from pwsite.campaign_files.rows import checked, from_json
from rulebook.dice import Throw
from rulebook.events import Event, visible
from rulebook.files import check_envelope, parse
from rulebook.schema import Json, Malformed, gettext_noop, load
from rulebook.versions import upgraded
from sheets.gm_notes import OldNotes
from sheets.models import Character, GmNotes, digest

M = TypeVar("M", bound=models.Model)

# Not after /characters/ and the like: an address is something that somebody wrote.
_ID = re.compile(r"(?<!s/)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass(frozen=True)
class _Edit:
    path: Annotated[list[str], Field(min_length=1)]
    keep: tuple[NonNegativeInt, NonNegativeInt] | None = None
    before: Any = None
    after: Any = None

    def __post_init__(self) -> None:
        is_stretch = type(self.before) is type(self.after) and isinstance(self.after, str | list)
        if self.path[0].startswith("@") or (self.keep and not is_stretch):
            raise ValueError("is damaged")


@dataclass(frozen=True)
class _Change:
    model: str
    id: str
    before: Json
    after: Json
    edits: tuple[_Edit, ...] = ()


@dataclass(frozen=True)
class _Contents:
    exported_by: str
    campaign: Json
    seats: list[Json]
    documents: dict[str, list[Json]]


def _damaged(key: str = "") -> Malformed:
    return Malformed(key, gettext_noop("is damaged"))


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Malformed as fault:
        raise fault.within(place) from None


def _row(model: type[M], data: Json, place: str) -> M:
    with _within(place):
        return from_json(model, data)


class CampaignFile:
    """A campaign file as unsaved rows. Reading a faulty one raises Malformed."""

    def __init__(self, content: bytes) -> None:
        self._archive = limits.open_within_limits(content)
        self._models = {model._meta.label_lower: model for model in document_models()}
        with _within(CAMPAIGN):
            # In two steps, so that only one parsed copy is held at a time.
            self._read(load(_Contents, self._parsed(self._choose_new_ids())))
        pictured = [row for row in self.documents if isinstance(row, Character | Card)]
        self.portraits = {row.portrait for row in pictured}
        # A card's whole picture, which may be larger than a portrait.
        self._handouts = {row.picture for row in pictured if isinstance(row, Card)}
        for entry in self.entries():
            with _within(f"{JOURNAL} #{entry.number}"):
                _check_wording(entry)
            self.portraits |= set(portraits_in(entry.changes))
            self._handouts |= set(pictures_in(entry.changes))
        own = {"campaign": self.campaign, "system": self.campaign.system, "version": self.version}
        self.documents += [GmNotes(**own, **columns) for columns in self._old_notes.columns()]
        self.portraits = (self.portraits | self._handouts) - {""}
        for each in self.portraits:
            self.portrait(each)

    def _choose_new_ids(self) -> bytes:
        """Gives each row's id a replacement, and returns campaign.json as plain JSON."""
        data = parse(b"".join(self._archive.chunks(CAMPAIGN)))
        if "format" not in data and "exported_by" not in data:
            raise limits.not_a_campaign_file()
        self.version = check_envelope(data, FORMAT)
        contents = load(_Contents, data)
        documents = [row for rows in contents.documents.values() for row in rows]
        limits.check_counts(documents=len(documents), seats=len(contents.seats))
        old = [str(row.get("id")) for row in (contents.campaign, *contents.seats, *documents)]
        if len(set(old)) < len(old) or not all(map(_ID.fullmatch, old)):
            raise _damaged("id")
        self._ids = {each: str(uuid4()) for each in old}
        return json.dumps(data).encode()

    def _read(self, contents: _Contents) -> None:
        self.campaign = _row(Campaign, contents.campaign, "campaign")
        if self.campaign.system not in GAMES:
            raise Malformed(
                "system", gettext_noop("should be one of: %(all)s"), all=", ".join(GAMES)
            )
        load(GAMES[self.campaign.system].switches, self.campaign.switches)
        self.seats = [_row(Seat, row, f"seats[{n}]") for n, row in enumerate(contents.seats)]
        self._kinds: dict[UUID, type] = {self.campaign.id: Campaign}
        self._kinds |= {row.id: Seat for row in self.seats}
        if not (own := [each for each in self.seats if str(each.id) == contents.exported_by]):
            raise _damaged("exported_by")
        self.own_seat = own[0]
        self._old_notes = OldNotes(self.campaign.id)
        self.documents = list(self._documents(contents.documents))
        self._kinds |= {row.id: type(row) for row in self.documents}
        taken: set[tuple[object, object]] = set()
        for row in self.documents:
            fields = (each for each in row._meta.concrete_fields if each.is_relation)
            for field, link in zip(fields, links_of(row), strict=True):
                if not self._is_here(field, link) or (field.unique and (field, link) in taken):
                    raise _damaged(f"{row._meta.label_lower}.{field.attname}")
                taken.add((field, link))

    def _documents(self, by_label: dict[str, list[Json]]) -> Iterator[Document]:
        system = self.campaign.system
        for label, rows in by_label.items():
            model = self._models.get(label)
            for place, data in enumerate(rows):
                if model is None or system not in model.types:
                    problem = gettext_noop("is not known: is the file from a newer Spelbordet?")
                    raise Malformed(label, problem)
                old_notes = data.pop("gm_notes", "") if model is Character else ""
                row = _row(model, data, f"{label}[{place}]")
                self._old_notes.take_from_character(
                    row.id, str(row.data.get("name")), str(old_notes)
                )
                row.campaign, row.system, row.version = self.campaign, system, self.version
                kind = str(model._meta.model_name)
                with _within(f"{label}[{place}]"):
                    load(model.types[system], upgraded(row.data, system, kind, self.version))
                yield row

    def entries(self) -> Iterator[Entry]:
        """The journal's entries, read anew at each call, as years of them do not fit in memory."""
        previous = 0
        for place, line in enumerate(self._archive.lines(JOURNAL, limits.MAX_ENTRY_BYTES), 1):
            with _within(f"{JOURNAL}:{place}"):
                entry = from_json(Entry, self._parsed(line))
                known_seat = self._is_here(Entry._meta.get_field("seat"), entry.seat_id)
                if not (known_seat and previous < entry.number <= self.campaign.last_entry):
                    raise _damaged()
                stays_here = [self._stays_here(load(_Change, each)) for each in entry.changes]
                for event in entry.events:
                    load(Event, event)
            self._old_notes.take_from_entry(entry)
            # Undoing a move from another campaign would send the character where there is none.
            entry.undoable = entry.undoable and all(stays_here)
            entry.campaign, entry.token, previous = self.campaign, new_token(), entry.number
            yield entry

    def _stays_here(self, change: _Change) -> bool:
        """Checks the columns that an undo would write. True if all their links are in this file."""
        is_campaign = change.model == Campaign._meta.label_lower
        model: type[Tracked] | None = Campaign if is_campaign else self._models.get(change.model)
        if model is None or not _ID.fullmatch(change.id):
            raise _damaged("changes")
        here = self._kinds.get(UUID(change.id), model) is model
        for key, value in (*change.before.items(), *change.after.items()):
            if key.startswith("@") and (model, key) != (Character, "@gm_notes"):
                if key[1:] not in model.tracked:
                    raise _damaged(key)
                field = next(f for f in model._meta.concrete_fields if f.attname == key[1:])
                value_read = checked(field, value)
                here = here and (not field.is_relation or self._is_here(field, value_read))
        if is_campaign and "@switches" in change.before:
            load(GAMES[self.campaign.system].switches, change.before["@switches"])
        return here

    def _is_here(self, field: Any, link: Any) -> bool:
        return link is None or self._kinds.get(link) is field.related_model

    def _renamed(self, text: str) -> str:
        """JSON text with the new ids, in columns and in any game's data, arguments and dice."""
        if "\\u0000" in text.replace("\\\\", ""):
            raise Malformed("", gettext_noop("holds a character that is not allowed"))
        return _ID.sub(lambda found: self._ids.get(found[0], found[0]), text)

    def _parsed(self, content: bytes) -> Any:
        """Parses UTF-8 JSON of at most 200 levels, with the new ids. Quicker than `parse`."""
        try:
            return pydantic_core.from_json(self._renamed(content.decode()), allow_inf_nan=False)
        except ValueError:
            raise _damaged() from None

    def portrait(self, name: str) -> bytes:
        from rulebook import portraits  # Pillow is slow to import.

        size = portraits.HANDOUT if name in self._handouts else portraits.PORTRAIT
        jpeg = self._archive.read(PORTRAIT.format(name), size.stored)
        if digest(jpeg) != name or not portraits.is_portrait(jpeg, size):
            raise _damaged(PORTRAIT.format(name))
        return jpeg


def _check_wording(entry: Entry) -> None:
    """Refuses an entry that cannot be put into words, as it would break the journal's page."""
    for throw in entry.dice:
        load(Throw, throw)
    events = [load(Event, each) for each in entry.events]
    try:
        for gm in (True, False):
            lines_of(visible(events, gm=gm))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        raise _damaged(", ".join(dict.fromkeys(event.kind for event in events))) from None
