"""What shared code needs from each game's fights. A game's package has it as `system.SYSTEM`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.actions import Work
from campaigns.forms.fields import Form
from campaigns.models import Campaign, Seat
from campaigns.packages import game_modules
from campaigns.phrases import Phrase, register_phrases
from combat.models import Beast, Combatant, Fight
from combat.roster import Roster
from sheets.models import Character
from sheets.registry import State


class BeastForm(Form):
    template = "form_dialog.html"

    def beast(self) -> object:
        raise NotImplementedError


@dataclass(frozen=True)
class OddsQuestion:
    """The flags of `pwsite odds`. One that was not given is None."""

    weapon: str | None = None
    distance: float | None = None
    fire: str | None = None
    cramped: bool | None = None
    skill: str | None = None
    stake: int | None = None
    condition: str | None = None
    aim: str | None = None
    part: str | None = None


@dataclass(frozen=True)
class BoardRow:
    name: str
    # Its initiative, tidsmarker or the like.
    figure: str
    state: State
    foe: bool
    out: bool
    acting: bool = False


@dataclass(frozen=True)
class Board:
    """A fight at a glance, with nothing in it that players may not know."""

    heading: str
    rows: Sequence[BoardRow]
    # 0 in a game without rounds.
    round: int = 0


class FightSystem(ABC):
    key: str
    # The rulebook's dataclasses for the three kinds of document. A beast has a `name`.
    fight: type
    combatant: type
    beast: type
    # The fields of OddsQuestion that mean something in this game.
    odds_flags: frozenset[str]
    phrases: dict[str, Phrase]
    # Extends combat/fight.html, and is given `context`.
    template: str

    @abstractmethod
    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        """The fight as this seat may see it."""

    @abstractmethod
    def add_characters(self, work: Work, roster: Roster, characters: Sequence[Character]) -> None:
        """Puts players' characters in the fight."""

    @abstractmethod
    def call(self, seat: Seat, roster: Roster) -> str:
        """What the fight waits for from this player, if anything."""

    @abstractmethod
    def unresolved(self, roster: Roster) -> list[str]:
        """What the GM should know before ending the fight."""

    @abstractmethod
    def board(self, roster: Roster) -> Board:
        """For the table screen, and for the journal's summary of the fight."""

    @abstractmethod
    def starters(self) -> Sequence[Any]:
        """The bestiary that every campaign starts with, in the present language."""

    @abstractmethod
    def describe(self, beast: Any) -> str:
        """A beast's figures on one line."""

    @abstractmethod
    def beast_form(self, data: Any, campaign: Campaign, beast: Any | None) -> BeastForm:
        """The form for a new beast, or for changing one."""

    @abstractmethod
    def add_beasts(self, work: Work, roster: Roster, beast: Any, count: int, hidden: bool) -> None:
        """Puts numbered copies of a beast in the fight."""

    @abstractmethod
    def fresh_combatant(self, combatant: Any) -> Any:
        """A foe as it was before any fighting, for a copy of its fight."""

    def ending(self, work: Work, roster: Roster) -> None:  # noqa: B027
        """Clears what lasts only as long as a fight."""

    def fresh_fight(self, fight: Any) -> Any:
        """What a copy keeps of a fight's own state."""
        return self.fight()

    @abstractmethod
    def odds(self, attacker: Any, target: Any, question: OddsQuestion) -> Mapping[str, Any]:
        """What `pwsite odds` prints for two sheets. Raises Refusal if it cannot be answered."""


SYSTEMS: dict[str, FightSystem] = {}


def load_systems() -> None:
    for system in (module.SYSTEM for module in game_modules("combat", "system")):
        SYSTEMS[system.key] = system
        Fight.types[system.key] = system.fight
        Combatant.types[system.key] = system.combatant
        Beast.types[system.key] = system.beast
        register_phrases(system.phrases)
