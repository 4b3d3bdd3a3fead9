"""Events as lines of words, and lines as results: the outcome first, then dice, the terms last."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from campaigns.dice.working import rolls_html, score, workings_html
from campaigns.journal.telling import TELLINGS, Lesson, Sequel, Telling
from campaigns.phrases import sentence
from rulebook.events import Event

_PLAIN = Telling()


@dataclass(frozen=True)
class Line:
    """One event in words. `working` (its dice and totals) and `terms` are HTML."""

    kind: str
    text: str
    working: str
    secret: bool
    terms: str = ""
    # The totals alone, as in "15 mot 10".
    score: str = ""
    outcome: str = ""
    tone: str = ""
    subject: str = ""
    tie: str = ""
    lessons: Sequence[Lesson] = ()
    fold: str = ""
    apart: bool = False
    minor: bool = False
    # It has nothing to show that the outcome has not.
    redundant: bool = False


@dataclass
class Result:
    """Lines that belong together: an outcome and what follows from it, or a fold."""

    lines: list[Line] = field(default_factory=list)

    @property
    def head(self) -> Line:
        return self.lines[0]

    @property
    def terms(self) -> list[str]:
        return [line.terms for line in self.lines if line.terms]


def lines_of(events: Sequence[Event]) -> list[Line]:
    return list(_lines(events))


def _lines(events: Sequence[Event]) -> Iterator[Line]:
    after_an_outcome = False
    for place, said in enumerate(events):
        telling = _telling(said)
        sequel = [said, *takewhile(_follows, events[place + 1 :])] if _looks_on(telling) else [said]
        yield _line(sequel, telling, follows=after_an_outcome)
        after_an_outcome = bool(telling.outcome) or (after_an_outcome and _follows(said))


def _telling(said: Event) -> Telling:
    return TELLINGS.get(said.kind, _PLAIN)


def _looks_on(telling: Telling) -> bool:
    return bool(telling.outcome or telling.lessons)


def _follows(said: Event) -> bool:
    telling = _telling(said)
    return not (telling.outcome or telling.apart or telling.fold)


def _line(sequel: Sequel, telling: Telling, *, follows: bool) -> Line:
    said, subject = sequel[0], telling.subject
    text = sentence(said)
    outcome = str(telling.outcome(sequel) if callable(telling.outcome) else telling.outcome)
    needed = int(said.facts[telling.needed]) if telling.needed else None
    totals = [roll.total for roll in said.rolls] + ([] if needed is None else [needed])
    return Line(
        said.kind.replace(".", "-"),
        text,
        rolls_html(said.rolls, text, needed=needed, outcome=outcome),
        said.secret,
        terms=workings_html(said.rolls),
        score=score(*totals) if len(totals) == 2 else "",
        outcome=outcome,
        tone=telling.tone if outcome else "",
        subject=subject(said.facts) if callable(subject) else str(subject) % said.facts,
        tie=str(telling.tie) if len(totals) == 2 and totals[0] == totals[1] else "",
        lessons=tuple(telling.lessons(sequel)) if telling.lessons else (),
        fold=str(telling.fold),
        apart=telling.apart,
        minor=follows and telling.minor,
        redundant=follows and telling.told(said) and not any(roll.faces for roll in said.rolls),
    )


def results(lines: Iterable[Line]) -> list[Result]:
    found: list[Result] = []
    folds: dict[str, Result] = {}
    for line in lines:
        if line.fold in folds:
            folds[line.fold].lines.append(line)
        elif line.fold:
            found.append(folds.setdefault(line.fold, Result([line])))
        elif line.outcome or line.apart or not found or found[-1].head.fold:
            found.append(Result([line]))
        else:
            found[-1].lines.append(line)
    return found


def headlines(lines: Sequence[Line]) -> list[Line]:
    """What to say where there is room for little: the outcomes, or else the first line."""
    outcomes = [line for line in lines if line.outcome]
    return outcomes or sorted(lines, key=lambda line: bool(line.fold))[:1]


def lessons(lines: Iterable[Line]) -> tuple[Lesson, ...]:
    """One for each rule, so that a group's attacks do not teach the same thing over again."""
    by_rule: dict[str, Lesson] = {}
    for lesson in (lesson for line in lines for lesson in line.lessons):
        by_rule.setdefault(lesson.rule, lesson)
    return tuple(by_rule.values())
