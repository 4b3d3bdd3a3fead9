"""Set up what is missing, serve Spelbordet and print its address."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path

from django.db import connection

from pwsite import environment
from pwsite.environment import Failure
from pwsite.serving.listening import listen
from pwsite.startup import open_database


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text} is not a port from 0 to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text) <= 32):
        raise ArgumentTypeError(f"{text} is not a number from 1 to 32")
    return int(text)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=environment.DEFAULT_PORT, help="default 8000; 0 picks one"
    )
    parser.add_argument("--lan", action="store_true", help="let phones on the same network in")
    parser.add_argument("--demo", action="store_true", help="add a sample campaign, once")
    parser.add_argument(
        "--workers", type=_workers, default=1, metavar="N", help="processes; needs PostgreSQL"
    )
    parser.add_argument(
        "--dev", action="store_true", help="restart when the code changes, and show errors"
    )


def run(options: Namespace) -> None:
    if options.workers > 1 and not environment.database_url():
        raise Failure(
            "several workers need PostgreSQL, as SQLite cannot pass live updates between "
            "processes. Set DATABASE_URL, or leave out --workers"
        )
    if options.dev and (options.lan or options.workers > 1 or environment.public_url()):
        raise Failure(
            "--dev shows the code and the settings on its error pages, so it is for this computer "
            "alone. Leave out --lan, --workers and PWSITE_URL"
        )
    os.environ["PWSITE_DEV"] = "1" if options.dev else ""
    os.environ["PWSITE_LAN"] = "1" if options.lan else ""
    folder = environment.data_folder()
    if folder.is_dir():
        # Before listening, since the first server is the likeliest reason for a busy port.
        _refuse_a_second_server(folder)
    with listen("" if options.lan else "127.0.0.1", options.port) as listener:
        environment.prepare_data_folder()
        _refuse_a_second_server(folder)
        environment.remember_address(f"http://127.0.0.1:{listener.getsockname()[1]}")
        open_database()
        from pwsite.backups.leftovers import clear_leftovers
        from pwsite.serving.server import serve, serve_and_reload
        from pwsite.serving.static_files import collect_if_changed
        from pwsite.serving.workers import serve_with

        clear_leftovers(folder)
        if warning := environment.warning_about(folder):
            print("pwsite: warning:", warning, file=sys.stderr)
        collect_if_changed()
        greeting = _greeting(listener.getsockname()[1], lan=options.lan, with_demo=options.demo)
        # SQLite's stays open: closing the last connection rewrites the file, after every request.
        if environment.database_url():
            connection.close()
        greet = partial(print, greeting, flush=True)
        if options.workers > 1:
            serve_with(options.workers, listener, greet)
        else:
            (serve_and_reload if options.dev else serve)(listener, greet)


def _refuse_a_second_server(folder: Path) -> None:
    """On SQLite, live updates do not pass between processes."""
    from pwsite.backups import lock

    if not environment.database_url():
        lock.be_the_only_server(folder)


def _greeting(port: int, *, lan: bool, with_demo: bool) -> str:
    from campaigns.seats.addresses import lan_addresses
    from pwsite import demo
    from pwsite.serving import greeting

    local = f"http://127.0.0.1:{port}"
    on_the_lan = [f"http://{address}:{port}" for address in lan_addresses()] if lan else []
    environment.remember_address(on_the_lan[0] if on_the_lan else local)
    lines = greeting.addresses(local, on_the_lan, lan=lan)
    samples = demo.existing_or_new() if with_demo else []
    lines += demo.describe(samples)
    # The links are ways in, so they are kept out of log files.
    if sys.stdout.isatty():
        lines += greeting.gm_links(local if lan else environment.public_url() or local, but=samples)
    return "\n".join([*lines, "", "Stop with Ctrl-C."])
