"""Make random characters: a line for each, as character files, or as rollformulär."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from pwsite.commands.print import check_output, write_whole
from pwsite.commands.world import read_world_file
from pwsite.environment import Failure

if TYPE_CHECKING:
    from rulebook.pw.world_format import WrittenWorld
    from sheets.registry import SheetSystem

MOST = 1000
# Each person is the least familiar of this many, so that a table seldom gets two alike.
_DRAWS = 8

Draw = Callable[[Random], Any]


def _count(text: str) -> int:
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST:
        return int(text)
    raise ArgumentTypeError(f"should be a whole number from 1 to {MOST}")


def _year(text: str) -> int:
    from rulebook.years import read_year

    try:
        return read_year(text)
    except ValueError as fault:
        raise ArgumentTypeError(str(fault)) from None


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--system", required=True, metavar="KEY", help="the game, as in a character file")
    add("--world", metavar="NAME", help="a shipped world's key or name, or a world file")
    add("--year", type=_year, metavar="N", help="alone, it picks the nearest world")
    add("--count", type=_count, default=1, metavar="N", help=f"default 1, at most {MOST}")
    add("--seed", type=int, metavar="N", help="the same seed gives the same people")
    add("--json", action="store_true", help="print a list of character files")
    add("-o", "--output", type=Path, metavar="OUT.pdf", help="write their rollformulär")
    add("--lang", choices=("sv", "en"), default="sv", help="default: sv")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from pwsite.serving.greeting import print_lines
    from sheets.printing import Printout, pdf

    system = _system(options.system)
    if options.output:
        check_output(options.output, [])
    with translation.override(options.lang):
        switches, draw = _source(system, options)
        people = _people(system, draw, options.count, Random(options.seed))
        if options.output:
            papers = (system.paper(sheet, switches, unhurt=False) for sheet in people)
            printouts = [Printout(system.paper_template, paper) for paper in papers]
            write_whole(options.output, pdf(printouts, "Rollformulär"))
        if options.json:
            print(json.dumps([_file(system, sheet, switches) for sheet in people], indent=2))
        else:
            print_lines(_line(system, sheet) for sheet in people)


def _system(key: str) -> "SheetSystem[Any]":
    from rulebook.spelling import spelt
    from sheets.registry import SYSTEMS

    known = {system.prefix: system for system in SYSTEMS.values()} | SYSTEMS
    if spelt(key, known) not in known:
        raise Failure(f"--system: there is no game {key!r}; try one of: {', '.join(SYSTEMS)}")
    return known[spelt(key, known)]


def _source(system: "SheetSystem[Any]", options: Namespace) -> tuple[Any, Draw]:
    """The switches that the people are made under, and what makes one."""
    from rulebook.pw.random_character import random_character
    from rulebook.pw.switches import Switches
    from rulebook.pw.world_changes import with_rules_of
    from rulebook.pw.worlds import in_play

    if options.world is None and options.year is None:
        usual = system.game.switches()
        return usual, partial(system.random, usual, options.lang)
    if system.world is None:
        raise Failure(
            f"{system.game.name} has one world and no years; leave out --world and --year"
        )
    written = _world(options.world, options.year)
    switches, world = (
        with_rules_of(written, Switches(), options.lang),
        in_play(written, options.year),
    )
    return switches, partial(random_character, switches, options.lang, own_world=world)


def _world(name: str | None, year: int | None) -> "WrittenWorld":
    from rulebook.pw.switches import Setting
    from rulebook.pw.world_files import setting_in, setting_named, shipped
    from rulebook.years import holds, span_text

    if name is None:
        return shipped(setting_in(Setting.HISTORICAL, year))
    if name.lower().endswith(".toml") or Path(name).is_file():
        world = read_world_file(Path(name))
    elif setting := setting_named(name):
        world = shipped(setting_in(setting, year))
    else:
        raise Failure(f"--world: there is no world {name!r}; try one of: {', '.join(Setting)}")
    if not holds(world.years, year):
        warning = f"{year} is outside the world's years, {span_text(world.years)}"
        print(f"pwsite: warning: {warning}", file=sys.stderr)
    return world


def _people(system: "SheetSystem[Any]", draw: Draw, count: int, random: Random) -> list[Any]:
    seen: Counter[tuple[int, str]] = Counter()

    def marks(sheet: Any) -> list[tuple[int, str]]:
        drives = (getattr(sheet, key) for key in system.drives)
        return list(enumerate((sheet.name, system.summary(sheet).description, *drives)))

    people = []
    for _person in range(count):
        drawn = [draw(random) for _draw in range(_DRAWS)]
        people.append(min(drawn, key=lambda sheet: [seen[mark] for mark in marks(sheet)]))
        seen.update(marks(people[-1]))
    return people


def _file(system: "SheetSystem[Any]", sheet: Any, switches: Any) -> object:
    from rulebook.files import write_character
    from sheets.house.files import rules_for_a_file
    from sheets.house.stored import house_in

    house = rules_for_a_file(house_in(switches))
    return json.loads(write_character(system.game.key, sheet, house=house))


def _line(system: "SheetSystem[Any]", sheet: Any) -> str:
    rows = (getattr(sheet, key, ()) for key in ("skills", "weapons"))
    lists = ("; ".join(getattr(row, "name", row) for row in held) for held in rows)
    return " · ".join(filter(None, (sheet.name, system.summary(sheet).description, *lists)))
