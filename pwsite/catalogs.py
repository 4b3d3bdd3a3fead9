"""Compiles the translations with Babel, as users have no gettext programs.

Each language has one .po file per part of the product, and they become one django.mo. The wheel's
build hook runs this file on its own, so it imports nothing from the project.
"""

import os
from pathlib import Path


def compile_if_changed(locale: Path) -> None:
    for language in locale.glob("*/"):
        sources = sorted(language.glob("*.po"))
        target = language / "LC_MESSAGES" / "django.mo"
        built = target.stat().st_mtime if target.exists() else 0
        # The folder's own time tells of a file that has been removed.
        if any(path.stat().st_mtime >= built for path in (language, *sources)):
            _compile(language.name, sources, target)


def _compile(language: str, sources: list[Path], target: Path) -> None:
    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(locale=language, fuzzy=False)
    for source in sources:
        with source.open("rb") as file:
            for message in pofile.read_po(file, locale=language):
                if message.id and message.string:
                    merged[message.id] = message
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.mo")
    with draft.open("wb") as file:
        mofile.write_mo(file, merged)
    draft.replace(target)
