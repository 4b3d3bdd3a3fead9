"""Check a Parallel Worlds world file, and print it as it would be read."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pwsite.environment import Failure

if TYPE_CHECKING:
    from rulebook.pw.world_format import WrittenWorld


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print the world as it would be read")
    check.add_argument("file", type=Path, metavar="FILE", help="a world file, in TOML")
    check.add_argument("--lang", choices=("sv", "en"), default="sv", help="default: sv")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from pwsite.serving.greeting import print_lines

    world = read_world_file(options.file)
    with translation.override(options.lang):
        print_lines(_lines(world, options.lang))


def read_world_file(path: Path) -> "WrittenWorld":
    """Raises a Failure that names the file and the key at fault."""
    from pwsite.serving.greeting import printable
    from rulebook.pw.world_files import MAX_BYTES, read_world
    from rulebook.schema import Malformed

    try:
        with path.open("rb") as file:
            return read_world(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Failure(printable(f"{path}: cannot be read: {error.strerror}")) from None
    except Malformed as fault:
        raise Failure(printable(f"{path}: {fault}")) from None


def _lines(world: "WrittenWorld", language: str) -> Iterator[str]:
    from django.utils.translation import gettext

    from rulebook.notation import said
    from sheets.pw.worlds.display import sections
    from sheets.pw.worlds.wording import span_words, year_words

    yield said(world.name, language)
    if world.years:
        yield f"{gettext('Years')}: {span_words(world.years)}"
    if world.usual_year is not None:
        yield f"{gettext('Usual year')}: {year_words(world.usual_year)}"
    yield from said(world.pitch, language).splitlines()
    for section in sections(world, gm=True):
        yield from ("", f"{section.title} ({len(section.rows)})")
        for row in section.rows:
            yield f"  {row.name}" + (f" ({row.years})" if row.years else "")
            yield from (f"    {line}" for line in (*row.lines, *row.more))
