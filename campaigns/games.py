"""The games that a campaign can be played in. Each game's package registers itself."""

from dataclasses import dataclass

from django import forms

from campaigns.models import Campaign
from campaigns.phrases import Words
from campaigns.rules import RULE_GAMES, TERM_RULES, Chapter
from rulebook.schema import Json


@dataclass(frozen=True)
class Option:
    """A house rule: a field of the game's switches, and its labelled choices, default first."""

    key: str
    label: Words
    choices: tuple[tuple[str | bool | int, Words], ...]
    rule: Words = ""
    # Asked for when a campaign, or a character alone, is made.
    at_start: bool = False


@dataclass(frozen=True)
class Intro:
    """Where a campaign is set, and the page that tells more."""

    title: str
    pitch: str
    url: str


class Worlds:
    """How a game's campaigns get a world. By default a game has only its own."""

    # The name of the route of a campaign's world.
    route = ""

    def start_fields(self) -> dict[str, forms.Field]:
        """What a new campaign is asked besides the game's options."""
        return {}

    def start_switches(self, options: Json, answers: Json) -> Json:
        """A new campaign's switches. May raise ValidationError."""
        return options

    def intro(self, campaign: Campaign) -> Intro | None:
        return None


@dataclass(frozen=True)
class Game:
    """What shared pages know of a game: its name, house rules, glossary and rules reference."""

    key: str
    name: str
    # Its place in lists. The first is the default.
    place: int
    blurb: Words
    credit: Words
    switches: type
    options: tuple[Option, ...]
    glossary: tuple[tuple[str, Words], ...]
    # The rules reference, and the routes that it links to with their labels.
    chapters: tuple[Chapter, ...] = ()
    links: tuple[tuple[Words, str], ...] = ()
    # A static file with the styles that only this game needs.
    style: str = ""
    # Its sign, as an SVG path of strokes on a 24 × 24 grid. The default is a die.
    emblem: str = "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"
    # With dice of many kinds, 3T is written 3T6.
    many_dice: bool = False
    worlds: Worlds = Worlds()


GAMES: dict[str, Game] = {}


def register_game(game: Game) -> None:
    GAMES[game.key] = game
    for rule in (rule for chapter in game.chapters for rule in chapter.rules):
        RULE_GAMES[rule.number] = game.key
        TERM_RULES.update(dict.fromkeys(rule.terms, (game.key, rule.number)))
