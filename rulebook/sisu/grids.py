"""SI-2 and SI-3: a tillstånd is a grid of boxes, with a die for each row."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from rulebook.events import Event, Veil, Who, event
from rulebook.schema import WHOLE, Title, Unfit, gettext_noop

MAX_COLUMNS = 20
MAX_ROWS = 10
MIN_SIDES, MAX_SIDES = 2, 20
_FOUR_ROWS = (2, 6, 10, 20)


def usual_rows(count: int) -> tuple[int, ...]:
    """A shorter grid loses rows from the top. A longer one gets more T20, until it is changed."""
    return _FOUR_ROWS[-count:] + (MAX_SIDES,) * (count - len(_FOUR_ROWS))


def _count_as_rows(value: object) -> object:
    return usual_rows(value) if type(value) is int and 1 <= value <= MAX_ROWS else value


Rows = Annotated[
    tuple[Annotated[int, Field(ge=MIN_SIDES, le=MAX_SIDES), WHOLE], ...],
    Field(min_length=1, max_length=MAX_ROWS),
    BeforeValidator(_count_as_rows),
]


@dataclass(frozen=True, slots=True)
class Condition:
    name: Title
    columns: Annotated[int, Field(ge=1, le=MAX_COLUMNS), WHOLE] = 5
    # The sides of each row's die, from the top.
    rows: Rows = _FOUR_ROWS
    filled: Annotated[int, Field(ge=0), WHOLE] = 0

    def __post_init__(self) -> None:
        if list(self.rows) != sorted(self.rows):
            raise Unfit(gettext_noop("rows should have the smallest die first"))
        if self.filled > self.boxes:
            problem = gettext_noop("filled should be at most %(most)s, the number of boxes")
            raise Unfit(problem, most=self.boxes)

    @property
    def boxes(self) -> int:
        return self.columns * len(self.rows)

    @property
    def free(self) -> int:
        return self.boxes - self.filled

    @property
    def collapsed(self) -> bool:
        return not self.free

    @property
    def row(self) -> int:
        """The first row with a free box, counted from 0."""
        return self.filled // self.columns

    @property
    def die(self) -> int:
        """The sides of the die in use, or 0 after a collapse."""
        return 0 if self.collapsed else self.rows[self.row]

    @property
    def until_worse(self) -> int:
        """The strain that takes this die away."""
        return sum(sides <= self.die for sides in self.rows) * self.columns - self.filled

    def marked(self, boxes: int) -> "Condition":
        """More boxes filled, or fewer. What does not fit is lost."""
        return replace(self, filled=max(0, min(self.boxes, self.filled + boxes)))


def consequences(before: Condition, after: Condition, who: Who) -> list[Event]:
    """A foe's dice are the GM's secret, but a collapse is plain to see."""
    if after.die == before.die:
        return []
    if after.collapsed:
        return [event("sisu.grid.down", who=who, grid=after.name)]
    secret = who.veil is not Veil.OPEN
    return [event("sisu.grid.die", who=who, grid=after.name, die=after.die, secret=secret)]
