"""The geometry of small charts, which templates/combat/trials/charts.html draws as SVG.

Across, places are percentages, so a chart fills any width while its text keeps its size.
Coordinates are text, or a Swedish page would write them with decimal commas.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10

from django.utils.formats import number_format

from campaigns.dice.odds import percent
from rulebook.tallies import Estimate

Number = Fraction | float

_TOP, _BASE = 20, 150
_MOST_LABELS = 12
_STYLES = 4


def _across(part: Number) -> str:
    return f"{float(part) * 100:.2f}%"


@dataclass(frozen=True)
class Cell:
    """A figure in a table. A chance has a bar, with a whisker if it is an estimate."""

    text: str
    value: Number | None = None
    margin: str = ""
    bar: str = ""
    low: str = ""
    high: str = ""


def chance_cell(chance: Number, note: str = "") -> Cell:
    return Cell(percent(chance), chance, note, _across(chance))


def mean_cell(mean: Number, decimals: int = 1) -> Cell:
    return Cell(number_format(f"{float(mean):.{decimals}f}", decimals), mean)


def scale_figure(value: Number) -> str:
    return number_format(f"{float(value):g}")


def estimate_cell(estimate: Estimate) -> Cell:
    places = map(_across, (estimate.value, estimate.low, estimate.high))
    return Cell(percent(estimate.value), estimate.value, points(estimate), *places)


def points(estimate: Estimate) -> str:
    """The margin of error in percentage points, rounded up."""
    return f"±{ceil(estimate.margin * 100)}"


@dataclass(frozen=True)
class Table:
    corner: str
    head: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell]]]


@dataclass(frozen=True)
class Mark:
    x: str
    y: str
    label: str
    left: str = ""
    width: str = ""
    height: str = ""
    low: str = ""
    high: str = ""
    label_y: str = ""


@dataclass(frozen=True)
class Line:
    name: str
    marks: Sequence[Mark]
    place: int

    @property
    def dashes(self) -> int:
        return self.place % _STYLES + 1

    @property
    def shape(self) -> int:
        """After the first four lines, dashes and markers are paired anew."""
        return (self.place + self.place // _STYLES) % _STYLES + 1

    @property
    def stretches(self) -> list[tuple[Mark, Mark]]:
        return list(pairwise(self.marks))


@dataclass(frozen=True)
class Chart:
    title: str
    axis: str
    # For somebody who cannot see it.
    summary: str
    levels: Sequence[Mark]
    ticks: Sequence[Mark]
    columns: Sequence[Mark] = ()
    lines: Sequence[Line] = ()


class _Scale:
    def __init__(self, labels: Sequence[str], highest: float) -> None:
        rough = (highest or 1) / 5
        unit = 10.0 ** floor(log10(rough))
        self.step = next(
            unit * factor for factor in (1, 2, 2.5, 5, 10) if unit * factor >= rough - 1e-9
        )
        self.steps = max(1, ceil(highest / self.step - 1e-9))
        self.labels = labels

    def x(self, place: float) -> str:
        return _across((place + 0.5) / len(self.labels))

    def y(self, value: Number, shift: int = 0) -> str:
        return f"{_BASE - self.length(value) + shift:.1f}"

    def length(self, value: Number) -> float:
        return (_BASE - _TOP) * float(value) / (self.step * self.steps)

    def levels(self, word: Callable[[Number], str]) -> list[Mark]:
        values = (self.step * step for step in range(self.steps + 1))
        return [Mark("0", self.y(value), word(value)) for value in values]

    def ticks(self) -> list[Mark]:
        every = ceil(sum(len(label) + 1 for label in self.labels) / (_MOST_LABELS * 3))
        marks = [Mark(self.x(place), "", label) for place, label in enumerate(self.labels)]
        return marks[::every]


def column_chart(
    title: str, axis: str, labels: Sequence[str], shares: Sequence[Estimate], *, whole: bool = False
) -> Chart:
    """Chances with their margins. `whole` keeps the scale at 100%."""
    scale = _Scale(labels, 1 if whole else max(share.high for share in shares))
    columns = [
        Mark(
            scale.x(place),
            scale.y(share.value),
            f"{share.value * 100:.0f}" if len(labels) <= _MOST_LABELS else "",
            scale.x(place - 0.36),
            _across(0.72 / len(labels)),
            f"{scale.length(share.value):.1f}",
            scale.y(share.low),
            scale.y(share.high),
            scale.y(share.high, -5),
        )
        for place, share in enumerate(shares)
    ]
    pairs = zip(labels, shares, strict=False)
    summary = "; ".join(
        f"{label}: {percent(share.value)} {points(share)}" for label, share in pairs
    )
    return Chart(title, axis, summary, scale.levels(percent), scale.ticks(), columns)


def line_chart(title: str, table: Table, word: Callable[[Number], str], summary: str = "") -> Chart:
    """A line for each column of a table, told apart by its dashes and its marker."""
    values = [cell.value for _, cells in table.rows for cell in cells if cell.value is not None]
    scale = _Scale([label for label, _ in table.rows], float(max(values, default=1)))
    lines = [
        Line(
            name,
            [
                Mark(scale.x(place), scale.y(value), cells[column].text)
                for place, (_, cells) in enumerate(table.rows)
                if (value := cells[column].value) is not None
            ],
            column,
        )
        for column, name in enumerate(table.head)
    ]
    summary = summary or "; ".join(
        f"{line.name}: {line.marks[0].label} … {line.marks[-1].label}"
        for line in lines
        if line.marks
    )
    return Chart(title, table.corner, summary, scale.levels(word), scale.ticks(), lines=lines)
