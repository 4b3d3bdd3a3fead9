"""Changes to a sheet that take no dice: boxes by hand, rest, wounds and grids of another shape."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.events import Event, Refusal, Veil, Who, event
from rulebook.schema import LIST_LENGTH
from rulebook.sisu.character import Character, Wound, named
from rulebook.sisu.grids import Condition, consequences

Changed = tuple[Character, list[Event]]


def mark(sheet: Character, who: Who, grid: Condition, boxes: int) -> Changed:
    after = grid.marked(boxes)
    change = after.filled - grid.filled
    if not change:
        return sheet, []
    kind = "sisu.strain" if change > 0 else "sisu.freed"
    secret = who.veil is not Veil.OPEN
    said = event(kind, who=who, grid=grid.name, boxes=abs(change), secret=secret)
    return sheet.having(after), [said, *consequences(grid, after, who)]


def rest(sheet: Character, who: Who, boxes: int | None, only: str = "") -> Changed:
    """SI-3: frees that many boxes in each tillstånd, or in `only`. None frees them all."""
    events: list[Event] = []
    for grid in sheet.conditions:
        if only in ("", grid.name):
            sheet, said = mark(sheet, who, grid, -(grid.filled if boxes is None else boxes))
            events += said
    return sheet, events


def wound(sheet: Character, who: Who, taken: Wound) -> Changed:
    """SI-17. How much a foe is hindered is one of its figures."""
    if len(sheet.wounds) >= LIST_LENGTH:
        raise Refusal("list.full", most=LIST_LENGTH)
    after = replace(sheet, wounds=(*sheet.wounds, taken))
    events = [event(f"sisu.wound.{taken.outcome}", who=who, text=taken.text)]
    if taken.limit and not after.out:
        secret = who.veil is not Veil.OPEN
        events.append(event("sisu.limit.now", who=who, limit=after.limit, secret=secret))
    return after, events


@dataclass(frozen=True, slots=True)
class Shape:
    """A tillstånd as it is wanted. It keeps the boxes filled in `was`, unless `filled` is given."""

    grid: Condition
    was: str = ""
    filled: int | None = None


def reshape(sheet: Character, shapes: Sequence[Shape]) -> Changed:
    """The events are warnings, about filled boxes that no longer fit."""
    grids, warnings = [], []
    for shape in shapes:
        old = named(sheet.conditions, shape.was) or named(sheet.conditions, shape.grid.name)
        filled = shape.filled if shape.filled is not None else old.filled if old else 0
        grids.append(grid := shape.grid.marked(filled))
        if filled > grid.boxes:
            warnings.append(
                event("sisu.grid.shrunk", grid=grid.name, filled=filled, boxes=grid.boxes)
            )
    return replace(sheet, conditions=tuple(grids)), warnings
