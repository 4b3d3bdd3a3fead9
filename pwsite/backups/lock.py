"""Says whether a data folder is in use. Servers share the lock, and a restore needs it alone.

It is SQLite's own lock on an empty database, which works alike on every operating system and is
let go of when its process ends, however it ends.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pwsite.environment import Failure

FILE = "in-use.lock"
_shared: dict[Path, sqlite3.Connection] = {}


def _open(folder: Path) -> sqlite3.Connection:
    if not (folder / FILE).exists():
        (folder / FILE).touch(mode=0o600)
    return sqlite3.connect(
        folder / FILE, timeout=0.5, isolation_level=None, check_same_thread=False
    )


def share(folder: Path) -> None:
    """Holds the lock until the process ends."""
    if folder in _shared:
        return
    lock = _open(folder)
    try:
        lock.execute("BEGIN")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.OperationalError:
        lock.close()
        raise Failure(f"a backup is being restored into {folder}; try again after it") from None
    _shared[folder] = lock


def let_go(folder: Path) -> None:
    if lock := _shared.pop(folder, None):
        lock.close()


@contextmanager
def alone(folder: Path) -> Iterator[None]:
    with closing(_open(folder)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise Failure(f"a server is using {folder}; stop it first") from None
        yield
