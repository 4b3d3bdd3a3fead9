"""A sheet as the parts of a pocket book, which templates/pwsite/pocket.typ sets."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from campaigns.phrases import Words
from rulebook.schema import Json
from sheets.plain import labelled

if TYPE_CHECKING:
    from sheets.registry import SheetSystem

Sheet = TypeVar("Sheet")
Cell: TypeAlias = Words | int

_IN_A_ROW = 10


def plaques(figures: Iterable[tuple[Cell, Cell]]) -> Json:
    """Figures that stand large, side by side."""
    return {"kind": "plaques", "rows": _texts(figures)}


def rows(title: Words, lines: Iterable[tuple[Cell, Cell, Cell]], aside: Words = "") -> Json:
    """Each line is a name, its small print and a figure. With no lines it is left out."""
    return {"kind": "rows", "title": str(title), "aside": str(aside), "rows": _texts(lines)}


def boxes(title: Words, lines: Iterable[tuple[Words, Sequence[bool]]], aside: Words = "") -> Json:
    """Each line is a label, and whether each of its boxes is ticked."""
    ticks = [[str(label), list(line)] for label, line in lines]
    return {"kind": "boxes", "title": str(title), "aside": str(aside), "rows": ticks}


def track_of(title: Words, ticks: Sequence[bool], aside: Words = "") -> Json:
    """One run of boxes, in rows of ten."""
    starts = range(0, len(ticks) or 1, _IN_A_ROW)
    return boxes(title, (("", ticks[start : start + _IN_A_ROW]) for start in starts), aside)


def written(title: Words, text: str) -> Json:
    """What somebody wrote. An empty text is left out."""
    return {"kind": "written", "title": str(title), "text": text}


def printed(text: Words, label: Words = "") -> Json:
    return {"kind": "printed", "title": str(label), "text": str(text)}


def table(head: Sequence[Cell], lines: Iterable[Sequence[Cell]]) -> Json:
    return {"kind": "table", "rows": _texts([head, *lines])}


def joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def _texts(lines: Iterable[Sequence[Cell]]) -> list[list[str]]:
    return [list(map(str, line)) for line in lines]


class Pocket(Generic[Sheet]):
    """By default a sheet's figures and lists, and nothing to buy. Its texts always follow."""

    accent = "#1e1812"
    # The heading of `purchases`.
    buying: Words = ""

    def figures(self, system: "SheetSystem[Sheet]", sheet: Sheet, switches: Any) -> list[Json]:
        def line(row: Any, fields: Mapping[str, Any]) -> tuple[str, str, str]:
            return row.name, joined(*(f"{key} {value}" for key, value in labelled(row, fields))), ""

        shown = ((figure.label, getattr(sheet, key)) for key, figure in system.figures.items())
        lists = (
            rows(kind.title, (line(row, kind.fields) for row in getattr(sheet, key)))
            for key, kind in system.row_lists.items()
        )
        return [plaques(shown), *lists]

    def purchases(self, sheet: Sheet, switches: Any) -> list[Json]:
        """What the next experience could buy."""
        return []
