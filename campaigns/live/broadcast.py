"""Messages between worker processes, by PostgreSQL's NOTIFY. See pwsite/serving/relay.py."""

import secrets

from django.db import connection

CHANNEL = "spelbordet"
# This process. Workers are spawned and never forked, so each has its own.
WORKER = secrets.token_hex(8)


def notice(kind: str, *facts: object) -> str:
    return " ".join(map(str, (WORKER, kind, *facts)))


def tell_other_workers(kind: str, *facts: object) -> None:
    """Within a transaction it is sent if and when that commits. SQLite has no other workers."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, notice(kind, *facts)])
