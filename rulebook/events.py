"""What happened, as data. Events become Swedish or English only when they are shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from rulebook.dice import Faces, Typed

Fact = str | int
_QUOTE = "quote"


class Veil(StrEnum):
    """How much the players may know about somebody."""

    OPEN = "open"
    FOE = "foe"  # name and totals, but no terms, dice or figures
    HIDDEN = "hidden"  # nothing


class Who(NamedTuple):
    """A character or foe, as events name them and as dice are asked for in their id."""

    name: str
    id: str = ""
    veil: Veil = Veil.OPEN


NOBODY = Who("")


@dataclass(frozen=True, slots=True)
class Term:
    """One modifier. `label` is a phrase key; `text` is a name to show instead, such as Svärd."""

    label: str
    value: int
    text: str = ""
    # In a game where modifiers are dice, such as −1T.
    dice: int = 0


@dataclass(frozen=True, slots=True)
class Roll:
    """A total and its working. Players get only the total of a secret roll."""

    purpose: str
    total: int
    faces: Faces = ()
    terms: tuple[Term, ...] = ()
    secret: bool = False
    sides: int = 6
    typed: Typed = Typed.NO
    # For each die, nothing or a mark such as "wild": a style class, and the phrase "die.wild".
    marks: tuple[str, ...] = ()
    # The total counts successes, and is not the sum of the faces.
    counted: bool = False

    def plus(self, modifier: int) -> "Roll":
        """With a modifier that the GM has added afterwards."""
        if not modifier:
            return self
        added = (*self.terms, Term("modifier", modifier))
        return replace(self, total=self.total + modifier, terms=added)


@dataclass(frozen=True, slots=True)
class Pool:
    """A roll before it is made. The page shows it, and the rule rolls the very same one."""

    dice: int
    terms: tuple[Term, ...] = ()

    @property
    def bonus(self) -> int:
        bonus = 0
        for term in self.terms:
            bonus += term.value
        return bonus

    def modified(self, modifier: int) -> "Pool":
        return Pool(self.dice, terms(*self.terms, Term("modifier", modifier)))

    def rolled(self, purpose: str, faces: Faces, who: Who = NOBODY) -> Roll:
        return Roll(purpose, sum(faces) + self.bonus, faces, self.terms, who.veil is not Veil.OPEN)


def terms(*candidates: Term) -> tuple[Term, ...]:
    """The given terms, less those that add nothing."""
    return tuple([term for term in candidates if term.value or term.dice])


@dataclass(frozen=True, slots=True)
class Event:
    """One sentence of the journal. With two rolls, the first was made against the second."""

    kind: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    rolls: tuple[Roll, ...] = ()
    secret: bool = False


def event(kind: str, *rolls: Roll, secret: bool = False, **facts: Fact | Who) -> Event:
    """Makes an event. It is secret, for the GM alone, if a fact names somebody hidden."""
    named: dict[str, Fact] = {}
    for key, fact in facts.items():
        if isinstance(fact, Who):
            secret = secret or fact.veil is Veil.HIDDEN
            named[key] = fact.name
        else:
            named[key] = fact
    return Event(kind, named, rolls, secret)


def quoting(outer: Event, inner: Event) -> Event:
    """`outer` with `inner` kept in its facts, as when an undo says what it took back."""
    facts = {f"{_QUOTE}.{key}": fact for key, fact in inner.facts.items()}
    return replace(outer, facts={**outer.facts, _QUOTE: inner.kind, **facts})


def quoted(facts: Mapping[str, Fact]) -> Event | None:
    """The event that `quoting` put in these facts, if any."""
    if _QUOTE not in facts:
        return None
    start = f"{_QUOTE}."
    inner = {key.removeprefix(start): fact for key, fact in facts.items() if key.startswith(start)}
    return Event(str(facts[_QUOTE]), inner)


def in_secret(events: Iterable[Event]) -> list[Event]:
    return [replace(each, secret=True) for each in events]


def visible(events: Iterable[Event], *, gm: bool) -> list[Event]:
    """What a viewer may see. Players get no secret events, and only the totals of secret rolls.

    Everything that is sent to a player passes through this.
    """
    if gm:
        return list(events)
    return [
        replace(each, rolls=tuple(_total_only(roll) for roll in each.rolls))
        for each in events
        if not each.secret
    ]


def _total_only(roll: Roll) -> Roll:
    return Roll(roll.purpose, roll.total, secret=True) if roll.secret else roll


class Refusal(Exception):
    """An action that cannot be done. The reason is an event, so that it can be translated."""

    def __init__(self, kind: str, **facts: Fact | Who) -> None:
        super().__init__(kind)
        self.reason = event(kind, secret=False, **facts)
