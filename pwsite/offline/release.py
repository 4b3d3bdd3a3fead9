"""The static files of the running release, and a mark that tells it from any other."""

import hashlib
from functools import cache

from django.conf import settings
from django.templatetags.static import static

from pwsite import environment
from pwsite.serving.static_files import static_files


@cache
def files() -> list[str]:
    """The addresses of all static files. Each holds a digest of its content."""
    joined = {part for parts in settings.BUNDLES.values() for part in parts}
    names = [name for name, _path in static_files() if name not in joined]
    return [static(name) for name in (*settings.BUNDLES, *names)]


@cache
def mark() -> str:
    """Changes with anything that pages are made of."""
    digest = hashlib.sha256(" ".join(files()).encode())
    for pattern in ("templates/**/*.html", "locale/**/*.po"):
        for path in sorted(environment.ASSETS.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
