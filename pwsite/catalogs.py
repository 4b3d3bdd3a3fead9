"""Compiles the translations with Babel, as users have no gettext programs.

The wheel's build hook runs this file on its own, so it imports nothing from the project.
"""

import os
from pathlib import Path


def compile_if_changed(locale: Path) -> None:
    for source in locale.glob("*/LC_MESSAGES/django.po"):
        target = source.with_suffix(".mo")
        if not target.exists() or source.stat().st_mtime >= target.stat().st_mtime:
            _compile(source, target)


def _compile(source: Path, target: Path) -> None:
    from babel.messages import mofile, pofile

    # Two processes may start at once, and neither must read half a file.
    draft = target.with_suffix(f".{os.getpid()}.mo")
    with source.open("rb") as text, draft.open("wb") as compiled:
        mofile.write_mo(compiled, pofile.read_po(text))
    draft.replace(target)
