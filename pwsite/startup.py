"""Getting Django going, with or without a data folder."""

import os

import django
from django.core.management import call_command
from django.db import DatabaseError, connection

from pwsite import environment


def start_django(*, with_data: bool = True) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pwsite.settings")
    if with_data:
        environment.prepare_data_folder()
    if environment.IN_CHECKOUT:
        from pwsite.catalogs import compile_if_changed

        compile_if_changed(environment.ASSETS / "locale")
    django.setup()


def open_database() -> None:
    """Starts Django, and brings the database up to date."""
    from django.db.migrations.executor import MigrationExecutor

    start_django()
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        folder = environment.data_folder()
        raise environment.Failure(f"cannot use the database in {folder}: {error}") from None
