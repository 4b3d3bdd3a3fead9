"""D6-3 and D6-4: a handful of dice with its wild die, and throwing it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rulebook.d6.codes import MAX_DICE, Code
from rulebook.d6.switches import Wild
from rulebook.dice import Ask, Dice, Faces
from rulebook.events import Event, Refusal, Roll, Term, Veil, Who, event

# The largest code, doubled by a fate point.
MAX_POOL = 2 * MAX_DICE
MAX_POINTS_ON_A_ROLL = 5


class Share(NamedTuple):
    """What one thing adds to a pool. `label` is a phrase key; `text` a name to show instead."""

    label: str
    dice: int
    pips: int = 0
    text: str = ""
    # For the code that a roll starts from: its skill and attribute, which traits go by.
    about: tuple[str, ...] = ()

    @property
    def term(self) -> Term:
        return _term(self.label, self.dice, self.pips, self.text)


@lru_cache(maxsize=4096)
def _term(label: str, dice: int, pips: int, text: str) -> Term:
    """Beside the dice as they fell, a named code adds only its pips: +1 Ducka (4T+1)."""
    if text and dice > 0:
        return Term(label, pips, f"{text} ({Code(dice, pips)})")
    return Term(label, pips, text, dice)


@dataclass(frozen=True, slots=True)
class Handful:
    """A roll before it is made. The page shows it, and the odds and the rule use the same one."""

    shares: tuple[Share, ...]
    # Character points, each a die that rolls again on 6.
    points: int = 0

    @property
    def dice(self) -> int:
        return sum([share.dice for share in self.shares])

    @property
    def pips(self) -> int:
        return sum([share.pips for share in self.shares])

    @property
    def code(self) -> Code:
        return Code(max(0, self.dice), self.pips)

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple([share.term for share in self.shares])

    def with_points(self, points: int) -> "Handful":
        """Below 1T nothing is thrown, so no point can go on it."""
        return Handful(self.shares, points) if points and self.dice > 0 else self


def throw(handful: Handful, purpose: str, who: Who, wild: Wild, dice: Dice) -> Roll:
    """Below 1T nothing is thrown, and the total is the pips."""
    count, secret = handful.dice, who.veil is not Veil.OPEN
    if count + handful.points > MAX_POOL:
        raise Refusal("d6.pool.too_large", most=MAX_POOL)
    if count < 1:
        return Roll(purpose, handful.pips, secret=secret)
    if wild is Wild.NONE:
        faces = dice.throw(Ask(count, purpose, who.id, summed=True))
        marks, total = [""] * count, sum(faces)
    else:
        faces, marks, total = _with_wild_die(count, purpose, who, wild, dice)
    for _ in range(handful.points):
        more = _open_ended(purpose, "point", who, dice)
        faces, marks, total = faces + more, marks + ["point"] * len(more), total + sum(more)
    return Roll(purpose, total + handful.pips, faces, handful.terms, secret, marks=tuple(marks))


def with_a_point(roll: Roll, who: Who, dice: Dice) -> Roll:
    """D6-3: a roll that has been seen, with the die of one more character point."""
    more = _open_ended(roll.purpose, "point", who, dice)
    marks = roll.marks + ("point",) * len(more)
    return replace(roll, total=roll.total + sum(more), faces=roll.faces + more, marks=marks)


def takes_a_point(roll: Roll) -> bool:
    """Whether it has dice, and room for one more point. A point's die ends on a face below 6."""
    dice = zip(roll.faces, roll.marks, strict=False)
    points = sum(mark == "point" and face < 6 for face, mark in dice)
    return bool(roll.faces) and points < MAX_POINTS_ON_A_ROLL


def _with_wild_die(
    count: int, purpose: str, who: Who, wild: Wild, dice: Dice
) -> tuple[Faces, list[str], int]:
    """The wild die is asked for first: only after a 1 do the others' own faces matter."""
    first = _open_ended(purpose, "wild", who, dice)
    removes = first[0] == 1 and wild is Wild.REMOVES
    others = dice.throw(Ask(count - 1, purpose, who.id, summed=not removes)) if count > 1 else ()
    marks = ["wild"] * len(first) + [""] * len(others)
    if not removes:
        return first + others, marks, sum(first) + sum(others)
    marks[0] = "wild-one"
    if others:
        marks[1 + others.index(max(others))] = "taken"
    return first + others, marks, sum(others) - max(others, default=0)


def _open_ended(purpose: str, kind: str, who: Who, dice: Dice) -> Faces:
    faces = dice.throw(Ask(1, f"{purpose}.{kind}", who.id))
    while faces[-1] == 6:
        faces += dice.throw(Ask(1, f"{purpose}.again", who.id))
    return faces


def plain(count: int, purpose: str, who: Who, dice: Dice) -> Roll:
    """D6-3: the rolls for time, dying, bleeding and place have no wild die."""
    faces = dice.throw(Ask(count, purpose, who.id, summed=count > 1))
    return Roll(purpose, sum(faces), faces, secret=who.veil is not Veil.OPEN)


def meets(roll: Roll, difficulty: int) -> bool:
    """D6-4: an equal total is enough, and a roll with no dice left fails."""
    return bool(roll.faces) and roll.total >= difficulty


def against(difficulty: int) -> Roll:
    return Roll("d6.difficulty", difficulty)


def complications(who: Who, *rolls: Roll) -> list[Event]:
    """A first 1 that was left to count is the GM's to make something of."""
    flagged = any(roll.marks[:1] == ("wild",) and roll.faces[0] == 1 for roll in rolls)
    return [event("d6.complication", who=who)] if flagged else []
