"""The party's stash: things and money that are nobody's, and that every player can take."""

from contextlib import suppress
from dataclasses import dataclass

from campaigns.actions import Work
from campaigns.models import Campaign
from campaigns.snapshots import rows_of
from rulebook.events import Refusal
from rulebook.money import Money, read_money
from rulebook.nights import Thing
from rulebook.schema import Malformed
from rulebook.text import swedish_order
from sheets.models import Stashed
from sheets.registry import SYSTEMS

MOST_THINGS = 500
# The key of a sheet's text of money, and the shelf of a purse in the stash.
MONEY = "money"


@dataclass(frozen=True)
class Shown:
    """A thing as a list shows it. `key` finds it again."""

    key: str
    name: str
    detail: str = ""
    count: int = 0


def shown(system: str, key: str, thing: Thing) -> Shown:
    """Money has only its name, and so has a row that a campaign file has damaged."""
    if shelf := SYSTEMS[system].shelves_by_key.get(thing.shelf):
        with suppress(Malformed):
            return Shown(key, thing.name, shelf.detail(thing.row), shelf.count(thing.row))
    return Shown(key, thing.name)


def stash_of(campaign: Campaign) -> list[Stashed]:
    """Money first, and then the things by name."""
    rows = rows_of(campaign, Stashed, per="deleted", deleted=False)
    return sorted(rows, key=lambda row: (row.value.shelf != MONEY, swedish_order(str(row))))


def stash_shown(campaign: Campaign) -> list[Shown]:
    return [shown(row.system, str(row.id), row.value) for row in stash_of(campaign)]


def purse(money: Money) -> Thing:
    return Thing(MONEY, {"name": str(money)})


def put_in_stash(work: Work, thing: Thing) -> None:
    """Adds it to the same counted thing, or to money in the same unit, if there is any."""
    for row in stash_of(work.campaign):
        work.track(row)
    rows = [row for row, _ in work.rows.values() if isinstance(row, Stashed) and not row.deleted]
    for row in rows:
        if row.value.shelf == thing.shelf and (both := _joined(row, thing)):
            return row.write(both)
    if len(rows) >= MOST_THINGS:
        raise Refusal("stash.full", most=MOST_THINGS)
    work.create(Stashed(), thing)


def _joined(held: Stashed, thing: Thing) -> Thing | None:
    if thing.shelf != MONEY:
        row = SYSTEMS[held.system].shelves_by_key[thing.shelf].joined(held.value.row, thing.row)
        return Thing(thing.shelf, row) if row else None
    one, other = read_money(str(held)), read_money(thing.name)
    same = one and other and one.takes(other) and bool(one.unit) == bool(other.unit)
    return purse(one.plus(other)) if one and other and same else None
