"""The actions that change a table's house rules, and a character's value on a track."""

from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from campaigns.actions import Action, Work
from campaigns.snapshots import rows_of
from rulebook.events import Event, Refusal, Who, event
from rulebook.house_rules import HouseRules, value_of, with_value, without
from rulebook.schema import Json, dump, load
from rulebook.tracks import Track, TrackKind, TrackValue
from sheets.access import character_in
from sheets.house.stored import Values, house_of, secret_values, write_secret_values
from sheets.house.wording import shown_level
from sheets.models import Character
from sheets.registry import SYSTEMS


def _store(work: Work, house: HouseRules, said: Event) -> None:
    work.require_gm()
    if house != house_of(work.campaign):
        work.campaign.switches = work.campaign.switches | {"house": dump(house)}
        work.say(said)


@dataclass(frozen=True)
class ChangeHouseRules(Action, key="house.rules"):
    """Writes the `words`, the `figures` or both."""

    keys: Json

    def apply(self, work: Work) -> None:
        house = house_of(work.campaign)
        _store(work, load(type(house), dump(house) | self.keys), event("house.changed"))


@dataclass(frozen=True)
class SaveTrack(Action, key="house.track"):
    """Adds a track, or changes the one at `index`. Values follow a new name, or into secrecy."""

    track: Json
    index: int | None = None

    def apply(self, work: Work) -> None:
        house, track = house_of(work.campaign), load(Track, self.track)
        index = house.place_for(track) if self.index is None else self.index
        if index > len(house.tracks):
            raise Refusal("stale")
        old = house.tracks[index] if index < len(house.tracks) else None
        if track.removed:
            kind = "house.track.removed"
        else:
            kind = "house.track.changed" if old and not old.removed else "house.track.added"
        tracks = [*dump(house)["tracks"][:index], self.track, *dump(house)["tracks"][index + 1 :]]
        changed = load(type(house), dump(house) | {"tracks": tracks})
        _store(work, changed, event(kind, track=track.name, secret=track.gm_only))
        if old and (old.name, old.gm_only) != (track.name, track.gm_only):
            _move_values(work, old, track)


def _move_values(work: Work, old: Track, new: Track) -> None:
    secrets = secret_values(work.campaign)
    for row in rows_of(work.campaign, Character):
        # By whether they are the GM's only.
        before = {False: row.value.tracks, True: secrets.get(row.id, ())}
        moved = replace(value_of(before[old.gm_only], old.name), name=new.name)
        after = before | {old.gm_only: without(before[old.gm_only], old.name)}
        after[new.gm_only] = with_value(after[new.gm_only], moved)
        for gm_only, values in after.items():
            if values != before[gm_only]:
                _write(work, row, values, gm_only=gm_only)


def _write(work: Work, row: Character, values: Values, *, gm_only: bool) -> None:
    if gm_only:
        write_secret_values(work, row.id, values)
    else:
        work.track(row).write(replace(row.value, tracks=values))


@dataclass(frozen=True)
class OnTrack(Action):
    """Changes a character's value on the track of that name."""

    character: UUID
    name: str

    def apply(self, work: Work) -> None:
        row = character_in(work, self.character)
        track = house_of(work.campaign).seen(gm=work.seat.is_gm).track(self.name)
        if track is None:
            raise Refusal("stale")
        secrets = secret_values(work.campaign) if track.gm_only else {}
        values = secrets.get(row.id, ()) if track.gm_only else row.value.tracks
        before = value_of(values, track.name)
        if (after := self.change(track, before)) != before:
            _write(work, row, with_value(values, after), gm_only=track.gm_only)
            work.secret = track.gm_only
            work.say(_told(work, row.who, track, before, after))

    def change(self, track: Track, value: TrackValue) -> TrackValue:
        raise NotImplementedError


def _told(work: Work, who: Who, track: Track, before: TrackValue, after: TrackValue) -> Event:
    if track.kind is TrackKind.TEXT:
        return event("house.written", who=who, parts=track.name)
    was, now = (shown_level(track, value) for value in (before, after))
    facts: dict[str, Any] = {"who": who, "track": track.name, "was": was, "now": now}
    left, reached = track.reached(before), track.reached(after)
    wording = SYSTEMS[work.campaign.system].house
    if reached and reached != left:
        return event("house.reached", state=wording.state(reached), **facts)
    if left and not reached:
        return event("house.recovered", state=left.state, **facts)
    return event("house.marked", **facts)


@dataclass(frozen=True)
class MarkTrack(OnTrack, key="house.mark"):
    """Ticks that many boxes, or adds that much to a number."""

    steps: int

    def change(self, track: Track, value: TrackValue) -> TrackValue:
        return track.marked(value, self.steps)


@dataclass(frozen=True)
class SetNumber(OnTrack, key="house.number"):
    number: int

    def change(self, track: Track, value: TrackValue) -> TrackValue:
        if track.kind is not TrackKind.NUMBER:
            raise Refusal("stale")
        return track.marked(value, self.number - track.level(value))


@dataclass(frozen=True)
class WriteField(OnTrack, key="house.text"):
    text: str

    quiet = True

    def change(self, track: Track, value: TrackValue) -> TrackValue:
        return replace(value, text=self.text)
