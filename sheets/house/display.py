"""A character's tracks as the sheet, the overview and the rollformulär show them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from campaigns.models import Seat
from campaigns.paths import path_to
from rulebook.house_rules import value_of
from rulebook.schema import LINE_LENGTH
from rulebook.tracks import MAX_NUMBER, Threshold, Track, TrackKind, TrackValue
from sheets.house.stored import house_of, secret_values
from sheets.house.wording import HouseWording, shown_level, tone
from sheets.in_place import InPlace, Text
from sheets.models import Character

# As with KP, a longer track is a number with − and +.
MOST_BOXES_SHOWN = 20


@dataclass(frozen=True)
class Box:
    number: int
    ticked: bool
    # The track's level and state once the box is ticked.
    level: int
    reached: Threshold | None
    tone: str


@dataclass(frozen=True)
class TrackView:
    track: Track
    value: TrackValue
    wording: HouseWording
    character: UUID | None = None

    @property
    def level(self) -> int:
        return self.track.level(self.value)

    @property
    def shown_level(self) -> str:
        return shown_level(self.track, self.value)

    @property
    def state(self) -> str:
        reached = self.track.reached(self.value)
        return self.wording.state(reached) if reached else ""

    @property
    def tone(self) -> str:
        return tone(self.track, self.track.reached(self.value))

    @property
    def thresholds(self) -> list[str]:
        return self.wording.thresholds(self.track)

    @property
    def boxes(self) -> list[Box]:
        return [self._box(number) for number in range(1, self.track.boxes + 1)]

    def _box(self, number: int) -> Box:
        track, ticked = self.track, TrackValue(self.track.name, number)
        level, reached = track.level(ticked), track.reached(ticked)
        return Box(number, number <= self.value.ticked, level, reached, tone(track, reached))

    @property
    def fives(self) -> list[list[Box]]:
        """Empty unless it is shown as boxes."""
        if self.track.kind is not TrackKind.BOXES or self.track.boxes > MOST_BOXES_SHOWN:
            return []
        boxes = self.boxes
        return [boxes[start : start + 5] for start in range(0, len(boxes), 5)]

    @property
    def counter(self) -> dict[str, int]:
        """For static/controls.js, which counts from 0 to `most`. The level is `start` + `step`s."""
        track = self.track
        if track.kind is TrackKind.NUMBER:
            marked, most = self.level + MAX_NUMBER, 2 * MAX_NUMBER
            return {"marked": marked, "most": most, "start": -MAX_NUMBER, "step": 1}
        start, step = (0, 1) if track.counts_up else (track.boxes, -1)
        marked = min(self.value.ticked, track.boxes)
        return {"marked": marked, "most": track.boxes, "start": start, "step": step}

    @property
    def id(self) -> str:
        """Different for any two names."""
        return f"track-{self.track.name.encode().hex()}"

    @property
    def mark_url(self) -> str:
        return self._url("mark_track")

    @property
    def write_url(self) -> str:
        return self._url("write_track")

    def _url(self, route: str) -> str:
        return f"{path_to(route, self.character)}?{urlencode({'track': self.track.name})}"

    @property
    def field(self) -> InPlace:
        text = Text(self.track.name, LINE_LENGTH)
        return InPlace(self.id, "text", self.write_url, text, self.value.text)


def track_views(
    seat: Seat, characters: Sequence[Character], wording: HouseWording
) -> dict[UUID, list[TrackView]]:
    """The tracks of each character that this seat may see, with at most one query."""
    house = house_of(seat.campaign).seen(gm=seat.is_gm)
    secrets = secret_values(seat.campaign) if house.has_secrets else {}

    def view(track: Track, row: Character) -> TrackView:
        values: Iterable[TrackValue] = (
            secrets.get(row.id, ()) if track.gm_only else row.value.tracks
        )
        return TrackView(track, value_of(values, track.name), wording, row.id)

    return {row.id: [view(track, row) for track in house.tracks] for row in characters}
