"""Replace everything with a backup, and keep what was there."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pwsite import environment
from pwsite.environment import Failure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup or a snapshot")


def run(options: Namespace) -> None:
    from pwsite.backups.archive import require_sqlite
    from pwsite.backups.restoring import restore
    from rulebook.schema import Malformed

    require_sqlite("pg_restore")
    folder = environment.data_folder()
    if not options.file.is_file():
        raise Failure(f"{options.file}: there is no such file")
    try:
        kept = restore(options.file)
    except Malformed as fault:
        raise Failure(f"{options.file}: {fault}. Nothing was changed") from None
    print(f"Restored {options.file} into {folder}.")
    if kept:
        print(f"What was there is kept as {kept}")
