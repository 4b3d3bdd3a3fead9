"""What shared code needs from each game's fights. A game's package has it as `system.SYSTEM`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from campaigns.actions import Work
from campaigns.models import Seat
from campaigns.packages import game_modules
from campaigns.phrases import Phrase, register_phrases
from combat.models import Combatant, Fight
from combat.roster import Roster
from sheets.models import Character


class FightSystem(ABC):
    key: str
    # The rulebook's dataclasses for the two kinds of document.
    fight: type
    combatant: type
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


SYSTEMS: dict[str, FightSystem] = {}


def load_systems() -> None:
    for system in (module.SYSTEM for module in game_modules("combat", "system")):
        SYSTEMS[system.key] = system
        Fight.types[system.key] = system.fight
        Combatant.types[system.key] = system.combatant
        register_phrases(system.phrases)
