"""Joins the files that every page needs, without their comments, as static files are collected.

One request and one gzip stream for each kind save a phone's first visit about 20 kB.
"""

import re
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import Storage
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage


def _cssmin(styles: str) -> str:
    """Unlike rcssmin, it keeps the space in `--if-dark: ;`, which older browsers need."""
    spaced = " ".join(re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL).split())
    return re.sub(r"(?<=[{};]) | (?=\{)|(?<=:) (?!;)", "", spaced)


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        alone = {name: [name] for name in paths if name.endswith(".css")}
        for name, parts in (settings.BUNDLES | alone).items():
            shrink = _cssmin if name.endswith(".css") else jsmin
            text = "\n".join(self._text(*paths[part]) for part in parts)
            self.delete(name)
            self.save(name, ContentFile(shrink(text).encode()))
            paths[name] = (self, name)
        yield from super().post_process(paths, **options)

    @staticmethod
    def _text(source: Storage, name: str) -> str:
        with source.open(name) as file:
            return str(file.read().decode())
