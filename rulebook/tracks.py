"""Our addition: tracks and fields that a GM puts on everybody's sheet, in any game."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Protocol

from pydantic import Field

from rulebook.events import Term, terms
from rulebook.schema import SHORT_LIST, WHOLE, Line, Title, Unfit, gettext_noop
from rulebook.text import as_seen

MAX_BOXES = 100
MAX_NUMBER = 9999
MAX_THRESHOLDS = 6
MAX_MODIFIER = 10

Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), WHOLE]

WRONG_BOXES = gettext_noop("%(track)s should have 1 to %(most)s boxes, not %(boxes)s")
_OUT_OF_ORDER = {
    False: gettext_noop(
        "the thresholds of %(track)s are out of order: %(state)s (%(at)s) should be "
        "lower than %(before)s (%(before_at)s), as the track counts down"
    ),
    True: gettext_noop(
        "the thresholds of %(track)s are out of order: %(state)s (%(at)s) should be "
        "higher than %(before)s (%(before_at)s), as the track counts up"
    ),
}


class TrackKind(StrEnum):
    BOXES = "boxes"
    NUMBER = "number"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class Threshold:
    """A state that holds from `at` until the next threshold. Modifiers do not add up."""

    at: Number
    state: Title
    modifier: Annotated[int, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER), WHOLE] = 0


@dataclass(frozen=True, slots=True)
class TrackValue:
    """What a sheet has on a track. Each kind has its own field, so a change of kind loses none."""

    name: Title
    ticked: Annotated[int, Field(ge=0, le=MAX_BOXES), WHOLE] = 0
    # None is the track's start.
    number: Number | None = None
    text: Line = ""


TrackValues = Annotated[tuple[TrackValue, ...], SHORT_LIST]
# The thresholds that a sheet has reached. They are copied onto it, as gear's figures are, so that
# any rule finds them without the table's rules. `HouseRules.settled` works them out.
TrackStates = Annotated[tuple[Threshold, ...], SHORT_LIST]
# What the tracks that only the GM sees add up to. Their values are kept apart from the sheet.
GmModifier = Annotated[int, Field(ge=-999, le=999), WHOLE]


@dataclass(frozen=True, slots=True)
class Track:
    name: Title
    kind: TrackKind = TrackKind.BOXES
    boxes: Annotated[int, WHOLE] = 10
    # Where a number begins.
    start: Number = 0
    # Whether it gets worse upwards, as stress does, and not downwards, as KP do.
    counts_up: bool = False
    # The mildest first.
    thresholds: Annotated[tuple[Threshold, ...], Field(max_length=MAX_THRESHOLDS)] = ()
    gm_only: bool = False
    # Off the sheets, but kept so that it can come back.
    removed: bool = False

    def __post_init__(self) -> None:
        if not as_seen(self.name):
            raise Unfit(gettext_noop("a track needs a name"))
        if not 1 <= self.boxes <= MAX_BOXES:
            raise Unfit(WRONG_BOXES, track=self.name, most=MAX_BOXES, boxes=self.boxes)
        if self.kind is TrackKind.TEXT and self.thresholds:
            problem = gettext_noop("%(track)s is a text, and so can have no thresholds")
            raise Unfit(problem, track=self.name)
        self._check_order()
        self._check_reach()

    def _check_order(self) -> None:
        for before, later in pairwise(self.thresholds):
            if self._has_reached(before.at, later):
                facts = {"before": before.state, "before_at": before.at, "track": self.name}
                raise Unfit(_OUT_OF_ORDER[self.counts_up], state=later.state, at=later.at, **facts)

    def _check_reach(self) -> None:
        """No state holds from the start, so a sheet without a value, as a foe's, has none."""
        start = self.level(TrackValue(self.name))
        for threshold in self.thresholds:
            if self._has_reached(start, threshold):
                problem = gettext_noop(
                    "%(track)s starts at %(start)s, so %(state)s (%(at)s) would hold from the start"
                )
            elif self.kind is TrackKind.BOXES and not 0 <= threshold.at <= self.boxes:
                problem = gettext_noop(
                    "%(track)s goes from 0 to %(boxes)s, and never reaches %(state)s (%(at)s)"
                )
            else:
                continue
            facts = {"track": self.name, "start": start, "boxes": self.boxes}
            raise Unfit(problem, state=threshold.state, at=threshold.at, **facts)

    def _has_reached(self, level: int, threshold: Threshold) -> bool:
        return level >= threshold.at if self.counts_up else level <= threshold.at

    def level(self, value: TrackValue) -> int:
        """The figure that the track shows: its number, or the boxes left or ticked."""
        if self.kind is not TrackKind.BOXES:
            return self.start if value.number is None else value.number
        ticked = min(value.ticked, self.boxes)
        return ticked if self.counts_up else self.boxes - ticked

    def marked(self, value: TrackValue, steps: int) -> TrackValue:
        """With that many more boxes ticked, or that much added to the number, as far as it goes."""
        if self.kind is TrackKind.BOXES:
            ticked = min(value.ticked, self.boxes) + steps
            return replace(value, ticked=max(0, min(self.boxes, ticked)))
        number = max(-MAX_NUMBER, min(MAX_NUMBER, self.level(value) + steps))
        unchanged = self.kind is TrackKind.TEXT or number == self.level(value)
        return value if unchanged else replace(value, number=number)

    def reached(self, value: TrackValue) -> Threshold | None:
        level = self.level(value)
        return next((t for t in reversed(self.thresholds) if self._has_reached(level, t)), None)


class HasTracks(Protocol):
    """A game's sheet that can take the table's tracks."""

    @property
    def tracks(self) -> tuple[TrackValue, ...]: ...
    @property
    def track_states(self) -> tuple[Threshold, ...]: ...
    @property
    def gm_modifier(self) -> int: ...


def track_terms(sheet: HasTracks) -> tuple[Term, ...]:
    """What the tracks add to a sheet's rolls. The GM's own give one term, with no name."""
    if not (sheet.track_states or sheet.gm_modifier):
        return ()
    named = (Term("modifier", reached.modifier, reached.state) for reached in sheet.track_states)
    return terms(*named, Term("modifier", sheet.gm_modifier))
