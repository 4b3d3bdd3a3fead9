"""Our rules: what differs at a table from the game as it is written."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from campaigns.games import Game
from campaigns.phrases import Words
from campaigns.rules import has_words
from rulebook.schema import dump
from sheets.house.stored import house_in
from sheets.house.wording import gist
from sheets.registry import SYSTEMS


@dataclass(frozen=True)
class Difference:
    label: Words
    ours: Words
    usual: Words
    # The number of the rule that it changes, if it is a figure.
    rule: str = ""


@dataclass(frozen=True)
class OurTrack:
    name: str
    gist: str
    states: list[str]
    gm_only: bool
    removed: bool
    # Its place among all the table's tracks.
    index: int


@dataclass(frozen=True)
class OurRules:
    words: str
    differences: list[Difference]
    tracks: list[OurTrack]

    def __bool__(self) -> bool:
        return bool(self.words or self.differences or self.tracks)

    def has_words(self, query: str) -> bool:
        tracks = [(track.name, *track.states) for track in self.tracks]
        changes = [(str(change.label), str(change.ours)) for change in self.differences]
        return has_words(query, self.words, *chain(*tracks, *changes))


def our_rules(game: Game, switches: Any, *, gm: bool = False) -> OurRules:
    shown = (track for track in all_tracks(game, switches) if not track.removed)
    return OurRules(
        house_in(switches).words,
        changed_figures(game, switches) + _changed_options(game, switches),
        [track for track in shown if gm or not track.gm_only],
    )


def all_tracks(game: Game, switches: Any) -> list[OurTrack]:
    wording = SYSTEMS[game.key].house
    return [
        OurTrack(
            track.name, gist(track), wording.thresholds(track), track.gm_only, track.removed, index
        )
        for index, track in enumerate(house_in(switches).tracks)
    ]


def changed_figures(game: Game, switches: Any) -> list[Difference]:
    ours, usual = (dump(house_in(side)).get("figures") for side in (switches, game.switches()))
    return [
        Difference(figure.label, str(ours[figure.key]), str(usual[figure.key]), figure.rule)
        for figure in SYSTEMS[game.key].house.figures
        if ours and usual and ours[figure.key] != usual[figure.key]
    ]


def _changed_options(game: Game, switches: Any) -> list[Difference]:
    """What is chosen at the start, such as the setting, is no house rule."""
    return [
        Difference(option.label, words, option.choices[0][1])
        for option in game.options
        for value, words in option.choices[1:]
        if not option.at_start and getattr(switches, option.key) == value
    ]
