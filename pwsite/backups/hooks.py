"""Runs the folder lock, database checks, snapshots and format upgrades from Django's signals."""

import logging
import sqlite3
import threading
from datetime import date
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.signals import request_started
from django.db import connection
from django.db.backends.signals import connection_created
from django.db.models.signals import post_migrate, pre_migrate
from django.utils import timezone

from pwsite.backups import damage, lock, snapshots
from pwsite.backups.archive import DATABASE
from pwsite.environment import Failure
from rulebook.versions import current_version

# Holds the day of the latest daily snapshot.
_days: set[date] = set()


def install() -> None:
    connection_created.connect(_share_the_folder)
    pre_migrate.connect(_before_migration)
    post_migrate.connect(_after_migration)
    request_started.connect(_on_request)


def refuse_damaged() -> None:
    """Fails if the database is damaged or emptied. Migrating would make an empty one look new."""
    if folder := database_folder():
        lock.share(folder)
        if found := damage.find_damage(folder):
            raise Failure(str(found))


def upgrade_formats() -> None:
    from pwsite.backups.upgrades import stored_versions, upgrade

    versions = stored_versions() | {current_version()}
    if max(versions) > current_version():
        raise Failure("the data was written by a newer Spelbordet; upgrade this one first")
    if len(versions) > 1:
        _before_upgrade()
        upgrade()


def database_folder() -> Path | None:
    """The data folder, if that is where the database is."""
    folder = Path(settings.DATA_FOLDER)
    return folder if str(connection.settings_dict["NAME"]) == str(folder / DATABASE) else None


def _share_the_folder(**_signal: Any) -> None:
    if folder := database_folder():
        lock.share(folder)


def _before_migration(app_config: Any, plan: Any = None, **_signal: Any) -> None:
    # The signal comes once for each app, and a new database has nothing to keep.
    if plan and app_config.label == "campaigns":
        if "campaigns_campaign" in connection.introspection.table_names():
            _before_upgrade()
        else:
            refuse_damaged()


def _after_migration(**_signal: Any) -> None:
    if folder := database_folder():
        (folder / damage.MARK).touch(mode=0o600)


def _before_upgrade() -> None:
    try:
        if folder := database_folder():
            snapshots.before_upgrade(folder)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"nothing was upgraded, as no snapshot could be taken: {error}") from None


def _on_request(environ: Any = None, **_signal: Any) -> None:
    today = timezone.localdate()
    # A monitor that asks every minute does not make it a day of use.
    if today in _days or (environ or {}).get("PATH_INFO") == "/healthz":
        return
    _days.clear()
    _days.add(today)
    if folder := database_folder():
        threading.Thread(target=_daily, args=(folder, today), name="snapshot").start()


def _daily(folder: Path, day: date) -> None:
    try:
        snapshots.daily(folder, day)
    except (OSError, sqlite3.Error) as error:
        logging.getLogger(__name__).warning("Today's snapshot could not be taken: %s", error)
        damage.watch.examine(folder, urgent=True)
