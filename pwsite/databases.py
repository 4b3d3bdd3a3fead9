"""Which database is used, and how: SQLite in the data folder, or PostgreSQL at DATABASE_URL."""

from typing import Any

from pwsite import environment
from pwsite.environment import Failure


def configuration() -> dict[str, Any]:
    """Each of the server's threads keeps its connection."""
    url = environment.database_url()
    return (_postgresql(url) if url else _sqlite()) | {"CONN_MAX_AGE": None}


def psycopg_parameters(database: dict[str, Any]) -> dict[str, Any]:
    """For a connection of our own to the PostgreSQL that Django is configured with."""
    named = {key.lower(): database[key] for key in ("USER", "PASSWORD", "HOST", "PORT")}
    djangos_own = ("assume_role", "isolation_level", "pool", "server_side_binding")
    options = {key: value for key, value in database["OPTIONS"].items() if key not in djangos_own}
    given = {key: value for key, value in named.items() if value}
    return {"dbname": database["NAME"], **options, **given}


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


def _postgresql(url: str) -> dict[str, Any]:
    import dj_database_url

    try:
        found: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise Failure(environment.WRONG_DATABASE_URL) from None
    if not found["NAME"]:
        raise Failure(environment.WRONG_DATABASE_URL)
    found["OPTIONS"] = {"connect_timeout": 10, **found.get("OPTIONS", {})}
    return found
