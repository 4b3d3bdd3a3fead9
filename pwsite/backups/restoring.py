"""Replacing the data with a backup, which is first checked and migrated in a scratch folder."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from django.db import DatabaseError, connection, connections

from pwsite import environment
from pwsite.backups import damage, hooks, lock, snapshots
from pwsite.backups.archive import DATABASE, KEY, has_data, unpack_backup
from pwsite.startup import open_database, start_django
from rulebook.schema import Malformed

_SIDE_FILES = (f"{DATABASE}-wal", f"{DATABASE}-shm")


def restore(backup: Path) -> Path | None:
    """Returns where the data that it replaced is kept. Django must not have been started."""
    folder = environment.data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with lock.alone(folder), tempfile.TemporaryDirectory(prefix=".restore-", dir=folder) as scratch:
        staged = Path(scratch)
        unpack_backup(backup, staged)
        _migrate(staged)
        kept = _keep(folder) if has_data(folder) or (folder / _SIDE_FILES[0]).exists() else None
        environment.note_restore(folder)
        (folder / damage.MARK).touch(mode=0o600)
        for name in _SIDE_FILES:
            (folder / name).unlink(missing_ok=True)
        for name in (DATABASE, KEY):
            (staged / name).replace(folder / name)
    return kept


def _migrate(staged: Path) -> None:
    os.environ["PWSITE_DATA"] = str(staged)
    try:
        start_django()
        _refuse_newer()
        open_database()
        hooks.upgrade_formats()
        _refuse_other_games()
    except DatabaseError as error:
        raise Malformed("", f"its database cannot be brought up to date: {error}") from None
    finally:
        connections.close_all()
        lock.let_go(staged)
    # Only the main file is moved, so nothing may be left in a write-ahead log.
    with closing(sqlite3.connect(staged / DATABASE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _refuse_newer() -> None:
    from django.db.migrations.loader import MigrationLoader

    loader = MigrationLoader(connection)
    known = set(loader.disk_migrations)
    known |= {key for found in loader.disk_migrations.values() for key in found.replaces}
    if any(
        key not in known and key[0] in loader.migrated_apps for key in loader.applied_migrations
    ):
        raise Malformed("", "it is from a newer Spelbordet; upgrade this one first")


def _refuse_other_games() -> None:
    from pwsite.backups.upgrades import document_models

    for model in document_models():
        if row := model._default_manager.exclude(system__in=model.types).first():
            raise Malformed("", f"it has a game that this Spelbordet lacks: {row.system}")


def _keep(folder: Path) -> Path:
    # Opening an emptied database would delete its write-ahead log.
    with suppress(sqlite3.Error, FileNotFoundError):
        if has_data(folder):
            return snapshots.before_restore(folder)
    # Damaged data is the usual reason to restore. It is kept as the files that it is.
    kept = folder / snapshots.FOLDER / f"before-restore-{snapshots.stamp()}"
    kept.mkdir(mode=0o700, parents=True)
    for name in (DATABASE, KEY, *_SIDE_FILES):
        if (folder / name).exists():
            shutil.copy2(folder / name, kept)
    return kept
