"""Which database is used, and how: SQLite in the data folder, or PostgreSQL at DATABASE_URL."""

from typing import Any

from pwsite import environment
from pwsite.environment import Failure


def configuration(connections: int) -> dict[str, Any]:
    url = environment.database_url()
    return _postgresql(url, connections) if url else _sqlite()


def _sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": environment.data_folder() / "spelbordet.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def _postgresql(url: str, connections: int) -> dict[str, Any]:
    import dj_database_url

    try:
        found: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise Failure(environment.WRONG_DATABASE_URL) from None
    if not found["NAME"]:
        raise Failure(environment.WRONG_DATABASE_URL)
    # The pool waits twice as long after each failure. Giving up soon makes it start afresh.
    pool = {"min_size": 1, "max_size": connections, "timeout": 8, "reconnect_timeout": 2}
    found["OPTIONS"] = {"connect_timeout": 10, **found.get("OPTIONS", {}), "pool": pool}
    return found
