"""How a kind of event is told as a result: its outcome, who wins a tie, and what it teaches.

A kind that has no `Telling` is shown as its sentence and its dice.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from campaigns.packages import game_modules
from campaigns.phrases import Phrase, Words
from rulebook.events import Event

# An event and those that follow from it, up to the next outcome. The reader may see them all.
Sequel: TypeAlias = Sequence[Event]


class Lesson(NamedTuple):
    """One plain sentence for a newcomer, and the number of the rule that says more."""

    text: Words
    rule: str


@dataclass(frozen=True)
class Telling:
    # A word or two, shown first and large.
    outcome: Words | Callable[[Sequel], str] = ""
    # "good", "bad" or "plain".
    tone: str = "plain"
    # Who did it to whom, shown in place of a sentence that would repeat the outcome.
    subject: Phrase = ""
    # The fact that a lone roll was measured against.
    needed: str = ""
    # Said when the totals are equal.
    tie: Words = ""
    lessons: Callable[[Sequel], Iterable[Lesson]] | None = None
    # Events with the same heading here are folded into one line, as initiative is.
    fold: Words = ""
    # It is no part of the result before it, though it has no outcome.
    apart: bool = False
    # Bookkeeping, which is set small after an outcome, and is left off the table screen.
    minor: bool = False
    # Whether the outcome before it has already told it, so that only its dice are news.
    told: Callable[[Event], bool] = lambda said: False


def total(sequel: Sequel) -> str:
    """The outcome of a roll that is against nothing."""
    return str(sequel[0].rolls[0].total).replace("-", "−")


TELLINGS: dict[str, Telling] = {"round": Telling(apart=True), "code.rolled": Telling(total)}


def load_tellings(app: str) -> None:
    """Each game may have a module `tellings` in the app, with `TELLINGS` by kind of event."""
    for module in game_modules(app, "tellings"):
        TELLINGS.update(module.TELLINGS)


def first_of(sequel: Sequel, *kinds: str) -> Event | None:
    return next((said for said in sequel if said.kind in kinds), None)
