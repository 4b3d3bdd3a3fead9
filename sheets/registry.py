"""What shared code needs from each game's sheets. A game's package has it as `system.SYSTEM`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from django.utils.translation import gettext, override
from django.utils.translation import gettext_lazy as _

from campaigns.access import Request
from campaigns.forms.fields import NumberField
from campaigns.games import Game, register_game
from campaigns.models import Campaign, Seat
from campaigns.packages import game_modules
from campaigns.pages import Page
from campaigns.paths import path_to
from campaigns.phrases import Phrase, Words, register_phrases
from rulebook.dice import Dice
from rulebook.events import Event, Who
from rulebook.nights import NightRecord, Steps, Thing
from rulebook.schema import Json, load
from sheets.belongings.shelves import Shelf
from sheets.figures import Fields, Figure
from sheets.house.paper import tracks_on_paper
from sheets.house.wording import HouseWording
from sheets.in_place import Text, name_text
from sheets.models import (
    Character,
    Counter,
    GameNight,
    Gear,
    GmNotes,
    Notes,
    OwnWorld,
    SecretTracks,
    SecretValues,
    Stashed,
)
from sheets.night.questions import Questions
from sheets.plain import ShownList, labelled, plain_paper
from sheets.pocket import Pocket
from sheets.rows import RowList
from sheets.vocabulary import Vocabulary
from sheets.wizard import Step, Wizard

Sheet = TypeVar("Sheet")

# The key of the action in sheets/checks.py.
DEFAULT_CHECK = "sheet.check"


@dataclass(frozen=True)
class State:
    """How somebody is doing, in words. The tone is good, warn or bad."""

    word: str
    tone: str
    # False for being unhurt, which needs no badge.
    news: bool = True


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


class SheetSystem(Generic[Sheet]):
    """Only `game` and `sheet` must be given.

    The wizard, one-page form, live sheet, card and rollformulär are all made from `texts`,
    `figures` and `row_lists`, until a game replaces them with its own.
    """

    game: Game
    sheet: type[Sheet]
    phrases: Mapping[str, Phrase] = {}
    # The sheet's texts, which are edited in place, by their keys.
    texts: Mapping[str, Text] = {"name": name_text(_("Name"), required=True)}
    # The key of the text that stands under the name, such as an occupation.
    byline = ""
    # The keys of the texts that the overview shows: what drives somebody.
    drives: Sequence[str] = ()
    # Its whole numbers. A game that lists any gets the default dialogs to edit and roll them.
    figures: Mapping[str, Figure] = {}
    # Its lists whose rows each have a dialog.
    rows: Sequence[RowList[Sheet]] = ()
    # The part of a row's address that comes before the list's key.
    rows_path = "list"
    vocabulary = Vocabulary()
    # For a game with `house` among its switches, and `rulebook.tracks.HasTracks` on its sheet.
    house = HouseWording()
    sheet_template = "sheets/plain_sheet.html"
    # Shows one character in the overview, from `card`. It extends sheets/card.html.
    card_template = "sheets/plain_card.html"
    # The Typst template of the rollformulär, which gets `paper` for each character.
    paper_template = "sheets/rollformular.typ"
    # What those who were there get when a game night ends.
    reward: Words = ""
    # The key of the action that makes a check, whose subject is the character.
    check_action = DEFAULT_CHECK
    # Own skills, opponents and secret rolls, for the checks that the GM asks for.
    questions: Questions[Sheet] = Questions()
    # Where it keeps things that can change hands. A row on the last needs only a name.
    shelves: Sequence[Shelf[Sheet]] = ()
    # Its figures and what experience can buy, in the pocket book.
    pocket: Pocket[Sheet] = Pocket()
    # Buttons of the game's own on the GM's overview.
    tools_template: str = ""
    # The dataclass of the campaign's own gear, in a game that has such a list.
    gear: type | None = None
    # The dataclass of a world of the campaign's own, in a game that has worlds.
    world: type | None = None
    # The kinds of remark that whoever finishes a character is asked to confirm.
    warned_of: frozenset[str] = frozenset()

    @cached_property
    def prefix(self) -> str:
        """Begins the names of the game's routes, and is a part of their addresses."""
        return self.game.key

    @cached_property
    def wizard(self) -> Wizard[Sheet]:
        parts: list[tuple[str, Words, Words, Mapping[str, object]]] = [
            ("person", _("The person"), _("Who are you? Only the name is needed."), self.texts),
            ("figures", _("Figures"), "", self.figures),
            ("lists", _("Equipment"), "", self.row_lists),
        ]
        present = [part for part in parts if part[-1]]
        steps = [
            Step(number, key, title, help_text, () if key == "lists" else tuple(fields))
            for number, (key, title, help_text, fields) in enumerate(present, start=1)
        ]
        return Wizard(steps, {**self.texts, **self.figures})

    @cached_property
    def row_lists(self) -> dict[str, RowList[Sheet]]:
        return {rows.key: rows for rows in self.rows}

    @cached_property
    def shelves_by_key(self) -> dict[str, Shelf[Sheet]]:
        return {shelf.key: shelf for shelf in self.shelves}

    @cached_property
    def words(self) -> Vocabulary:
        """`vocabulary`, with the labels of the texts, figures and lists."""
        fields: Fields = {**self.texts, **self.figures}
        in_rows = {key: kind.label for rows in self.rows for key, kind in rows.fields.items()}
        titles = {rows.key: rows.title for rows in self.rows}
        labels = {key: kind.label for key, kind in fields.items()}
        return replace(
            self.vocabulary, words={**in_rows, **titles, **self.vocabulary.words, **labels}
        )

    def url(self, route: str, character: Character, *args: int | str) -> str:
        """The address of one of the game's routes, named without its prefix."""
        return path_to(f"{self.prefix}_{route}", character.id, *args)

    def call(self, sheet: Sheet) -> str:
        """What waits on the sheet, for its player to be told on other pages."""
        return ""

    def pending(self, sheet: Sheet) -> list[str]:
        """A sentence for the GM about each roll or decision that waits on the sheet."""
        return []

    def blank(self, switches: Any) -> Sheet:
        """What a draft starts as."""
        return self.sheet()

    def random(self, switches: Any, language: str, random: Random) -> Sheet:
        """A character that can be played at once."""
        rolled = {
            key: random.randint(figure.lowest, figure.highest)
            for key, figure in self.figures.items()
            if figure.rolled
        }
        with override(language):
            return load(self.sheet, {"name": gettext("The stranger"), **rolled})

    def random_at(self, campaign: Campaign, language: str, random: Random) -> Sheet:
        """`random`, for a game that needs more of the campaign than its switches."""
        return self.random(self.switches(campaign), language, random)

    def wizard_url(self, character: Character) -> str:
        """Where a draft is carried on with."""
        number = character.step if character.is_draft else self.wizard.first_again
        return self.url("wizard", character, number)

    def form_url(self, character: Character) -> str:
        """The one-page form."""
        return self.url("form", character)

    def page(self, request: Request, seat: Seat, character: Character) -> Page:
        """The live sheet. The view adds what templates/sheets/sheet.html needs."""
        view = self.card(character.value, self.switches(seat.campaign))
        context = {"system": self, "view": view, "lists": partial(self.lists, character)}
        return Page(seat, self.sheet_template, context)

    def lists(self, character: Character) -> list[ShownList]:
        """What templates/sheets/lists.html shows."""
        return [
            ShownList(
                key,
                rows.title,
                rows.new_title,
                self.url("add_thing", character, key),
                [
                    (
                        self.url("change_thing", character, key, index),
                        row.name,
                        labelled(row, rows.fields),
                    )
                    for index, row in enumerate(getattr(character.value, key))
                ],
            )
            for key, rows in self.row_lists.items()
        ]

    def card(self, sheet: Sheet, switches: Any) -> object:
        """What `card_template` shows, and the sheet too, as `view`. It must make no query."""
        figures = [(key, figure, getattr(sheet, key)) for key, figure in self.figures.items()]
        return {"sheet": sheet, "summary": self.summary(sheet), "figures": figures}

    def summary(self, sheet: Sheet) -> Summary:
        """What the other players see."""
        return Summary("", State("", "good"))

    def summary_at(self, sheet: Sheet, switches: Any) -> Summary:
        """`summary`, at a table whose house rules may move the wound thresholds."""
        return self.summary(sheet)

    def paper(self, sheet: Sheet | None, switches: Any, *, unhurt: bool) -> Json:
        """The input of `paper_template`: blank for None, and without harm if `unhurt`."""
        plain = plain_paper(sheet, self.game, self.texts, self.figures, self.row_lists)
        return plain | tracks_on_paper(sheet, switches, self.house)

    def missing(self, sheet: Sheet, switches: Any) -> list[str]:
        """The names of the parts without which it cannot be played."""
        needed = {key: text for key, text in self.texts.items() if text.required}
        return [str(text.label) for key, text in needed.items() if not getattr(sheet, key)]

    def remarks(self, sheet: Sheet, switches: Any) -> list[Event]:
        """What the GM should know before approving it."""
        return []

    def doubts(self, sheet: Sheet) -> list[Event]:
        """What to warn of in a file: it is valid, but is unlikely to be what was meant."""
        return []

    def unrated(self, sheet: Sheet) -> list[str]:
        """The attributes that are left out, which a roll takes as 0."""
        return []

    def checks(self, party: Sequence[Sheet]) -> list[tuple[str, Words]]:
        """What the GM can ask these characters to roll, as keys and labels."""
        return [(key, figure.label) for key, figure in self.figures.items() if figure.rolled]

    def difficulties(self, switches: Any) -> list[tuple[str, Words]]:
        """The difficulties that the GM can name with it."""
        return []

    def check_url(self, character: Character, check: str, difficulty: str) -> str:
        """The dialog of that check, with those choices made. The difficulty may be empty."""
        return f"{self.url('check', character, check)}?{urlencode({'difficulty': difficulty})}"

    def check(
        self, sheet: Sheet, who: Who, figure: str, difficulty: str, dice: Dice
    ) -> list[Event]:
        """The rule of the default check dialog. A game with a `rolled` figure must give it."""
        raise NotImplementedError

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
        GmNotes.types[system.game.key] = Notes
        GameNight.types[system.game.key] = NightRecord
        Counter.types[system.game.key] = Steps
        Stashed.types[system.game.key] = Thing
        SecretTracks.types[system.game.key] = SecretValues
        if system.gear:
            Gear.types[system.game.key] = system.gear
        if system.world:
            OwnWorld.types[system.game.key] = system.world
        register_game(system.game)
        register_phrases(dict(system.phrases))
