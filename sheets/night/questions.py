"""What a game says about the checks that a GM asks for: own skills, opponents and secret rolls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django import forms

from campaigns.models import Campaign
from rulebook.dice import Dice
from rulebook.events import Event, Who

Sheet = TypeVar("Sheet")
Figures = dict[str, int | str]


@dataclass(frozen=True)
class Opponent:
    """Somebody of the GM's. Players learn the name and the total, but not the figures."""

    name: str
    # By the keys of `Questions.opponent_fields`.
    figures: Figures = field(default_factory=dict)
    # The Person whom the figures came from, if any, and the check that they were for.
    person: str = ""
    check: str = ""
    # The name as the GM typed it, if at all.
    called: str = ""


@dataclass(frozen=True)
class Person:
    """Somebody with a sheet, whom the GM can pick as the opponent."""

    key: str
    label: str
    # What the players may be told. Without it they hear only of "the opponent".
    name: str
    sheet: Any


@dataclass(frozen=True)
class SecretRoll:
    check: str
    skill: str
    difficulty: str
    opponent: Opponent | None


class Questions(Generic[Sheet]):
    """With these defaults a game has no opposed checks, and a secret one is its `check`."""

    # Whether a skill adds to a check, and is not a check of its own.
    skills_help = False

    def skills(self, sheet: Sheet) -> list[str]:
        """The character's own skills."""
        return []

    def check_for(self, sheet: Sheet, check: str, party: Sequence[Sheet]) -> str:
        """What this character rolls when asked for a check that may be another's own skill."""
        return check

    def opponent_fields(self) -> dict[str, forms.Field]:
        """The figures of an opponent who is typed in."""
        return {}

    def figures_of(self, sheet: Sheet, check: str, switches: Any) -> Figures:
        """The same figures for an opponent who has a sheet."""
        return {}

    def in_secret(
        self, sheet: Sheet, who: Who, roll: SecretRoll, switches: Any, dice: Dice
    ) -> list[Event] | None:
        """Rolls for a character without its player knowing, and so leaves the sheet as it is."""
        return None


_SOURCES: list[Callable[[Campaign], Iterable[Person]]] = []


def register_people(source: Callable[[Campaign], Iterable[Person]]) -> None:
    if source not in _SOURCES:
        _SOURCES.append(source)


def people_in(campaign: Campaign) -> dict[str, Person]:
    return {person.key: person for source in _SOURCES for person in source(campaign)}
