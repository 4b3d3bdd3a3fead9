"""The table's tracks on a rollformulär. Those for the GM's eyes only are never printed."""

from itertools import groupby
from typing import Any

from rulebook.house_rules import value_of
from rulebook.schema import Json
from rulebook.tracks import TrackKind
from sheets.house.display import TrackView
from sheets.house.stored import house_in
from sheets.house.wording import HouseWording

_ONE_ROW = 15
_LETTERS_A_BOX = 3.3


def tracks_on_paper(sheet: Any, switches: object, wording: HouseWording) -> Json:
    """What `house-tracks` in templates/sheets/paper.typ needs. A blank sheet is None."""
    views = [
        TrackView(track, value_of(sheet.tracks if sheet else (), track.name), wording)
        for track in house_in(switches).for_players().tracks
    ]
    return {"house_tracks": [_track(view, blank=sheet is None) for view in views]}


def _track(view: TrackView, *, blank: bool) -> Json:
    kind = view.track.kind
    boxes = view.boxes if kind is TrackKind.BOXES else []
    zones = []
    for reached, run in groupby(boxes, lambda box: box.reached):
        numbers = [box.number for box in run]
        if reached:
            names = {"name": view.wording.state(reached), "short": view.wording.modifier(reached)}
            zones.append({"first": numbers[0] - 1, "last": numbers[-1] - 1, **names})
    written = view.value.text if kind is TrackKind.TEXT else view.shown_level
    # The brackets under one row of boxes say it all, where the names fit under them.
    said = 0 < len(boxes) <= _ONE_ROW and all(map(_fits, zones))
    return {
        "name": view.track.name,
        "thresholds": "" if said else " · ".join(view.thresholds),
        "boxes": [{"ticked": box.ticked, "mark": str(box.level)} for box in boxes],
        "zones": zones,
        "written": "" if blank else written,
    }


def _fits(zone: Json) -> bool:
    return bool(len(zone["name"]) <= (zone["last"] - zone["first"] + 1) * _LETTERS_A_BOX)
