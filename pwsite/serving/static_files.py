"""Static files: collected for whitenoise when they have changed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

# django-htmx also ships htmx 4 and extensions, which would only slow the first start.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def static_files() -> list[tuple[str, Path]]:
    """The name and the source of each static file that is served."""
    found = (pair for finder in finders.get_finders() for pair in finder.list(_UNUSED))
    return sorted((Path(name).as_posix(), Path(storage.path(name))) for name, storage in found)


def collect_if_changed() -> None:
    digest = hashlib.sha256(repr(settings.BUNDLES).encode())
    for name, path in static_files():
        digest.update(name.encode() + path.read_bytes())
    root = Path(settings.STATIC_ROOT)
    stamp = root.with_suffix(".sha256")
    collected = (root / "staticfiles.json").exists() and stamp.exists()
    if not collected or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, clear=True, verbosity=0, ignore=_UNUSED)
        stamp.write_text(digest.hexdigest())
