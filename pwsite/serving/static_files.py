"""Static files: collected when they have changed, and served by whitenoise."""

import hashlib
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.http import HttpRequest
from whitenoise.middleware import WhiteNoiseMiddleware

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


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Under ASGI, Django warns about whitenoise's synchronous iterator. Our files are small."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> Any:
        response = WhiteNoiseMiddleware.serve(static_file, request)
        content = b"".join(response.streaming_content)

        async def whole() -> AsyncIterator[bytes]:
            yield content

        response.streaming_content = whole()
        return response
