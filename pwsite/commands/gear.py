"""Check a Parallel Worlds gear list, and print it as it would be imported."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pwsite.environment import Failure


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print the items as they would be imported")
    check.add_argument("file", type=Path, metavar="FILE", help="a CSV or xlsx file")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from pwsite.serving.greeting import print_lines, printable
    from rulebook.pw.gear_lists import read_gear_list, row_of
    from rulebook.schema import Malformed
    from rulebook.spreadsheets import MAX_BYTES
    from sheets.pw.gear_files import fault_in_words

    path = options.file
    try:
        with path.open("rb") as file:
            found = read_gear_list(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Failure(printable(f"{path}: cannot be read: {error.strerror}")) from None
    except Malformed as fault:
        raise Failure(printable(f"{path}: {fault}")) from None
    if found.faults:
        with translation.override("en"):
            raise Failure(printable(f"{path}: {'; '.join(map(fault_in_words, found.faults))}"))
    left_out = {
        "unknown columns": found.unknown_columns,
        "sheets with no header": found.skipped_sheets,
    }
    for what, names in left_out.items():
        if names:
            warning = f"pwsite: warning: {path}: {what} are ignored: {', '.join(names)}"
            print(printable(warning), file=sys.stderr)
    for row in map(row_of, found.items):
        name, kind, note = row.pop("name"), row.pop("kind"), row.pop("note", "")
        figures = ", ".join([kind, *(f"{key} {value}" for key, value in row.items())])
        print_lines([f"{name}: {figures}{note and f' ({note})'}"])
