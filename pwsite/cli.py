"""The `pwsite` command. Each of its commands is a module in pwsite/commands."""

import argparse
import io
import pkgutil
import sys
from importlib import import_module
from typing import NoReturn

from django.conf import settings
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

from pwsite import commands, environment
from pwsite.environment import Failure
from pwsite.startup import start_django


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        _run(arguments)
    except KeyboardInterrupt:
        return 130
    except DatabaseError as error:
        return _fail(f"cannot use the database {environment.database_place()}: {error}")
    except (Failure, OSError) as failure:
        return _fail(str(failure))
    return 0


def _fail(reason: str) -> int:
    print("pwsite:", *map(str.strip, reason.splitlines()), file=sys.stderr)
    return 1


def _run(arguments: list[str]) -> None:
    parser = Parser(
        prog="pwsite",
        description="Spelbordet: character sheets and fights for Swedish tabletop games.",
        epilog="Django's own commands, such as check and migrate, work too.",
    )
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        command = choices.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    if arguments in ([], ["help"]):
        parser.print_help()
    elif arguments[0] in choices.choices or arguments[0].startswith("-"):
        options = parser.parse_args(arguments)
        options.run(options)
    else:
        _run_djangos(arguments, ", ".join(choices.choices))


def _run_djangos(arguments: list[str], ours: str) -> None:
    start_django(with_data=False)
    if arguments[0] not in (*get_commands(), "help"):
        raise Failure(f"there is no command {arguments[0]}; try one of: {ours}")
    # Only now, so that a slip of the keyboard makes no data folder.
    environment.prepare_data_folder()
    settings.SECRET_KEY = environment.secret_key()
    execute_from_command_line(["pwsite", *arguments])
