"""Static files: collected for whitenoise when they have changed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

# django-htmx also ships htmx 4 and extensions, which would only slow the first start.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def collect_if_changed() -> None:
    digest = hashlib.sha256()
    found = (pair for finder in finders.get_finders() for pair in finder.list(_UNUSED))
    for name, storage in sorted(found, key=lambda pair: pair[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    root = Path(settings.STATIC_ROOT)
    stamp = root.with_suffix(".sha256")
    collected = (root / "staticfiles.json").exists() and stamp.exists()
    if not collected or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", interactive=False, clear=True, verbosity=0, ignore=_UNUSED)
        stamp.write_text(digest.hexdigest())
