"""Measures Spelbordet on data of its own, on loopback, and prints a table."""

import json
import os
import pkgutil
import sys
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from importlib import import_module
from pathlib import Path

from bench import against, figures, report
from tests.postgres import Cluster
from tests.servers import Server

_FIGURES = [module.name for module in pkgutil.iter_modules(figures.__path__)]


def main() -> None:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only pages and taps, in fewer rounds")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--postgres", action="store_true", help="only the club, with two workers on PostgreSQL"
    )
    parser.add_argument(
        "--against", metavar="COMMIT", help="only pages, taps and trials, beside that commit's"
    )
    parser.add_argument(
        "--tables", type=_count, default=200, metavar="N", help="the club's size (default 200)"
    )
    parser.add_argument("--only", choices=_FIGURES, help="only these figures")
    options = parser.parse_args()
    if sum(map(bool, (options.postgres, options.against, options.only))) > 1:
        parser.error("give only one of --postgres, --against and --only")
    run = _run_on_postgres if options.postgres else _run_against if options.against else _run
    with tempfile.TemporaryDirectory(prefix="spelbordet-bench-") as folder:
        run(Server(Path(folder)), options)


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ArgumentTypeError(f"{text} is not a number from 1 up")
    return int(text)


def start(server: Server) -> None:
    """Starts Django here as `pwsite serve` does, on the server's data and nobody else's."""
    os.environ.clear()
    os.environ.update(server.environment)
    from pwsite.startup import open_database

    open_database()
    from django.conf import settings
    from django.db import connection

    from pwsite.serving.static_files import collect_if_changed

    collect_if_changed()
    if connection.vendor == "sqlite":
        # Only this connection, which sets the data up. The server's threads have their own.
        for pragma in ("cache_size=-200000", "temp_store=MEMORY", "synchronous=NORMAL"):
            connection.cursor().execute(f"PRAGMA {pragma}")
    settings.ROOT_URLCONF = "bench.floor"


def _run(server: Server, options: Namespace) -> None:
    machine = report.machine("SQLite")
    start(server)
    if options.only:
        return _show(_figures(options.only, server, options), machine, options)
    from bench import ratios

    print("Measuring the ratios…", file=sys.stderr)
    games = ratios.measure(quick=options.quick)
    rows = list(ratios.figures(games))
    for name in () if options.quick else _FIGURES:
        rows += _figures(name, server, options)
    _show(
        rows, machine, options, ratios=ratios.worst(games), milliseconds=ratios.milliseconds(games)
    )


def _figures(name: str, server: Server, options: Namespace) -> list[report.Figure]:
    print(f"Measuring {name}…", file=sys.stderr)
    size = {"size": options.tables} if name == "club" else {}
    return list(import_module(f"{figures.__name__}.{name}").measure(server, **size))


def _run_against(server: Server, options: Namespace) -> None:
    machine = report.machine("SQLite")
    start(server)
    games = against.measure(options.against, server.data.parent, quick=options.quick)
    times = {game: {case: vars(games[game][case]) for case in games[game]} for game in games}
    _show(list(against.figures(options.against, games)), machine, options, against=times)


def _run_on_postgres(server: Server, options: Namespace) -> None:
    machine = report.machine("PostgreSQL")
    server.environment["DATABASE_URL"] = Cluster(durable=True).new_database()
    start(server)
    from bench.figures import club

    print("Measuring club…", file=sys.stderr)
    _show(list(club.measure(server, workers=2, size=options.tables)), machine, options)


def _show(rows: list[report.Figure], machine: str, options: Namespace, **more: object) -> None:
    if options.json:
        print(json.dumps({**more, "figures": [vars(row) for row in rows], "machine": machine}))
    else:
        print(report.table(rows), machine, sep="\n\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
