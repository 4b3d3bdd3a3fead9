"""A per-process cache of each campaign's rows, valid for one entry number.

Every change to a campaign moves its `last_entry`, through `perform` or `announce`. A request reads
that number from the database together with its seat, and may then take the other rows from here,
so six screens that show one entry load them once. What it gets is at least as new as the number.

Inside a transaction the cache is neither read nor filled, so nothing that is rolled back is ever
cached. The exception is an action that has locked its campaign and has not yet written anything:
the number cannot move then, so the snapshot is exactly what the database holds.
"""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import Field, Model, QuerySet

from campaigns.live.hub import hub
from campaigns.memory import Memory
from campaigns.models import Campaign, Document, Entry

M = TypeVar("M", bound=Model)
T = TypeVar("T")
Columns = dict[str, Any]
# A model, and the column and value that narrow it down, if any.
Part = tuple[type[Model], tuple[tuple[str, Any], ...]]
# Makes the next entry's result from this one's, that entry, and the documents that it concerns.
Follow = Callable[[T, Entry, Mapping[str, bool]], T]

# A change made behind the server's back, such as by hand in SQL, shows after at most this long.
LIFETIME_SECONDS = 300
_MOST_RESULTS = 200


@dataclass(frozen=True)
class Snapshot:
    """Parts and results are added when they are first asked for, and never changed."""

    parts: dict[Part, tuple[Columns, ...]] = field(default_factory=dict)
    results: dict[Hashable, tuple[Any, Follow[Any] | None]] = field(default_factory=dict)
    # Whether a Successor made it.
    inherited: bool = False


_SNAPSHOTS: Memory[Snapshot] = Memory(500)
# The campaign and entry number that this thread has locked, until it writes something.
_LOCKED: ContextVar[tuple[UUID, int] | None] = ContextVar("locked", default=None)


def rows_of(campaign: Campaign, model: type[M], *, per: str = "", **equal: object) -> list[M]:
    """The campaign's rows whose columns equal these values, oldest first, as new instances.

    For example `seat_id=seat.id, deleted=False`. All of the model's rows in the campaign are
    loaded at once, or with `per` those that share the value of that one column.
    """
    wanted = dict(_condition(model, name, value) for name, value in equal.items())
    if _LOCKED.get() != (campaign.id, campaign.last_entry) and _in_transaction():
        return list(_query(campaign, model, wanted))
    parts = _snapshot(campaign).parts
    share = (_condition(model, per, equal[per]),) if per and (model, ()) not in parts else ()
    if (rows := parts.get((model, share))) is None:
        rows = tuple(_query(campaign, model, dict(share)).values(*_fields(model)))
        parts[model, share] = rows
    return [_instance(model, row) for row in rows if wanted.items() <= row.items()]


def _query(campaign: Campaign, model: type[M], equal: Columns) -> QuerySet[M]:
    in_campaign = {"campaign" if hasattr(model, "campaign") else "seat__campaign": campaign.id}
    return model._default_manager.filter(**in_campaign, **equal).order_by("created")


def forget(campaign: Campaign) -> None:
    """For a snapshot that has been found to differ from the database."""
    _SNAPSHOTS.get(campaign.id.int, None, Snapshot)


def until_next_entry(
    campaign: Campaign, key: Hashable, make: Callable[[], T], follow: Follow[T] | None = None
) -> T:
    """Caches any other result that depends only on `key` and the campaign. Callers share it."""
    if _in_transaction():
        return make()
    results = _snapshot(campaign).results
    if key not in results and len(results) >= _MOST_RESULTS:
        return make()
    if key not in results:
        results[key] = (make(), follow)
    found: T = results[key][0]
    return found


def is_just_committed(entry: Entry) -> bool:
    """Whether the seat and the campaign that `perform` left on the entry are still as stored."""
    latest = hub.latest(entry.campaign_id) == entry.number
    return latest and not _in_transaction() and _snapshot(entry.campaign).inherited


class Successor:
    """Makes the next entry's snapshot from this one's, so that a reply need not load it again.

    Create it before the transaction begins. It gives up, and leaves the next request to load what
    it needs, if anything but the documents that it is told of may have changed.
    """

    def __init__(self, *, wanted: bool = True) -> None:
        # Whether the entry's own changes are all that its transaction has written.
        self.sees_all = self.lends_rows = wanted and not _in_transaction()

    @contextmanager
    def watching(self, campaign: Campaign) -> Iterator[None]:
        """Lets an action use the locked campaign's snapshot, until it writes on its own."""

        def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            if not sql.startswith("SELECT"):
                self.sees_all = False
                _LOCKED.set(None)
            return execute(sql, *rest)

        _LOCKED.set((campaign.id, campaign.last_entry) if self.lends_rows else None)
        try:
            with connection.execute_wrapper(note):
                yield
        finally:
            _LOCKED.set(None)

    def after_commit(
        self, entry: Entry, saved: Iterable[Document], concerned: Mapping[str, bool]
    ) -> None:
        """Call it under the campaign's lock, with the documents that the entry has saved."""
        if not self.sees_all:
            return
        campaign, period = entry.campaign, _period(entry.campaign)
        before = _SNAPSHOTS.get(campaign.id.int, (entry.number - 1, period), Snapshot)
        results: dict[Hashable, tuple[Any, Follow[Any] | None]] = {
            key: (follow(result, entry, concerned), follow)
            for key, (result, follow) in dict(before.results).items()
            if follow
        }
        parts = dict(before.parts)
        for document in saved:
            row = {name: getattr(document, name) for name in _fields(type(document))}
            for model, share in [part for part in parts if isinstance(document, part[0])]:
                belongs = {"campaign_id": campaign.id, **dict(share)}.items() <= row.items()
                rows = [other for other in parts[model, share] if other["id"] != document.id]
                rows += [row] if belongs else []
                parts[model, share] = tuple(sorted(rows, key=lambda columns: columns["created"]))
        after = partial(Snapshot, parts, results, inherited=True)
        key, sources = campaign.id.int, (entry.number, period)
        transaction.on_commit(partial(_SNAPSHOTS.get, key, sources, after))


def _condition(model: type[Model], name: str, value: object) -> tuple[str, Any]:
    """As a row has it: "seat" becomes "seat_id", and an id in a text becomes a UUID."""
    column: Any = model._meta.get_field(name)
    return column.attname, column.to_python(value)


def _instance(model: type[M], row: Columns) -> M:
    instance = model.from_db(DEFAULT_DB_ALIAS, list(row), list(row.values()))
    if isinstance(instance, Document):
        # Its inner values are shared, and are only ever replaced.
        instance.data = dict(instance.data)
    return instance


def _snapshot(campaign: Campaign) -> Snapshot:
    """Any other number starts a new one, also a lower one, as after a restore."""
    return _SNAPSHOTS.get(campaign.id.int, (campaign.last_entry, _period(campaign)), Snapshot)


def _period(campaign: Campaign) -> int:
    """Offset by the id, so that a club's snapshots do not all expire at once."""
    return int(time.monotonic() + campaign.id.int % LIFETIME_SECONDS) // LIFETIME_SECONDS


def _in_transaction() -> bool:
    return not transaction.get_autocommit()


@cache
def _fields(model: type[Model]) -> list[str]:
    """The attribute of each column, in the order that `from_db` wants."""
    fields = model._meta.get_fields()
    return [column.attname for column in fields if isinstance(column, Field) and column.concrete]
