"""Measures Spelbordet on data of its own, on loopback, and prints a table."""

import json
import os
import pkgutil
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path

from bench import figures, report
from tests.postgres import Cluster
from tests.servers import Server


def main() -> None:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the ratios, in fewer rounds")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--postgres", action="store_true", help="only the club, with two workers on PostgreSQL"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="spelbordet-bench-") as folder:
        (_run_on_postgres if options.postgres else _run)(Server(Path(folder)), options)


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
        # Only this connection, which sets the data up. Each request has its own.
        for pragma in ("cache_size=-200000", "temp_store=MEMORY", "synchronous=NORMAL"):
            connection.cursor().execute(f"PRAGMA {pragma}")
    settings.ROOT_URLCONF = "bench.floor"


def _run(server: Server, options: Namespace) -> None:
    machine = report.machine("SQLite")
    start(server)
    from bench import ratios

    print("Measuring the ratios…", file=sys.stderr)
    games = ratios.measure(quick=options.quick)
    rows = list(ratios.figures(games))
    for found in () if options.quick else pkgutil.iter_modules(figures.__path__):
        print(f"Measuring {found.name}…", file=sys.stderr)
        rows += import_module(f"{figures.__name__}.{found.name}").measure(server)
    _show(
        rows, machine, options, ratios=ratios.worst(games), milliseconds=ratios.milliseconds(games)
    )


def _run_on_postgres(server: Server, options: Namespace) -> None:
    machine = report.machine("PostgreSQL")
    server.environment["DATABASE_URL"] = Cluster(durable=True).new_database()
    start(server)
    from bench.figures import club

    print("Measuring club…", file=sys.stderr)
    _show(list(club.measure(server, workers=2)), machine, options)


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
