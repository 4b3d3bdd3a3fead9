"""A campaign's own weapons and armour, from and to a spreadsheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields

from rulebook.pw.gear import Armour, Listed, Slot, Weapon, ranges_cross
from rulebook.pw.gear_lists_columns import (
    COLUMNS,
    KINDS,
    RELOADS,
    TEXTS,
    TRUTHS,
    Column,
    column_for,
)
from rulebook.schema import Json, Malformed, dump, gettext_noop, load
from rulebook.spreadsheets import Cell, Row, Sheet, Unreadable, read_sheets, write_csv, write_xlsx
from rulebook.text import folded

MAX_ITEMS = 2_000
_MOST_FAULTS = 20
_SLOTS = {"armour": Slot.BODY, "shield": Slot.SHIELD, "helmet": Slot.HELMET}
_DASHES = ("-", "–", "—", "−")
_DISTANCE_ONLY = ("short_m", "max_m", "magazine")


@dataclass(frozen=True)
class Fault:
    sheet: str
    line: int
    # As its header is written in the file.
    column: str
    problem: Malformed


@dataclass
class GearList:
    """With any fault it has no items, so that nothing is imported by halves."""

    items: list[Listed] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    unknown_columns: list[str] = field(default_factory=list)
    skipped_sheets: list[str] = field(default_factory=list)


def read_gear_list(content: bytes) -> GearList:
    """Raises Malformed for a file that is no gear list at all."""
    sheets = [each for each in read_sheets(content, _is_header) if each.rows]
    lists = [each for each in sheets if any(_is_header(row.cells) for row in each.rows)]
    if not lists:
        problem = gettext_noop("no header row was found: it needs name and kind (namn and sort)")
        raise Malformed("", problem)
    result = GearList(skipped_sheets=[each.name for each in sheets if each not in lists])
    lines: dict[str, int] = {}
    for sheet in lists:
        _read_sheet(sheet if len(sheets) > 1 else Sheet("", sheet.rows), result, lines)
    if result.faults:
        result.items, result.faults = [], result.faults[:_MOST_FAULTS]
    elif not result.items:
        raise Malformed("", gettext_noop("has a header row, but no gear under it"))
    return result


def _is_header(cells: Sequence[object]) -> bool:
    columns = (column_for(cell[:80]) for cell in cells if isinstance(cell, str) and cell)
    return {"name", "kind"} <= {column.key for column in columns if column}


def _read_sheet(sheet: Sheet, result: GearList, lines: dict[str, int]) -> None:
    """What stands above the header is a title. A later header starts another table."""
    header: _Header | None = None
    for row in sheet.rows:
        try:
            if _is_header(row.cells):
                header = _Header(row)
                header.check()
                result.unknown_columns += (
                    e for e in header.unknown if e not in result.unknown_columns
                )
            elif header and len(result.faults) < _MOST_FAULTS:
                item = _item(header.values(row))
                if earlier := lines.get(folded(item.name)):
                    raise Malformed(
                        "name", gettext_noop("is already on line %(line)s"), line=earlier
                    )
                lines[folded(item.name)] = row.line
                result.items.append(item)
        except Malformed as problem:
            column = header.written.get(problem.key, problem.key) if header else problem.key
            result.faults.append(
                Fault(sheet.name, row.line, column, Malformed("", problem.wording, **problem.facts))
            )
        if len(result.items) > MAX_ITEMS:
            raise Malformed(
                "", gettext_noop("should have at most %(max_length)s items"), max_length=MAX_ITEMS
            )


class _Header:
    def __init__(self, row: Row) -> None:
        self.titles = [cell[:80] if isinstance(cell, str) else "" for cell in row.cells]
        self.columns = [column_for(title) for title in self.titles]
        pairs = list(zip(self.titles, self.columns, strict=True))
        self.written = {column.key: title for title, column in pairs if column}
        self.unknown = [title for title, column in pairs if title and not column]

    def check(self) -> None:
        for column in filter(None, self.columns):
            if self.columns.count(column) > 1:
                raise Malformed(column.key, gettext_noop("is given twice"))

    def values(self, row: Row) -> Json:
        first = next(place for place, title in enumerate(self.titles) if title)
        values: Json = {}
        for place, cell in enumerate(row.cells):
            # To the left of the table is a margin, or the rows' numbers.
            if cell and place >= first and not any(self.titles[place : place + 1]):
                problem = gettext_noop("has no header: is there a delimiter too many on the line?")
                raise Malformed(str(place + 1), problem)
            if cell and (column := self.columns[place]):
                values |= _value(column, cell)
        return values


def _value(column: Column, cell: str | Unreadable) -> Json:
    if isinstance(cell, Unreadable):
        raise cell.fault.within(column.key)
    if cell in _DASHES and column.key not in TEXTS:
        return {}
    try:
        return {column.key: column.read(cell)}
    except Malformed as problem:
        raise problem.within(column.key) from None


def _item(values: Json) -> Listed:
    for key in ("name", "kind"):
        if not values.get(key):
            raise Malformed(key, gettext_noop("is missing"))
    kind = values.pop("kind")
    fitting = {each.name for each in fields(Armour if kind in _SLOTS else Weapon)}
    fitting -= set(_DISTANCE_ONLY) if kind == "melee" else set()
    for key, value in values.items():
        if value and key not in fitting:
            raise Malformed(key, gettext_noop("should be empty for this kind of gear"))
    values = {key: value for key, value in values.items() if key in fitting}
    if kind in _SLOTS:
        return Listed(armour=load(Armour, values | {"slot": _SLOTS[kind]}))
    sort = {"kind": "melee" if kind == "melee" else "ranged", "firearm": kind == "firearm"}
    weapon = load(Weapon, values | sort)
    short, longest = weapon.short_m, weapon.max_m
    if ranges_cross(short, longest):
        raise Malformed(
            "max_m", gettext_noop("should be greater than or equal to %(ge)s"), ge=short
        )
    return Listed(weapon=weapon)


def row_of(item: Listed) -> Json:
    """An item by the columns' keys, without what a blank cell would give."""
    thing = item.thing
    blank = dump(type(thing)(thing.name))
    keys = {key: value for key, value in dump(thing).items() if value != blank[key]}
    if isinstance(thing, Armour):
        kind = next(word for word, slot in _SLOTS.items() if slot is thing.slot)
        keys |= {"kind": kind, "defence": thing.defence}
    else:
        kind = "melee" if not thing.ranged else "firearm" if thing.firearm else "ranged"
        keys = {
            key: value for key, value in keys.items() if thing.ranged or key not in _DISTANCE_ONLY
        }
        keys |= {"kind": kind, "attack": thing.attack, "damage": thing.damage}
    keys["name"] = thing.name
    return {column.key: keys[column.key] for column in COLUMNS if column.key in keys}


def table_of(items: Iterable[Listed], *, swedish: bool) -> list[list[Cell]]:
    """A header and a row for each item."""
    rows = [row_of(item) for item in items]
    header: list[Cell] = [each.swedish if swedish else each.key for each in COLUMNS]
    return [header, *([_cell(c.key, row.get(c.key), swedish) for c in COLUMNS] for row in rows)]


def _cell(key: str, value: Cell, swedish: bool) -> Cell:
    if isinstance(value, bool):
        return TRUTHS[value][swedish]
    if key in ("kind", "reload") and isinstance(value, str):
        return {**KINDS, **RELOADS}[value][swedish]
    return value


def as_csv(items: Iterable[Listed], *, swedish: bool) -> bytes:
    return write_csv(table_of(items, swedish=swedish), ";" if swedish else ",")


def as_xlsx(items: Iterable[Listed], *, swedish: bool) -> bytes:
    # Excel would take a rate of 1/2 for a date.
    texts = [place for place, column in enumerate(COLUMNS) if column.key in (*TEXTS, "rate")]
    return write_xlsx(table_of(items, swedish=swedish), "Utrustning" if swedish else "Gear", texts)
