"""The weapon and armour tables, as the keys that a weapon or a piece of armour has in a file."""

import csv
from functools import cache
from importlib.resources import files

from rulebook.schema import Json
from rulebook.text import folded
from rulebook.years import Span, read_span

MELEE_GROUP = "Närstridsvapen"


def _rows(table: str) -> list[Json]:
    text = files(__package__).joinpath("data", f"{table}.csv").read_text(encoding="utf-8")
    # The note column explains our reading of the printed table, and is not part of the gear.
    return [
        {key: value for key, value in row.items() if value and key != "note"}
        for row in csv.DictReader(text.splitlines())
    ]


@cache
def weapon_rows() -> dict[str, Json]:
    melee = [{**row, "kind": "melee", "group": MELEE_GROUP} for row in _rows("melee")]
    ranged = [{**row, "kind": "ranged"} for row in _rows("ranged")]
    return {folded(row["name"]): row for row in melee + ranged}


@cache
def armour_rows() -> dict[str, Json]:
    return {folded(row["name"]): row for row in _rows("armour")}


@cache
def years() -> dict[str, Span]:
    """Our addition: when each row was in use. One that still is has no last year."""
    return {folded(row["name"]): read_span(row["years"]) for row in _rows("years")}
