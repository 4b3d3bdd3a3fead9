"""The table that is printed. It is Markdown, and goes into docs/performance.md as it is."""

import math
import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool = True


def under(what: str, value: float, limit: float, unit: str = "ms") -> Figure:
    digits = 0 if value >= 10 else 1
    return Figure(what, f"{value:.{digits}f} {unit}", f"under {limit:g} {unit}", value < limit)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.inf


def table(figures: Sequence[Figure]) -> str:
    rows = [("what", "measured", "target", "met")]
    rows += [
        (f.what, f.measured, f.target, f.target and ("yes" if f.met else "NO")) for f in figures
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = [list(map(str.ljust, row, widths)) for row in rows]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def machine(database: str) -> str:
    load = f", load {os.getloadavg()[0]:.1f} at the start" if hasattr(os, "getloadavg") else ""
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, {database}{load}."
    )
