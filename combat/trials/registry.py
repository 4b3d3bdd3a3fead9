"""What shared code needs for a game's trials and its study. A game may have either or both.

They are `trials.TRIALS` and `studies.STUDY` in the game's package.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from campaigns.forms.fields import Form
from campaigns.packages import game_modules
from campaigns.phrases import Words
from combat.roster import Roster
from combat.trials.charts import Chart, Table
from rulebook.trials import Trial
from sheets.models import Character


class TrialSystem(ABC):
    key: str
    # The rulebook's dataclass.
    trial: type
    # Whether somebody can lose a limb.
    maims = False
    # What the page says of the tactics and the counting, beyond what holds in every game.
    notes: tuple[Words, ...]

    @abstractmethod
    def of_fight(self, roster: Roster, joining: Sequence[Character]) -> Trial[Any]:
        """The fight as it stands, with the characters who would join when it begins."""

    @abstractmethod
    def against(self, roster: Roster, joining: Sequence[Character], foe: Any) -> Trial[Any]:
        """The same party in a new fight against one foe: a stored combatant or a beast."""

    @abstractmethod
    def is_foe(self, combatant: Any) -> bool:
        """Whether a stored combatant fights against the party."""

    @abstractmethod
    def of_sheets(self, party: Sequence[Any], foes: Sequence[Any]) -> Trial[Any]:
        """For `pwsite simulate`."""


@dataclass(frozen=True)
class Finding:
    """One section of a study. Its table holds every figure that its charts draw."""

    key: str
    title: str
    text: str
    table: Table
    charts: Sequence[Chart] = ()


class Study(ABC):
    key: str
    title: Words
    lead: Words
    # Every field has an initial value, which is the question that the page opens with.
    form: type[Form]

    @abstractmethod
    def findings(self, question: Mapping[str, Any]) -> list[Finding]:
        """The answer to the form's cleaned data."""

    def asked(self, given: Mapping[str, Any]) -> Form:
        fields = self.form.base_fields
        return self.form({key: given.get(key, field.initial) for key, field in fields.items()})


def _found(module: str, name: str) -> dict[str, Any]:
    games = (module.__package__ for module in game_modules("combat", "system"))
    paths = [path for game in games if find_spec(path := f"{game}.{module}")]
    return {system.key: system for system in (getattr(import_module(path), name) for path in paths)}


@cache
def trial_systems() -> Mapping[str, TrialSystem]:
    return _found("trials", "TRIALS")


@cache
def studies() -> Mapping[str, Study]:
    return _found("studies", "STUDY")
