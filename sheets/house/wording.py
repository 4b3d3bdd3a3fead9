"""How a game words its house rules, and a track in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from rulebook.text import signed
from rulebook.tracks import Threshold, Track, TrackKind, TrackValue


@dataclass(frozen=True)
class TableFigure:
    """A field of the game's `HouseRules.figures`, and the number of the rule that it changes."""

    key: str
    label: Words
    lowest: int
    highest: int
    rule: str


@dataclass(frozen=True)
class HouseWording:
    """The `house` of a game's SheetSystem."""

    # Which rolls a threshold's modifier goes on.
    modifier_help: Words = _("The modifier goes on the character's rolls.")
    # What follows a modifier, as in −1T.
    unit: str = ""
    figures: Sequence[TableFigure] = ()

    def state(self, threshold: Threshold) -> str:
        """Such as "Skakad −1"."""
        return f"{threshold.state} {self.modifier(threshold)}".strip()

    def modifier(self, threshold: Threshold) -> str:
        return signed(threshold.modifier) + self.unit if threshold.modifier else ""

    def thresholds(self, track: Track) -> list[str]:
        up, down = _("%(state)s at %(at)s or more"), _("%(state)s at %(at)s or less")
        text = up if track.counts_up else down
        return [text % {"state": self.state(step), "at": step.at} for step in track.thresholds]


def shown_level(track: Track, value: TrackValue) -> str:
    return str(track.level(value)).replace("-", "−")


def gist(track: Track) -> str:
    """What kind of track it is, in a few words."""
    if track.kind is TrackKind.TEXT:
        return gettext("a text")
    if track.kind is TrackKind.NUMBER:
        return gettext("a number that starts at %(start)s") % {"start": track.start}
    return ngettext("%(count)s box", "%(count)s boxes", track.boxes) % {"count": track.boxes}


def tone(track: Track, threshold: Threshold | None) -> str:
    """A bonus is good, the last of several states is bad, and any other is a warning."""
    if threshold is None:
        return ""
    if threshold.modifier > 0:
        return "good"
    return "bad" if track.thresholds[1:][-1:] == (threshold,) else "warn"
