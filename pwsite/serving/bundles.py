"""Joins the files that every page needs, without their comments, as static files are collected.

One request and one gzip stream for each kind save a phone's first visit about 20 kB.
"""

import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.files.base import ContentFile
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage


def _cssmin(styles: str) -> str:
    """A space is kept wherever there was one, as the themes' switches consist of it."""
    return " ".join(re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL).split())


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        for name, sources in settings.BUNDLES.items():
            shrink = _cssmin if name.endswith(".css") else jsmin
            text = "\n".join(self._text(source) for source in sources)
            self.delete(name)
            self.save(name, ContentFile(shrink(text).encode()))
            paths[name] = (self, name)
        yield from super().post_process(paths, **options)

    def _text(self, name: str) -> str:
        with self.open(name) as file:
            return str(file.read().decode())
