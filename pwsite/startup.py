"""Getting Django going, with or without a data folder."""

import os

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from pwsite import environment
from pwsite.catalogs import compile_if_changed


def start_django(*, with_data: bool = True) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pwsite.settings")
    if with_data:
        environment.prepare_data_folder()
    if environment.IN_CHECKOUT:
        compile_if_changed(environment.ASSETS / "locale")
    django.setup()
    from pwsite.backups import hooks

    hooks.install()


def open_database() -> None:
    """Starts Django, and brings the database up to date."""
    start_django()
    from pwsite.backups import hooks

    if connection.vendor == "postgresql":
        # The pool would only say that it gave up, and not why.
        with connection.wrap_database_errors:
            import psycopg

            psycopg.connect(**connection.get_connection_params()).close()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
    hooks.upgrade_formats()
