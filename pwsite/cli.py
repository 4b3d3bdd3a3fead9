"""The `pwsite` command. Each of its commands is a module in pwsite/commands."""

import argparse
import io
import pkgutil
import sys
from importlib import import_module
from typing import NoReturn

from pwsite import commands
from pwsite.environment import Failure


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
    except (Failure, OSError) as failure:
        print(f"pwsite: {' '.join(str(failure).splitlines())}", file=sys.stderr)
        return 1
    return 0


def _run(arguments: list[str]) -> None:
    parser = Parser(
        prog="pwsite",
        description="Spelbordet: character sheets and fights for Swedish tabletop games.",
        epilog="Django's own commands, such as check and migrate, work too.",
    )
    choices = parser.add_subparsers(title="commands", metavar="COMMAND")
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
    from django.core.management import execute_from_command_line, get_commands

    from pwsite.environment import prepare_data_folder
    from pwsite.startup import start_django

    start_django(with_data=False)
    if arguments[0] not in (*get_commands(), "help"):
        raise Failure(f"there is no command {arguments[0]}; try one of: {ours}")
    prepare_data_folder()
    _use_stored_key()
    execute_from_command_line(["pwsite", *arguments])


def _use_stored_key() -> None:
    from django.conf import settings

    from pwsite.environment import secret_key

    settings.SECRET_KEY = secret_key()
