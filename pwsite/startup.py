"""Getting Django going, with or without a data folder."""

import gc
import os

import django
from django.core.management import call_command

from pwsite import environment
from pwsite.catalogs import compile_if_changed


def start_django(*, with_data: bool = True) -> None:
    # Starting makes objects that stay, and a page thousands that reference counting frees.
    gc.set_threshold(20_000)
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

    hooks.refuse_damaged()
    if not _is_migrated():
        call_command("migrate", interactive=False, verbosity=0)
    hooks.upgrade_formats()


def _is_migrated() -> bool:
    """`migrate` would write to the database even if it had nothing to do."""
    try:
        call_command("migrate", "--check", verbosity=0)
    except SystemExit:
        return False
    return True
