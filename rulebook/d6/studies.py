"""How the wound rules work out: each rule is asked what follows from every fall of the dice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from rulebook.d6 import countdowns, harm, odds
from rulebook.d6.body import LADDERS, LIMBS, Level, Part, Result, result_of
from rulebook.d6.character import Character
from rulebook.d6.codes import Code
from rulebook.d6.pools import share
from rulebook.d6.rolls import Handful
from rulebook.d6.switches import Switches, Wild
from rulebook.dice import Ask, Faces, ScriptedDice
from rulebook.events import NOBODY

# The general level, and then each limb's.
_Ladders = tuple[Level, ...]
_UNHURT = (Level.UNHURT,) * len(LADDERS)
_MARGINS = {result_of(margin): margin for margin in range(22)}
# A wild die that always showed 6 would be rolled for ever.
_NO_WILD = Switches(wild=Wild.NONE)


class Question(NamedTuple):
    damage: Code
    toughness: Code
    blunt: bool = False
    wild: Wild = Wild.REMOVES


class _Showing(NamedTuple):
    """Dice that all show one face."""

    face: int

    def throw(self, ask: Ask) -> Faces:
        return (self.face,) * ask.count


def results_on(question: Question, part: Part) -> dict[Result, Fraction]:
    """D6-7 and D6-14: the chance of each row of the table, for one hit on that part."""
    blow = harm.Blow(Handful((share("d6.weapon", question.damage),)), part, question.blunt)
    return odds.results(*blow.pools(Character(toughness=question.toughness)), question.wild)


def places(switches: Switches) -> dict[Part, Fraction]:
    """D6-13."""
    throws = list(product(range(1, 7), repeat=2))
    found = Counter(harm.place(NOBODY, switches, ScriptedDice(faces))[0] for faces in throws)
    return {part: Fraction(count, len(throws)) for part, count in found.items()}


def _wounded(sheet: Character, part: Part, result: Result) -> Character:
    """Its dice decide only who falls over and how long unconsciousness lasts."""
    return harm.wound(sheet, NOBODY, part, _MARGINS[result], _NO_WILD, _Showing(1))[0]


@cache
def _after(ladders: _Ladders, part: Part, result: Result) -> _Ladders | None:
    """None is out. Limbs are alike, and by D6-16 it is all one how far past Obrukbar they are."""
    sheet = _wounded(Character(wounds=dict(zip(LADDERS, ladders, strict=True))), part, result)
    if not sheet.awake:
        return None
    limbs = (sheet.level(each) if sheet.can_use(each) else Level.INCAPACITATED for each in LIMBS)
    return (sheet.level(), *sorted(limbs))


class Endurance:
    """How many hits put somebody unhurt out. Time, and so bleeding, is left out."""

    def __init__(self, question: Question, switches: Switches) -> None:
        self._hits = [
            (part, result, float(there * chance))
            for part, there in places(switches).items()
            for result, chance in results_on(question, part).items()
            if chance
        ]
        self._means: dict[_Ladders, float] = {}
        self._moves: dict[_Ladders, Mapping[_Ladders | None, float]] = {}

    def _next(self, ladders: _Ladders) -> Mapping[_Ladders | None, float]:
        if ladders not in self._moves:
            moves: dict[_Ladders | None, float] = {}
            for part, result, chance in self._hits:
                after = _after(ladders, part, result)
                moves[after] = moves.get(after, 0) + chance
            self._moves[ladders] = moves
        return self._moves[ladders]

    def mean(self, ladders: _Ladders = _UNHURT) -> float:
        """Wounds only get worse, so the only loop is a hit that changes nothing."""
        if ladders not in self._means:
            onward = {to: chance for to, chance in self._next(ladders).items() if to != ladders}
            later = sum(chance * self.mean(to) for to, chance in onward.items() if to)
            self._means[ladders] = (1 + later) / sum(onward.values()) if onward else inf
        return self._means[ladders]

    def out_after(self, most: int) -> Iterator[float]:
        """The chance of being out after 1, 2, 3… hits."""
        now, out = {_UNHURT: 1.0}, 0.0
        for _ in range(most):
            later: dict[_Ladders, float] = {}
            for ladders, chance in now.items():
                for to, step in self._next(ladders).items():
                    if to:
                        later[to] = later.get(to, 0) + chance * step
                    else:
                        out += chance * step
            now = later
            yield min(1, out) if now else 1


class Outlook(NamedTuple):
    alive: Fraction
    awake: Fraction


@cache
def when_dying(rounds: int) -> tuple[Outlook, ...]:
    """D6-12: after each round, unaided."""
    return tuple(_unaided(_wounded(Character(), Part.BODY, Result.DYING), rounds))


@cache
def when_bleeding(rounds: int) -> tuple[Outlook, ...]:
    """D6-17: after each round, for somebody unhurt until a limb became Förstörd."""
    return tuple(_unaided(_wounded(Character(), Part.LEFT_LEG, Result.DEAD), rounds))


def _unaided(sheet: Character, rounds: int) -> Iterator[Outlook]:
    cases = [(sheet, Fraction(1))]
    for _ in range(rounds):
        merged: dict[object, tuple[Character, Fraction]] = {}
        for before, chance in cases:
            for after, then in _round_ends(before, ()):
                if not after.condition.doomed:
                    key = (after.level(), after.condition.dying)
                    earlier = merged[key][1] if key in merged else 0
                    merged[key] = (after, earlier + chance * then)
        cases = list(merged.values())
        yield Outlook(
            sum((chance for _, chance in cases), Fraction(0)),
            sum((chance for each, chance in cases if each.awake), Fraction(0)),
        )


def _round_ends(sheet: Character, rolled: tuple[Part, ...]) -> Iterator[tuple[Character, Fraction]]:
    """Ones stand for every total that fails a roll, and sixes for every total that holds."""
    due = next((each for each in countdowns.countdowns(sheet) if each.part not in rolled), None)
    if due is None:
        yield sheet, Fraction(1)
        return
    for face, chance in ((1, odds.risk(due)), (6, 1 - odds.risk(due))):
        if chance:
            after, _ = countdowns.roll_countdown(sheet, NOBODY, due, _NO_WILD, _Showing(face))
            for last, then in _round_ends(after, (*rolled, due.part)):
                yield last, chance * then
