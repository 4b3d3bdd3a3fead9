"""The games that a campaign can be played in. Each game's package registers itself."""

from dataclasses import dataclass

from campaigns.phrases import Words


@dataclass(frozen=True)
class Option:
    """A field of the game's switches, with each value and its wording. The default comes first."""

    key: str
    label: Words
    choices: tuple[tuple[str | bool | int, Words], ...]
    rule: str = ""
    # Asked for when a campaign, or a character alone, is made.
    at_start: bool = False


@dataclass(frozen=True)
class Game:
    key: str
    name: str
    # Its place in lists. The first is the default.
    place: int
    blurb: Words
    credit: Words
    switches: type
    options: tuple[Option, ...]
    glossary: tuple[tuple[str, Words], ...]


GAMES: dict[str, Game] = {}


def register_game(game: Game) -> None:
    GAMES[game.key] = game
