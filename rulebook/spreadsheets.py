"""Tables in CSV and xlsx, as Excel saves them. What the cells mean is up to the caller."""

import csv
import re
import sys
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice
from typing import Any

from rulebook.archives import Archive, is_archive, too_large
from rulebook.encodings import decoded
from rulebook.schema import Malformed, gettext_noop

MAX_BYTES = 2_000_000
MAX_UNPACKED = 10_000_000
MAX_ROWS = 5_000
MAX_COLUMNS = 100
MAX_SHEETS = 20
_DELIMITERS = ";,\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# What a spreadsheet would run as a formula, behind any apostrophes that are already there.
_FORMULA = re.compile(r"'*[=+\-@]")
_NUMBER = re.compile(r"[+\-−–±]?[\d.,]+ ?m?")

Cell = str | int | None


@dataclass(frozen=True)
class Unreadable:
    """A cell that holds something else than what was typed into it."""

    fault: Malformed


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str | Unreadable]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]


def read_sheets(content: bytes, is_header: Callable[[Sequence[str]], bool]) -> list[Sheet]:
    """The rows that are not empty. A CSV file's delimiter is the one that gives it a header."""
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    if content.startswith(_OLD_EXCEL):
        raise _not_a_spreadsheet()
    if is_archive(content):
        return _xlsx(content)
    try:
        # DOS ends a file with Ctrl-Z.
        text = decoded(content.rstrip(b"\x1a")).lstrip("\ufeff")
    except Malformed:
        raise _not_a_spreadsheet() from None
    if "\x00" in text:
        raise _not_a_spreadsheet()
    return [Sheet("", _limited(_csv(text, _delimiter(text, is_header))))]


def _not_a_spreadsheet() -> Malformed:
    return Malformed("", gettext_noop("cannot be read as a spreadsheet: save it as xlsx or CSV"))


def _too_many_cells() -> Malformed:
    problem = gettext_noop("has more than %(rows)s rows, %(columns)s columns or %(sheets)s sheets")
    return Malformed("", problem, rows=MAX_ROWS, columns=MAX_COLUMNS, sheets=MAX_SHEETS)


def _limited(rows: Iterator[Row]) -> list[Row]:
    filled = list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))
    if len(filled) > MAX_ROWS or any(any(row.cells[MAX_COLUMNS:]) for row in filled):
        raise _too_many_cells()
    return filled


def _delimiter(text: str, is_header: Callable[[Sequence[str]], bool]) -> str:
    """It is sniffed line by line, as a title and rows of uneven length defeat the sniffer."""
    lines = (line[:1000] for line in StringIO(text, newline=None) if line.strip(" \n,;\t"))
    for line in islice(lines, 50):
        candidates = _DELIMITERS
        with suppress(csv.Error):
            while candidates:
                found = csv.Sniffer().sniff(line, candidates).delimiter
                if is_header(next(csv.reader([line], delimiter=found, skipinitialspace=True))):
                    return found
                # It was part of a heading, such as "pris, kr".
                candidates = candidates.replace(found, "")
    return ","


def _csv(text: str, delimiter: str) -> Iterator[Row]:
    # Somebody who lines columns up by hand leaves spaces after closing quotes.
    lines = StringIO(re.sub(f'(?<!")" +(?=[{delimiter}\r\n])', '"', text), newline=None)
    # Strict, or a quote that is never closed would swallow the rows after it.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield Row(line, [_unguarded(cell.strip()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        problem = gettext_noop("line %(line)s has a quotation mark that is out of place")
        raise Malformed("", problem, line=line) from None


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _xlsx(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # It is slow to import.

    Archive(BytesIO(content), unpacked=MAX_UNPACKED)
    try:
        # It warns of styles and extensions that it leaves out, which are nothing to us.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(BytesIO(content), read_only=True, data_only=True)) as values,
            closing(load_workbook(BytesIO(content), read_only=True)) as formulas,
        ):
            shown = [each for each in values.worksheets if each.sheet_state == "visible"]
            if len(shown) > MAX_SHEETS:
                raise _too_many_cells()
            return [_sheet(sheet, formulas[sheet.title]) for sheet in shown]
    except Malformed:
        raise
    except Exception:  # noqa: BLE001 (a damaged workbook raises whatever its parser ran into)
        raise _not_a_spreadsheet() from None


def _sheet(values: Any, formulas: Any) -> Sheet:
    return Sheet(values.title, _as_shown(_limited(_rows(values, formulas)), _merged(values)))


def _merged(sheet: Any) -> Iterator[tuple[int, int, int, int]]:
    """The left, top, right and bottom of each merged range, counted from 1."""
    from defusedxml.ElementTree import iterparse
    from openpyxl.utils import range_boundaries

    # openpyxl tells of them only when it loads a sheet whole, with an object for each merged cell.
    with sheet._get_source() as xml:
        for _event, element in iterparse(xml):
            if element.tag.endswith("}mergeCell"):
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                yield left or 1, top or 1, right or MAX_COLUMNS, bottom or sys.maxsize
            element.clear()


def _as_shown(rows: list[Row], merged: Iterable[tuple[int, int, int, int]]) -> list[Row]:
    """A merged cell counts for every row that it spans, and a number for every column too.

    Text across columns is a title or a wide cell. Rows and columns that hold nothing of their own
    only make a cell larger, and stay empty.
    """
    lines, cells = [row.line for row in rows], [list(row.cells) for row in rows]
    used = {column for row in cells for column, cell in enumerate(row) if cell}
    filled = 0
    for left, top, right, bottom in merged:
        first = bisect_left(lines, top)
        if lines[first : first + 1] != [top] or len(cells[first]) < left:
            continue
        value = cells[first][left - 1]
        is_number = isinstance(value, str) and _NUMBER.fullmatch(value)
        columns = used.intersection(range(left - 1, min(right, MAX_COLUMNS) if is_number else left))
        for row in cells[first : bisect_right(lines, bottom)]:
            if (filled := filled + len(columns) + 1) > 3 * MAX_ROWS * MAX_COLUMNS:
                raise _too_many_cells()
            for column in columns:
                row.extend([""] * (column + 1 - len(row)))
                row[column] = value
    return [Row(line, row) for line, row in zip(lines, cells, strict=True)]


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    # The size that a sheet states can be wrong, and rows beyond it would be left out.
    values.reset_dimensions()
    formulas.reset_dimensions()
    cells = 0
    for line, pair in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        # Formatting alone can stretch a sheet far beyond what is written on it.
        cells += len(pair[0]) + 1
        if cells > 3 * MAX_ROWS * MAX_COLUMNS:
            raise _too_many_cells()
        if pair[0]:
            yield Row(line, [_text(*both) for both in zip(*pair, strict=True)])


def _text(cell: Any, formula: Any) -> str | Unreadable:
    value = cell.value
    uncalculated = value is None and formula.data_type == "f" and cell.data_type == "n"
    if cell.data_type == "e" or uncalculated:
        return Unreadable(Malformed("", gettext_noop("is a formula with no result")))
    if cell.data_type == "d":
        problem = gettext_noop("has been turned into a date: format the column as text")
        return Unreadable(Malformed("", problem))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def write_csv(rows: Sequence[Sequence[Cell]], delimiter: str) -> bytes:
    """With a byte-order mark, by which Excel knows UTF-8, and an apostrophe before formulas."""
    output = StringIO()
    csv.writer(output, delimiter=delimiter).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return output.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Sequence[Sequence[Cell]], title: str, text_columns: Sequence[int]) -> bytes:
    """The first row is the header. What is typed into a text column later stays text too."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for place, column in enumerate(zip(*rows, strict=True)):
        look = sheet.column_dimensions[get_column_letter(place + 1)]
        look.width = min(40, 3 + max(len(str(each or "")) for each in column))
        if place in text_columns:
            look.number_format = "@"
        for line, value in enumerate(column, 1):
            cell = sheet.cell(line, place + 1)
            cell.font = Font(name="Calibri", size=11, bold=line == 1)
            cell.number_format = "@" if place in text_columns else "General"
            if isinstance(value, str):
                cell.value, cell.data_type = ILLEGAL_CHARACTERS_RE.sub(" ", value), "s"
            else:
                cell.value = value
    output = BytesIO()
    book.save(output)
    return output.getvalue()
