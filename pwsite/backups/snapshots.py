"""Automatic backups, in the data folder. A good new one pushes out the oldest of its kind."""

import tempfile
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from pwsite.backups.archive import SCRATCH, unpack_backup, write_backup
from rulebook.schema import Malformed

FOLDER = "snapshots"
DAILY_KEPT = 14
UPGRADES_KEPT = 5


def daily(folder: Path, day: date) -> None:
    name = f"daily-{day.isoformat()}.zip"
    if not (folder / FOLDER / name).exists():
        _drop_old(_take(folder, name), "daily-*.zip", DAILY_KEPT)


def before_upgrade(folder: Path) -> None:
    _drop_old(_take(folder, f"before-upgrade-{stamp()}.zip"), "before-upgrade-*.zip", UPGRADES_KEPT)


def before_restore(folder: Path) -> Path:
    """A snapshot of the data that a restore replaces. Those are never deleted."""
    return _take(folder, f"before-restore-{stamp()}.zip")


def newest_first(folder: Path) -> list[Path]:
    found = (folder / FOLDER).glob("*.zip")
    return sorted(found, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)


def newest_good(folder: Path) -> Path | None:
    for snapshot in newest_first(folder):
        # Not in the data folder, whose disk may be the one that is failing.
        with suppress(Malformed, OSError), tempfile.TemporaryDirectory(prefix=SCRATCH) as scratch:
            unpack_backup(snapshot, Path(scratch))
            return snapshot
    return None


def stamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d-%H%M%S-%f")


def _take(folder: Path, name: str) -> Path:
    (folder / FOLDER).mkdir(mode=0o700, exist_ok=True)
    write_backup(folder, folder / FOLDER / name)
    return folder / FOLDER / name


def _drop_old(newest: Path, pattern: str, kept: int) -> None:
    # The newest stays even if a clock that was wrong has dated others after it.
    others = sorted((path for path in newest.parent.glob(pattern) if path != newest), reverse=True)
    for old in others[kept - 1 :]:
        old.unlink(missing_ok=True)
