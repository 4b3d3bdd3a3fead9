"""A tillstånd drawn: as checkboxes for the sheet, and as one small picture elsewhere.

Both are cached by the grid's value and the language.
"""

from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rulebook.sisu.grids import Condition
from sheets.drawn import drawn

_STEP, _BOX, _MARGIN = 12, 10, 25
# More boxes than this do not fit beside each other on a phone.
_ONE_LINE = 9


def checkboxes(grid: Condition, place: int) -> SafeString:
    return _checkboxes(grid, place, get_language())


@lru_cache(maxsize=512)
def _checkboxes(grid: Condition, place: int, language: str) -> SafeString:
    rows = [
        (sides, range(row * grid.columns + 1, (row + 1) * grid.columns + 1))
        for row, sides in enumerate(grid.rows)
    ]
    context = {"grid": grid, "place": place, "rows": rows, "many": grid.columns > _ONE_LINE}
    return drawn("sheets/sisu/grid.html", context)


def miniature(grid: Condition, shaded: float = 0, scale: float = 1) -> SafeString:
    """`shaded` is the strain to be expected, which may end in the middle of a box."""
    return _miniature(grid, round(shaded, 2), scale, get_language())


@lru_cache(maxsize=1024)
def _miniature(grid: Condition, shaded: float, scale: float, language: str) -> SafeString:
    def corner(box: int) -> str:
        row, column = divmod(box, grid.columns)
        return f"M{_MARGIN + column * _STEP} {1 + row * _STEP}"

    frames = "".join(f"{corner(box)}h{_BOX}v{_BOX}h-{_BOX}z" for box in range(grid.boxes))
    crosses = "".join(f"{corner(box)}m2 2l6 6m0-6l-6 6" for box in range(grid.filled))
    shares = ((box, min(1, grid.filled + shaded - box)) for box in range(grid.filled, grid.boxes))
    shade = "".join(
        f"{corner(box)}v{_BOX}h{share * _BOX:.1f}v-{_BOX}z" for box, share in shares if share > 0
    )
    width, height = _MARGIN + 3 + grid.columns * _STEP, len(grid.rows) * _STEP
    context = {
        "grid": grid,
        "size": (width, height),
        "scaled": (round(width * scale), round(height * scale)),
        "paths": {"shade": shade, "frames": frames, "ink": crosses},
        "dice": [(_MARGIN - 3, row * _STEP + 9, sides) for row, sides in enumerate(grid.rows)],
    }
    label = _("%(grid)s: %(filled)s of %(boxes)s boxes filled")
    context["label"] = label % {"grid": grid.name, "filled": grid.filled, "boxes": grid.boxes}
    return drawn("sheets/sisu/small_grid.svg", context)
