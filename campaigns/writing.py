"""The one write path: every change to a document is an action performed here."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F, Q
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.dice.table_dice import DiceNeeded, RealDice, table_dice
from campaigns.journal import concerns
from campaigns.journal.changes import compacted, is_long
from campaigns.live.audience import audience_of
from campaigns.live.broadcast import tell_other_workers
from campaigns.live.hub import hub
from campaigns.models import Campaign, Document, Entry, Seat, Tracked, new_token
from campaigns.prepared import first
from campaigns.snapshots import Successor, forget
from rulebook.dice import Dice, RandomDice, Recorder, Throw
from rulebook.events import in_secret
from rulebook.schema import Json, dump
from rulebook.typed import marked

_FOLLOW_UPS: list[Callable[[Work], None]] = []


def register_follow_up(follow_up: Callable[[Work], None]) -> None:
    """Has it run after every action, to bring what is derived up to date in the same entry."""
    if follow_up not in _FOLLOW_UPS:
        _FOLLOW_UPS.append(follow_up)


def fresh_dice() -> Dice:
    """The source of random dice. Tests replace it."""
    return RandomDice(SystemRandom())


def perform(
    seat: Seat,
    action: Action,
    *,
    token: str = "",
    confirmed: bool = False,
    earlier: Sequence[Throw] = (),
    real: RealDice | None = None,
    just_read: bool = False,
) -> Entry | None:
    """Applies an action and journals it, or returns None if it changed and said nothing.

    A token that has been seen before gives its old entry, so a tap sent twice happens once.
    `earlier` are dice to use again before any new ones are thrown. With `real`, a throw that
    belongs to somebody with dice of their own raises DiceNeeded, and nothing is changed.
    `just_read` says that the seat and its campaign are as this request has loaded them.
    """
    write = partial(_write, seat, action, token, confirmed, earlier, real)
    try:
        return write(Successor(), just_read=just_read)
    except _Outdated:
        forget(seat.campaign)
        return write(Successor(wanted=False))


class _Outdated(Exception):
    """A document from the snapshot differs from its row, which was changed behind our back."""


def _write(
    seat: Seat,
    action: Action,
    token: str,
    confirmed: bool,
    earlier: Sequence[Throw],
    real: RealDice | None,
    successor: Successor,
    *,
    just_read: bool = False,
) -> Entry | None:
    with transaction.atomic():
        # If the entry number has not moved since the seat was read, then nothing else has either.
        numbered = just_read and successor.lends_rows and _take_next_number(seat.campaign)
        seat = _copy_of(seat) if numbered else locked(seat)
        seen = Entry.objects.filter(campaign_id=seat.campaign_id, token=token)
        if token and seen.exists():
            done = seen.get()
            transaction.set_rollback(True)
            return done if done.seat_id == seat.id else None
        work = Work(seat, confirmed=confirmed, token=token)
        with successor.watching(work.campaign):
            _apply(action, work, earlier, real)
            changes = _changes(work)
            if not changes and not work.events:
                if numbered and successor.sees_all:
                    transaction.set_rollback(True)
                return None
            entry = _entry(action, work, token, changes)
            concerned = concerns.find(entry, work)
        _save_rows(work, entry.number, changes, from_snapshot=successor.lends_rows)
        work.campaign.last_entry = entry.number
        if not numbered:
            work.campaign.save(update_fields=["last_entry"])
        entry.save()
        concerns.record(entry, concerned)
        rows = (work.rows[key][0] for key in changes)
        successor.after_commit(entry, [row for row in rows if isinstance(row, Document)], concerned)
        for other in _other_campaigns(work):
            announce(other)
        audience = partial(audience_of, entry, work, concerned) if successor.sees_all else None
        _publish(seat.campaign_id, entry.number, audience)
    return entry


def _entry(action: Action, work: Work, token: str, changes: Mapping[UUID, Json]) -> Entry:
    return Entry(
        campaign=work.campaign,
        number=work.campaign.last_entry + 1,
        token=token or new_token(),
        seat=work.seat,
        night=work.campaign.night,
        action=action.key,
        arguments=_arguments(action),
        subject=work.subject,
        events=[dump(said) for said in work.events],
        # Unused dice are kept too: a second correction may turn a miss back into a hit.
        dice=[dump(throw) for throw in (*work.dice.thrown, *work.dice.unused)],
        changes=list(map(compacted, changes.values())),
        quiet=action.quiet,
        public=any(not said.secret for said in work.events),
        undoable=action.undoable,
        rolled=bool(work.dice.thrown),
    )


def _arguments(action: Action) -> Json:
    """An edit is never replayed, so a long text is kept only as what it changed."""
    arguments = dump(action)
    if action.quiet and not action.corrected_at:
        return {key: value for key, value in arguments.items() if not is_long(value)}
    return arguments


def _other_campaigns(work: Work) -> set[UUID]:
    """The campaigns that a character was moved from or to, whose pages must refresh too."""
    ids = {
        str(campaign)
        for row, loaded in work.rows.values()
        if loaded and "@campaign_id" in loaded
        for campaign in (loaded["@campaign_id"], row.campaign_id)
    }
    return set(map(UUID, ids)) - {work.campaign.id}


def _apply(action: Action, work: Work, earlier: Sequence[Throw], real: RealDice | None) -> None:
    roller = (lambda _id: None) if action.in_secret else work.roller
    source = table_dice(work.seat, real or RealDice(), fresh_dice(), roller)
    work.dice = Recorder(source if real else fresh_dice(), earlier)
    try:
        action.apply(work)
    except DiceNeeded as need:
        need.throws = [*source.thrown, *source.unused]
        rollers = {
            key: work.roller(key) for key in (need.ask.roller, *(t.roller for t in need.throws))
        }
        need.rollers = {key: found for key, found in rollers.items() if found}
        raise
    for follow_up in _FOLLOW_UPS:
        follow_up(work)
    events = marked(work.events, work.dice.thrown)
    work.events = in_secret(events) if work.secret else events


def announce(campaign_id: UUID) -> None:
    """Makes open pages refresh after a change that has no entry, by using up an entry number."""
    campaign = Campaign.objects.filter(id=campaign_id)
    campaign.update(last_entry=F("last_entry") + 1)
    _publish(campaign_id, campaign.values_list("last_entry", flat=True).get())


def _publish(
    campaign_id: UUID, number: int, audience: Callable[[], frozenset[UUID] | None] | None = None
) -> None:
    """The audience is worked out after the commit, when the snapshot can be used."""
    tell_other_workers("entry", campaign_id, number)
    transaction.on_commit(
        lambda: hub.publish(campaign_id, number, audience() if audience else None)
    )


def locked(seat: Seat) -> Seat:
    """Locks the campaign and reloads the seat. On SQLite the IMMEDIATE transaction is the lock."""
    if connection.vendor == "postgresql":
        # The campaign alone, or a GM who changes a seat could deadlock with its player. The seat
        # is read afterwards, so that it is as the last holder of the lock left it.
        campaign = Campaign.objects.filter(id=seat.campaign_id).select_for_update(no_key=True)
        list(campaign.values_list("id"))
    fresh = first(Seat.objects.filter(id=seat.id, removed=False).select_related("campaign"))
    if fresh is None or fresh.person_id != seat.person_id:
        raise Http404
    return fresh


def _take_next_number(campaign: Campaign) -> bool:
    """Locks the campaign and counts an entry, unless somebody has made one since it was read."""
    unmoved = Campaign.objects.filter(id=campaign.id, last_entry=campaign.last_entry)
    return bool(unmoved.update(last_entry=campaign.last_entry + 1))


def _copy_of(seat: Seat) -> Seat:
    """An action may change its campaign and then be refused. The caller's must not show that."""
    own = copy(seat)
    own.campaign = copy(seat.campaign)
    return own


def _changes(work: Work) -> dict[UUID, Json]:
    """The before and after of each tracked row that differs, by its id."""
    changes: dict[UUID, Json] = {}
    for row, loaded in work.rows.values():
        after = row.snapshot()
        if after == loaded:
            continue
        if loaded is None:
            before = {"@deleted": True}
        elif keys := [key for key in after | loaded if after.get(key) != loaded.get(key)]:
            after = {key: after[key] for key in keys if key in after}
            before = {key: loaded[key] for key in keys if key in loaded}
        else:
            continue
        model = row._meta.label_lower
        changes[row.id] = {"model": model, "id": str(row.id), "before": before, "after": after}
    return changes


def _save_rows(
    work: Work, number: int, changes: Mapping[UUID, Json], *, from_snapshot: bool
) -> None:
    created: dict[type[Tracked], list[Any]] = defaultdict(list)
    for key, change in changes.items():
        row, loaded = work.rows[key]
        if isinstance(row, Document):
            row.revision = number
        if loaded is None:
            created[type(row)].append(row)
        else:
            _update(row, [*change["before"], *change["after"]], loaded if from_snapshot else None)
    for model, rows in created.items():
        model._default_manager.bulk_create(rows)


def _update(row: Tracked, keys: Sequence[str], expected: Json | None) -> None:
    """With `expected`, a document's data is written only if that is what its row holds."""
    columns = {key[1:] if key.startswith("@") else "data" for key in keys}
    columns |= {"revision"} if isinstance(row, Document) else set()
    if expected is None or "data" not in columns:
        return row.save(update_fields=columns)
    data = {key: value for key, value in expected.items() if not key.startswith("@")}
    unchanged = type(row)._default_manager.filter(Q(data=data), id=row.id)
    if not unchanged.update(**{name: getattr(row, name) for name in columns}):
        raise _Outdated
