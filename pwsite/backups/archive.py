"""A backup is a zip archive of the database, the secret key and a note of what it is."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from stat import S_ISREG

from pwsite.environment import Failure
from rulebook.archives import Archive
from rulebook.files import check_envelope, parse
from rulebook.schema import Malformed
from rulebook.versions import current_version

FORMAT = "spelbordet-backup"
DATABASE, KEY, NOTE = "spelbordet.sqlite3", "secret_key", "backup.json"
MAX_UNPACKED = 20_000_000_000
# How the folder in which a backup is made is named. A kill leaves it behind.
SCRATCH = ".backup-"
_SMALL = 10_000
_UNREADABLE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Unsound(sqlite3.DatabaseError):
    """A copy was made that could not have been restored, and was thrown away."""


def require_sqlite(tool: str) -> None:
    url = os.environ.get("DATABASE_URL", "").strip()
    if url:
        raise Failure(
            f"DATABASE_URL is set, so the data is not in the data folder: use {tool} for "
            f"PostgreSQL, and keep a copy of the file {KEY} (see docs/backups.md)"
        )


def has_data(folder: Path) -> bool:
    try:
        found = (folder / DATABASE).stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return S_ISREG(found.st_mode) and found.st_size > 0


def write_backup(folder: Path, output: Path) -> None:
    """Writes a backup, without holding up play, and checks it before it replaces `output`."""
    note = {"format": FORMAT, "version": current_version(), "made": datetime.now(UTC).isoformat()}
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=output.parent) as scratch:
        copy, draft = Path(scratch, DATABASE), Path(scratch, "draft")
        _copy_database(folder / DATABASE, copy)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                archive.writestr(NOTE, json.dumps(note))
                archive.write(folder / KEY, KEY)
                archive.write(copy, DATABASE)
            file.flush()
            os.fsync(file.fileno())
        copy.unlink()
        try:
            unpack_backup(draft, Path(scratch))
        except Malformed as fault:
            raise Unsound(f"the copy could not have been restored: {fault}") from None
        draft.replace(output)


def _copy_database(source: Path, target: Path) -> None:
    # One step is one read transaction, so the copy is of a single moment.
    with (
        closing(sqlite3.connect(source, timeout=20)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def unpack_backup(backup: Path, folder: Path) -> None:
    """Checks a backup and writes its database and key into `folder`, or raises Malformed."""
    with backup.open("rb") as file:
        archive = Archive(file, unpacked=MAX_UNPACKED, beside=NOTE)
        if NOTE not in archive or DATABASE not in archive:
            raise Malformed("", "not a backup of Spelbordet")
        check_envelope(parse(archive.read(NOTE, _SMALL)), FORMAT)
        key = archive.read(KEY, _SMALL)
        if not key.strip() or not key.isascii():
            raise Malformed(KEY, "is damaged")
        if archive.size_of(DATABASE) > shutil.disk_usage(folder).free:
            raise Malformed("", "there is no room to unpack it on that disk")
        for name in (KEY, DATABASE):
            (folder / name).touch(mode=0o600)
        (folder / KEY).write_bytes(key)
        with (folder / DATABASE).open("wb") as database:
            database.writelines(archive.chunks(DATABASE))
    _check_database(folder / DATABASE)


def _check_database(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            if is_intact(database) and is_ours(database):
                loose = database.execute("PRAGMA foreign_key_check").fetchone()
                if not loose:
                    return
    except (sqlite3.Error, UnicodeError):
        pass
    raise Malformed("", "its database is damaged, or is not Spelbordet's")


def is_intact(database: sqlite3.Connection) -> bool:
    """Runs SQLite's integrity check. A busy or locked database raises OperationalError."""
    try:
        return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except UnicodeError:
        return False
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _UNREADABLE:
            return False
        raise


def is_ours(database: sqlite3.Connection) -> bool:
    tables = "SELECT 1 FROM sqlite_master WHERE name IN ('django_migrations', 'campaigns_campaign')"
    return len(database.execute(tables).fetchall()) == 2
