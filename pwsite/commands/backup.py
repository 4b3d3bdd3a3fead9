"""Write everything to one file, also while people are playing."""

import sqlite3
import zipfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pwsite import environment
from pwsite.environment import Failure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="OUT", help="such as spelbordet.zip")


def run(options: Namespace) -> None:
    from pwsite.backups import archive, damage, lock

    archive.require_sqlite("pg_dump")
    folder, output = environment.data_folder(), options.output.resolve()
    if not archive.has_data(folder):
        if found := damage.find_damage(folder):
            raise Failure(f"nothing was written, as {found}")
        raise Failure(f"there is nothing to back up in {folder}; is PWSITE_DATA right?")
    if output.exists() and not output.is_file():
        raise Failure(f"cannot write {output}: give the name of a file, such as spelbordet.zip")
    ours = (archive.DATABASE, archive.KEY, lock.FILE, lock.SERVER_FILE)
    if output.parent == folder.resolve() and output.name.startswith(ours):
        raise Failure(f"{output} is part of the data itself; give another name")
    if output.is_file() and output.stat().st_size and not zipfile.is_zipfile(output):
        raise Failure(f"{output} is there already, and is no zip archive; give another name")
    lock.share(folder)
    try:
        archive.write_backup(folder, output)
    except OSError as error:
        raise Failure(f"cannot back up {folder} to {output}: {error.strerror}") from None
    except sqlite3.Error as error:
        if found := damage.find_damage(folder):
            raise Failure(f"nothing was written, as {found}") from None
        raise Failure(f"cannot back up the database in {folder}: {error}") from None
    print(f"Backed up {folder} to {output}. Keep it private: it can sign anybody in.")
