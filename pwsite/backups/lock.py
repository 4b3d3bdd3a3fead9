"""The locks on a data folder. Each is let go of when its process ends, however it ends.

Servers and commands share one, which a restore needs alone. The other is for the one server that
SQLite allows.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, ReadWriteLock, Timeout

from pwsite import environment
from pwsite.environment import Failure

FILE, SERVER_FILE = "in-use.lock", "server.lock"
_PATIENCE = 0.5
_shared: dict[Path, ReadWriteLock] = {}
_served: dict[Path, BaseFileLock] = {}


def _in_use(folder: Path) -> ReadWriteLock:
    return ReadWriteLock(folder / FILE, _PATIENCE, is_singleton=False)


def share(folder: Path) -> None:
    """Holds the lock until the process ends."""
    if folder in _shared:
        return
    try:
        lock = _in_use(folder)
        lock.acquire_read()
    except Timeout:
        raise Failure(f"a backup is being restored into {folder}; try again after it") from None
    _shared[folder] = lock


def let_go(folder: Path) -> None:
    if lock := _shared.pop(folder, None):
        lock.close()


@contextmanager
def alone(folder: Path) -> Iterator[None]:
    with closing(_in_use(folder)) as lock:
        try:
            lock.acquire_write()
        except Timeout:
            raise Failure(f"a server is using {folder}; stop it first") from None
        yield


def be_the_only_server(folder: Path) -> None:
    """Holds the lock until the process ends. A busy port does not always stop a second server."""
    if folder in _served:
        return
    lock = FileLock(folder / SERVER_FILE, _PATIENCE, mode=0o600, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Failure(
            f"Spelbordet is already running on {folder}, at {environment.address()}/ . Use that "
            "one, or stop it first with Ctrl-C in its window"
        ) from None
    _served[folder] = lock
