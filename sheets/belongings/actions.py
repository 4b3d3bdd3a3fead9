"""Giving a thing, paying, and putting in and taking from the party's stash.

A recipient is a character's id, or None for the stash.
"""

from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from rulebook.events import Refusal, event
from rulebook.money import Money, read_money
from rulebook.nights import Thing
from sheets.access import character_in
from sheets.belongings.shelves import Shelf
from sheets.belongings.stash import MONEY, purse, put_in_stash
from sheets.models import Character, Stashed
from sheets.registry import SYSTEMS


def _shelf(work: Work, key: str) -> Shelf[object]:
    if shelf := SYSTEMS[work.campaign.system].shelves_by_key.get(key):
        return shelf
    raise Refusal("stale")


def _member(work: Work, character_id: UUID) -> Character:
    """Anybody in the party may be given something."""
    row = work.get(Character, character_id)
    if row.is_draft or row.retired:
        raise Refusal("stale")
    return row


def _amount(text: str) -> Money:
    if (money := read_money(text)) is None:
        raise Refusal("stale")
    return money


def _money_of(character: Character, sum_: Money) -> Money:
    held = read_money(character.value.money)
    if held is None:
        raise Refusal("money.other_text", who=character.who)
    if not held.takes(sum_):
        if held.amount:
            raise Refusal("money.other_unit", who=character.who, unit=sum_.unit)
        return replace(sum_, amount=held.amount)
    return held


def _receive(work: Work, character: Character, thing: Thing) -> None:
    if thing.shelf == MONEY:
        sum_ = _amount(thing.name)
        character.write(replace(character.value, money=str(_money_of(character, sum_).plus(sum_))))
    else:
        character.write(_shelf(work, thing.shelf).put(character.value, thing.row))


def _counted(work: Work, thing: Thing) -> str:
    count = 0 if thing.shelf == MONEY else _shelf(work, thing.shelf).count(thing.row)
    return f"{thing.name} ×{count}" if count > 1 else thing.name


def _hand_over(work: Work, giver: Character, thing: Thing, to: UUID | None) -> None:
    what = _counted(work, thing)
    if work.campaign.solo or giver.is_draft or to == giver.id:
        raise Refusal("stale")
    if to is None:
        put_in_stash(work, thing)
        work.say(event("stash.put", who=giver.who, what=what))
    else:
        other = _member(work, to)
        _receive(work, other, thing)
        work.say(event("thing.given", who=giver.who, other=other.who, what=what))


@dataclass(frozen=True)
class GiveThing(Action, key="thing.give"):
    character: UUID
    shelf: str
    index: int
    # The name that the page showed at `index`.
    was: str
    to: UUID | None
    count: int | None = None

    def apply(self, work: Work) -> None:
        giver, shelf = character_in(work, self.character), _shelf(work, self.shelf)
        rows = shelf.rows(giver.value)
        if self.index >= len(rows) or rows[self.index]["name"] != self.was:
            raise Refusal("stale")
        sheet, row = shelf.take(giver.value, self.index, self.count)
        giver.write(sheet)
        _hand_over(work, giver, Thing(self.shelf, row), self.to)


@dataclass(frozen=True)
class AddMoney(Action, key="money.add"):
    character: UUID
    amount: str

    def apply(self, work: Work) -> None:
        row, sum_ = character_in(work, self.character), _amount(self.amount)
        got = purse(_money_of(row, sum_).alike(sum_))
        _receive(work, row, got)
        work.say(event("money.added", who=row.who, what=got.name))


@dataclass(frozen=True)
class Pay(Action, key="money.pay"):
    character: UUID
    amount: str
    # Otherwise the money is simply spent.
    handed_over: bool = False
    to: UUID | None = None

    def apply(self, work: Work) -> None:
        row, sum_ = character_in(work, self.character), _amount(self.amount)
        held = _money_of(row, sum_)
        row.write(replace(row.value, money=str(held.minus(sum_))))
        paid = purse(held.alike(sum_))
        if self.handed_over:
            _hand_over(work, row, paid, self.to)
        else:
            work.say(event("money.paid", who=row.who, what=paid.name))


@dataclass(frozen=True)
class AddToStash(Action, key="stash.add"):
    """Something that the party has found."""

    thing: Thing

    def apply(self, work: Work) -> None:
        put_in_stash(work, self.thing)
        work.say(event("stash.added", what=_counted(work, self.thing)))


@dataclass(frozen=True)
class TakeFromStash(Action, key="stash.take"):
    """`count` or `amount` takes only a part. Without a `character` it is spent or thrown away."""

    thing: UUID
    character: UUID | None
    count: int | None = None
    amount: str = ""

    def apply(self, work: Work) -> None:
        try:
            row = work.get(Stashed, self.thing)
        except Http404:
            raise Refusal("stash.gone") from None
        taken, left = self._split(work, row.read(Thing))
        row.deleted = left is None
        row.write(left or row.value)
        if self.character is None:
            return work.say(event("stash.removed", what=_counted(work, taken)))
        taker = _member(work, character_in(work, self.character).id)
        _receive(work, taker, taken)
        work.say(event("stash.taken", who=taker.who, what=_counted(work, taken)))

    def _split(self, work: Work, thing: Thing) -> tuple[Thing, Thing | None]:
        if thing.shelf != MONEY:
            taken, left = _shelf(work, thing.shelf).split(thing.row, self.count)
            return Thing(thing.shelf, taken), Thing(thing.shelf, left) if left else None
        held = _amount(thing.name)
        wanted = _amount(self.amount) if self.amount else held
        if not held.takes(wanted):
            raise Refusal("money.too_little", held=thing.name)
        rest = held.minus(wanted)
        return purse(held.alike(wanted)), purse(rest) if rest.amount else None
