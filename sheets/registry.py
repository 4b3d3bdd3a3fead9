"""What shared code needs from each game's sheets. A game's package has it as `system.SYSTEM`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from campaigns.access import Request
from campaigns.forms.fields import NumberField
from campaigns.games import Game, register_game
from campaigns.models import Campaign, Seat
from campaigns.packages import game_modules
from campaigns.pages import Page
from campaigns.phrases import Phrase, Words, register_phrases
from rulebook.events import Event, Who
from rulebook.schema import Json
from sheets.in_place import Text
from sheets.models import Character, Gear

Sheet = TypeVar("Sheet")


@dataclass(frozen=True)
class State:
    """How somebody is doing, in words. The tone is good, warn or bad."""

    word: str
    tone: str


@dataclass(frozen=True)
class Summary:
    description: str
    state: State
    dead: bool = False


@dataclass(frozen=True)
class Ending:
    """A game night as it ends, with the figures from `reward_fields`."""

    night: int
    day: str
    rewards: dict[str, int]


class SheetSystem(ABC, Generic[Sheet]):
    game: Game
    sheet: type[Sheet]
    phrases: dict[str, Phrase]
    # Shows one character in the overview, from `card`.
    card_template: str
    # The Typst template of the rollformulär, which gets `paper` for each character.
    paper_template: str
    # What those who were there get when a game night ends.
    reward: Words
    # The key of the action that makes a check, whose subject is the character.
    check_action: str
    # Buttons of the game's own on the GM's overview.
    tools_template: str = ""
    # The dataclass of the campaign's own gear, in a game that has such a list.
    gear: type | None = None
    # The kinds of remark that whoever finishes a character is asked to confirm.
    warned_of: frozenset[str] = frozenset()
    # The sheet's texts that are edited in place, by their keys.
    texts: dict[str, Text]

    def call(self, sheet: Sheet) -> str:
        """What waits on the sheet, for its player to be told on other pages."""
        return ""

    @abstractmethod
    def random(self, switches: Any, language: str, random: Random) -> Sheet:
        """A character that can be played at once."""

    @abstractmethod
    def wizard_url(self, character: Character) -> str:
        """Where a draft is carried on with."""

    @abstractmethod
    def form_url(self, character: Character) -> str:
        """The one-page form."""

    @abstractmethod
    def page(self, request: Request, seat: Seat, character: Character) -> Page:
        """The live sheet."""

    @abstractmethod
    def card(self, sheet: Sheet, switches: Any) -> object:
        """What `card_template` shows. It must make no query."""

    @abstractmethod
    def summary(self, sheet: Sheet) -> Summary:
        """What the other players see."""

    @abstractmethod
    def paper(self, sheet: Sheet | None, switches: Any, *, unhurt: bool) -> Json:
        """The input of `paper_template`: blank for None, and without harm if `unhurt`."""

    @abstractmethod
    def missing(self, sheet: Sheet, switches: Any) -> list[str]:
        """The names of the parts without which it cannot be played."""

    @abstractmethod
    def remarks(self, sheet: Sheet, switches: Any) -> list[Event]:
        """What the GM should know before approving it."""

    def doubts(self, sheet: Sheet) -> list[Event]:
        """What to warn of in a file: it is valid, but is unlikely to be what was meant."""
        return []

    def unrated(self, sheet: Sheet) -> list[str]:
        """The attributes that are left out, which a roll takes as 0."""
        return []

    @abstractmethod
    def checks(self, party: Sequence[Sheet]) -> list[tuple[str, Words]]:
        """What the GM can ask these characters to roll, as keys and labels."""

    @abstractmethod
    def difficulties(self, switches: Any) -> list[tuple[str, Words]]:
        """The difficulties that the GM can name with it."""

    @abstractmethod
    def check_url(self, character: Character, check: str, difficulty: str) -> str:
        """The dialog of that check, with those choices made. The difficulty may be empty."""

    def start_night(self, sheet: Sheet) -> Sheet:
        return sheet

    def reward_fields(self) -> dict[str, NumberField]:
        """What the GM chooses about the reward, for everybody who was there."""
        return {}

    def end_night(self, sheet: Sheet, who: Who, ending: Ending) -> tuple[Sheet, list[Event]]:
        """Rewards a character who was there."""
        return sheet, []

    def switches(self, campaign: Campaign) -> Any:
        return campaign.rules(self.game.switches)


SYSTEMS: dict[str, SheetSystem[Any]] = {}


def load_systems() -> None:
    found = [module.SYSTEM for module in game_modules("sheets", "system")]
    for system in sorted(found, key=lambda system: system.game.place):
        SYSTEMS[system.game.key] = system
        Character.types[system.game.key] = system.sheet
        if system.gear:
            Gear.types[system.game.key] = system.gear
        register_game(system.game)
        register_phrases(system.phrases)
