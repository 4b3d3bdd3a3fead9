"""A table's own rules, as far as every game shares them: its tracks and the GM's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self, TypeVar

from pydantic import Field

from rulebook.schema import Text, Unfit, gettext_noop
from rulebook.text import as_seen, folded
from rulebook.tracks import HasTracks, Threshold, Track, TrackValue

MAX_TRACKS = 12
# With those that have been removed.
MAX_TRACKS_KEPT = 50

Sheet = TypeVar("Sheet", bound=HasTracks)


@dataclass(frozen=True)
class HouseRules:
    """The `house` of a game's switches. A game with figures to change adds them in a subclass."""

    # What the GM tells the players under Our rules.
    words: Text = ""
    tracks: Annotated[tuple[Track, ...], Field(max_length=MAX_TRACKS_KEPT)] = ()

    def __post_init__(self) -> None:
        if len(self.in_use) > MAX_TRACKS:
            raise Unfit(gettext_noop("a table has at most %(most)s tracks"), most=MAX_TRACKS)
        names = [as_seen(track.name) for track in self.tracks]
        for track, name in zip(self.tracks, names, strict=True):
            if names.count(name) > 1:
                raise Unfit(gettext_noop("two tracks are called %(track)s"), track=track.name)

    @property
    def in_use(self) -> list[Track]:
        return [track for track in self.tracks if not track.removed]

    def track(self, name: str) -> Track | None:
        return next((track for track in self.tracks if folded(track.name) == folded(name)), None)

    @property
    def has_secrets(self) -> bool:
        return any(track.gm_only for track in self.in_use)

    def place_for(self, new: Track) -> int:
        """That of a removed track of the same name, which so comes back, or else the end."""
        old = self.track(new.name)
        return self.tracks.index(old) if old and old.removed else len(self.tracks)

    def seen(self, *, gm: bool) -> Self:
        """Without the tracks that are removed, and for a player without the GM's own."""
        return replace(self, tracks=tuple(t for t in self.in_use if gm or not t.gm_only))

    def for_players(self) -> Self:
        return self.seen(gm=False)

    def adding(self, other: Self) -> Self:
        """With what `other`, such as a world's rules, has that these lack. Nothing is lost."""
        new = tuple(track for track in other.in_use if not self.track(track.name))
        words = self.words if other.words in self.words else f"{self.words}\n\n{other.words}"
        return replace(self, words=words.strip(), tracks=self.tracks + new)

    def settled(self, sheet: Sheet, secret: Iterable[TrackValue] = ()) -> Sheet:
        """The sheet with the states that follow from its values and the GM's `secret` ones."""
        states = self._reached(sheet.tracks, gm_only=False)
        modifier = sum(state.modifier for state in self._reached(tuple(secret), gm_only=True))
        return replace(sheet, track_states=states, gm_modifier=modifier)  # type: ignore[type-var]

    def _reached(self, values: Sequence[TrackValue], *, gm_only: bool) -> tuple[Threshold, ...]:
        tracks = (track for track in self.in_use if track.gm_only == gm_only)
        return tuple(filter(None, (t.reached(value_of(values, t.name)) for t in tracks)))


def value_of(values: Iterable[TrackValue], name: str) -> TrackValue:
    wanted = folded(name)
    return next((value for value in values if folded(value.name) == wanted), TrackValue(name))


def without(values: Iterable[TrackValue], name: str) -> tuple[TrackValue, ...]:
    return tuple(value for value in values if folded(value.name) != folded(name))


def with_value(values: Iterable[TrackValue], value: TrackValue) -> tuple[TrackValue, ...]:
    """An untouched value is left out."""
    others = without(values, value.name)
    return others if value == TrackValue(value.name) else (*others, value)
