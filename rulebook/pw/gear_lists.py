"""A campaign's own weapons, armour and things, from and to a spreadsheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields

from rulebook.pw.gear import (
    Armour,
    Bonuses,
    Elixir,
    Item,
    Listed,
    Slot,
    Structure,
    Weapon,
    damage_code,
    ranges_cross,
)
from rulebook.pw.gear_lists_columns import (
    COLUMNS,
    KINDS,
    RELOADS,
    TEXTS,
    THING_COLUMNS,
    TRUTHS,
    Column,
    bare,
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
                header = _Header(row, things=_has_things(sheet))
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
            key = "damage" if problem.key == "damage_dice" else problem.key
            column = header.written.get(key, key) if header else key
            result.faults.append(
                Fault(sheet.name, row.line, column, Malformed("", problem.wording, **problem.facts))
            )
        if len(result.items) > MAX_ITEMS:
            raise Malformed(
                "", gettext_noop("should have at most %(max_length)s items"), max_length=MAX_ITEMS
            )


def _has_things(sheet: Sheet) -> bool:
    words, place = set(map(bare, KINDS["thing"])), 0
    for row in sheet.rows:
        if _is_header(row.cells):
            place = [column and column.key for column in _Header(row).columns].index("kind")
        elif any(isinstance(c, str) and bare(c) in words for c in row.cells[place : place + 1]):
            return True
    return False


class _Header:
    def __init__(self, row: Row, *, things: bool = False) -> None:
        """Without `things`, a column such as "effect" is somebody's own, and is left out."""
        self.titles = [cell[:80] if isinstance(cell, str) else "" for cell in row.cells]
        found = (column_for(title) for title in self.titles)
        self.columns = [None if c in THING_COLUMNS and not things else c for c in found]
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
    if column.key == "damage" and (code := damage_code(cell)):
        return code
    try:
        return {column.key: column.read(cell)}
    except Malformed as problem:
        raise problem.within(column.key) from None


def _keys(kind: type) -> set[str]:
    return {member.name for member in fields(kind)}


def _only(values: Json, fitting: set[str]) -> Json:
    for key, value in values.items():
        if value and key not in fitting:
            raise Malformed(key, gettext_noop("should be empty for this kind of gear"))
    return {key: value for key, value in values.items() if key in fitting}


def _thing(values: Json) -> Item:
    """Its attack, damage, initiative and defence are modifiers, like its attributes."""
    values = _only(values, _keys(Item) | _keys(Bonuses) | _keys(Elixir))
    bonuses, dose = load(Bonuses, values), load(Elixir, values)
    try:
        structure = load(Structure, {"max": most}) if (most := values.get("structure")) else None
    except Malformed as problem:
        raise Malformed("structure", problem.wording, **problem.facts) from None
    parts = {
        "bonuses": None if bonuses == Bonuses() else bonuses,
        "elixir": dose if values.get("elixir") or dose != Elixir() else None,
        "structure": structure,
    }
    return load(Item, values | parts)


def _thing_keys(thing: Item) -> Json:
    keys = dump(thing.bonuses or Bonuses()) | dump(thing.elixir or Elixir())
    keys |= {"note": thing.note, "magic": thing.magic, "elixir": bool(thing.elixir)}
    keys["structure"] = thing.structure and thing.structure.max
    return {key: value for key, value in keys.items() if value} | {"kind": "thing"}


def _item(values: Json) -> Listed:
    for key in ("name", "kind"):
        if not values.get(key):
            raise Malformed(key, gettext_noop("is missing"))
    kind = values.pop("kind")
    if kind == "thing":
        return Listed(item=_thing(values))
    fitting = _keys(Armour if kind in _SLOTS else Weapon)
    values = _only(values, fitting - set(_DISTANCE_ONLY) if kind == "melee" else fitting)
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
    if isinstance(thing, Item):
        keys = _thing_keys(thing)
    elif isinstance(thing, Armour):
        kind = next(word for word, slot in _SLOTS.items() if slot is thing.slot)
        keys |= {"kind": kind, "defence": thing.defence}
    else:
        kind = "melee" if not thing.ranged else "firearm" if thing.firearm else "ranged"
        keys = {
            key: value for key, value in keys.items() if thing.ranged or key not in _DISTANCE_ONLY
        }
        keys |= {"kind": kind, "attack": thing.attack, "damage": thing.damage}
        if thing.damage_dice > 1:
            keys["damage"] = f"{thing.damage_dice}T{thing.damage:+}".removesuffix("+0")
    keys["name"] = thing.name
    return {
        column.key: keys[column.key] for column in (*COLUMNS, *THING_COLUMNS) if column.key in keys
    }


def table_of(items: Iterable[Listed], *, swedish: bool) -> list[list[Cell]]:
    """A header and a row for each item."""
    rows = [row_of(item) for item in items]
    columns = COLUMNS + THING_COLUMNS * any(row["kind"] == "thing" for row in rows)
    header: list[Cell] = [each.swedish if swedish else each.key for each in columns]
    return [header, *([_cell(c.key, row.get(c.key), swedish) for c in columns] for row in rows)]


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
