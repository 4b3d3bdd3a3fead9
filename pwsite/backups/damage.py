"""Noticing that the SQLite database is damaged or emptied, and finding the snapshot to restore."""

import logging
import os
import shlex
import sqlite3
import sys
import threading
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pwsite import environment
from pwsite.backups import snapshots
from pwsite.backups.archive import DATABASE, has_data, is_intact, is_ours

# An empty file by which a database that has been emptied is told from a new one.
MARK = "has-database"
# A check reads the whole database. A slow one is repeated only after this many times its length.
_QUICK_SECONDS, _REST = 0.2, 100


@dataclass(frozen=True)
class Damage:
    folder: Path
    emptied: bool
    # The newest that can be restored, if any.
    snapshot: Path | None

    @property
    def taken(self) -> datetime | None:
        if not (self.snapshot and self.snapshot.exists()):
            return None
        return datetime.fromtimestamp(self.snapshot.stat().st_mtime, UTC)

    @property
    def command(self) -> str:
        """What restores the snapshot, as it is typed where the server was started."""
        windows = sys.platform == "win32"
        quoted = '"{}"'.format if windows else shlex.quote
        python = os.path.join(".venv", "Scripts" if windows else "bin", "python")  # noqa: PTH118
        program = f"{python} -m pwsite" if environment.IN_CHECKOUT else "pwsite"
        # On Windows the variable is still set in that window.
        if os.environ.get("PWSITE_DATA", "").strip() and not windows:
            program = f"PWSITE_DATA={quoted(str(self.folder))} {program}"
        return f"{program} restore {quoted(str(self.snapshot or 'BACKUP.zip'))}"

    def __str__(self) -> str:
        fault = (
            f"the database in {self.folder} {'has been emptied' if self.emptied else 'is damaged'}"
        )
        if self.snapshot:
            way_back = f"The newest good snapshot is {self.snapshot.name}. Restore it"
        else:
            way_back = (
                "There is no good snapshot. Move the folder away to start afresh, "
                "or restore a backup"
            )
        return f"{fault}. {way_back}, with no server running: {self.command}"


def find_damage(folder: Path) -> Damage | None:
    """A database that is only busy, or on a full disk, is not damaged."""
    emptied = not has_data(folder)
    if not emptied:
        try:
            with closing(sqlite3.connect(folder / DATABASE, timeout=20)) as database:
                if not is_intact(database):
                    return Damage(folder, False, snapshots.newest_good(folder))
                emptied = not is_ours(database)
        except sqlite3.OperationalError:
            return None
    if emptied and ((folder / MARK).exists() or snapshots.newest_first(folder)):
        return Damage(folder, True, snapshots.newest_good(folder))
    return None


class Watch:
    """What a running server knows of its database. Damage is remembered until it is restarted."""

    def __init__(self) -> None:
        self.damage: Damage | None = None
        self._lock = threading.Lock()
        self._rest_until = 0.0
        self._checked: tuple[int, int] | None = None

    def glance(self, folder: Path) -> None:
        """Cheap enough for every request. SQLite itself would go on using a deleted file."""
        if not has_data(folder):
            self.examine(folder, urgent=True)

    def examine_if_changed(self, folder: Path) -> None:
        stat = (folder / DATABASE).stat()
        if (now := (stat.st_mtime_ns, stat.st_size)) != self._checked and self.examine(folder):
            self._checked = now

    def examine(self, folder: Path, *, urgent: bool = False) -> bool:
        """Returns whether it did."""
        with self._lock:
            began = time.monotonic()
            if self.damage or (began < self._rest_until and not urgent):
                return False
            if damage := find_damage(folder):
                self.damage = damage
                logging.getLogger(__name__).error("Nothing can be shown or saved: %s", damage)
            if (took := time.monotonic() - began) > _QUICK_SECONDS:
                self._rest_until = began + took * _REST
            return True


watch = Watch()
