"""A tillstånd drawn: as checkboxes for the sheet, and as one small picture everywhere else."""

from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rulebook.sisu.grids import Condition

_STEP, _BOX, _MARGIN = 12, 10, 25
# More boxes than this do not fit beside each other on a phone.
_ONE_LINE = 9


def checkboxes(grid: Condition, place: int) -> SafeString:
    return _checkboxes(grid, place, get_language())


@lru_cache(maxsize=512)
def _checkboxes(grid: Condition, place: int, language: str) -> SafeString:
    name, in_use, rows = escape(grid.name), _("the die in use"), []
    cells = "cells many" if grid.columns > _ONE_LINE else "cells"
    for row, sides in enumerate(grid.rows):
        state = " spent" if row < grid.row else " in-use" if row == grid.row else ""
        use = f'<span class="unseen"> ({in_use})</span>' if row == grid.row else ""
        boxes = "".join(
            f'<label class="box"><input type="checkbox" id="box-{place}-{box}" value="{box}"'
            f'{" checked" if box <= grid.filled else ""} aria-label="{name} {box}"></label>'
            for box in range(row * grid.columns + 1, (row + 1) * grid.columns + 1)
        )
        die = f'<b class="row-die">T{sides}{use}</b>'
        rows.append(f'<div class="grid-row{state}">{die}<div class="{cells}">{boxes}</div></div>')
    return SafeString("".join(rows))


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
    dice = "".join(
        f'<text x="{_MARGIN - 3}" y="{row * _STEP + 9}" class="{"in-use" * (row == grid.row)}">'
        f"{'▸' * (row == grid.row)}T{sides}</text>"
        for row, sides in enumerate(grid.rows)
    )
    width, height = _MARGIN + grid.columns * _STEP, len(grid.rows) * _STEP
    label = _("%(grid)s: %(filled)s of %(boxes)s boxes filled") % {
        "grid": grid.name,
        "filled": grid.filled,
        "boxes": grid.boxes,
    }
    return SafeString(
        f'<svg class="small-grid{" full" * grid.collapsed}" role="img" aria-label="{escape(label)}"'
        f' viewBox="-3 0 {width + 3} {height}" width="{(width + 3) * scale:.0f}"'
        f' height="{height * scale:.0f}"><path class="shade" d="{shade}"/>'
        f'<path class="frames" d="{frames}"/><path class="ink" d="{crosses}"/>{dice}</svg>'
    )
