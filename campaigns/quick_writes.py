"""One row written with plain SQL. Django's `save` takes as long as the rest of a small action."""

from collections.abc import Collection

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def update(row: Model, names: Collection[str]) -> None:
    connection, meta = connections[DEFAULT_DB_ALIAS], row._meta
    fields = [each for each in meta.concrete_fields if each.attname in names]
    values = [f.get_db_prep_save(getattr(row, f.attname), connection) for f in (*fields, meta.pk)]
    columns = ", ".join(f'"{each.column}" = %s' for each in fields)
    with connection.cursor() as cursor:
        cursor.execute(f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s', values)


def insert(row: Model) -> None:
    """For a row that the database numbers."""
    connection, meta = connections[DEFAULT_DB_ALIAS], row._meta
    fields = [each for each in meta.concrete_fields if not each.primary_key]
    values = [each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields]
    columns, places = ", ".join(f'"{f.column}"' for f in fields), ", ".join(["%s"] * len(fields))
    returning = " RETURNING id" if connection.features.can_return_columns_from_insert else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({places}){returning}', values
        )
        row.pk = cursor.fetchone()[0] if returning else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
