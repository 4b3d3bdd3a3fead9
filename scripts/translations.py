"""Updates locale/sv/LC_MESSAGES/django.po from the code and templates, with Babel.

It then lists the strings that have no Swedish, to be written into that file.
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog, Message, extract, pofile
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SWEDISH = Path("locale/sv/LC_MESSAGES/django.po")
PACKAGES = ("pwsite", "cards", "combat", "sheets", "campaigns", "rulebook")
_KEYWORDS = extract.DEFAULT_KEYWORDS | {
    f"{name}_{variant}": extract.DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for variant in ("lazy", "noop")
}
_HEADER = (
    'msgid ""\nmsgstr ""\n"Language: sv\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
)


def _from_template(file: IO[bytes], *options: Any, **named: Any) -> Iterator[Any]:
    """A Babel extractor, which reads the Python that Django makes of a template."""
    calls = templatize(file.read().decode())
    # Django doubles % before it looks a template's string up, but templatize misses that in _().
    calls = re.sub(r"""\b_\(("[^"]*"|'[^']*')\)""", lambda call: call[0].replace("%", "%%"), calls)
    # What is left of the markup is indented as no Python may be.
    python = "\n".join(line.strip() for line in calls.splitlines()) + "\n"
    return extract.extract_python(io.BytesIO(python.encode()), *options, **named)


def updated(root: Path) -> Catalog:
    """The Swedish catalogue, with just the strings that are in use."""
    if not settings.configured:
        settings.configure()
    used = Catalog()
    methods: list[Any] = [("**.py", "python"), ("**.html", _from_template)]
    for folder in (*PACKAGES, "templates"):
        for *_place, text, _comments, context in extract.extract_from_dir(
            root / folder, methods, keywords=_KEYWORDS
        ):
            used.add(text, context=context)
    with (root / SWEDISH).open("rb") as file:
        swedish = pofile.read_po(file, locale="sv")
    swedish.update(used, no_fuzzy_matching=True)
    return swedish


def missing(swedish: Catalog) -> list[Message]:
    return [text for text in swedish if text.id and (text.fuzzy or not all(forms(text.string)))]


def forms(text: Any) -> tuple[str, ...]:
    """The singular, and the plural if there is one."""
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def save(root: Path, swedish: Catalog) -> None:
    """Sorted, and without dates or line numbers, so that two people's changes merge."""
    for text in swedish:
        text.flags &= {"fuzzy"}
    body = io.BytesIO()
    pofile.write_po(
        body, swedish, width=0, omit_header=True, sort_output=True, ignore_obsolete=True
    )
    (root / SWEDISH).write_bytes(_HEADER.encode() + body.getvalue().rstrip() + b"\n")


def main(root: Path, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    parser.add_argument(
        "--add",
        nargs="?",
        const="django.po",
        metavar="NAME.po",
        help="read lines N<TAB>svenska from standard input, with a tab before a plural",
    )
    parser.add_argument("--prune", action="store_true", help="remove unused strings, as always")
    options = parser.parse_args(arguments)
    swedish = updated(root)
    wanted = {str(number): text for number, text in enumerate(missing(swedish), 1)}
    for line in filter(str.strip, sys.stdin if options.add else ()):
        number, *given = line.rstrip("\r\n").replace("\\n", "\n").split("\t")
        if number not in wanted or len(given) != len(forms(wanted[number].id)):
            sys.exit(f"messages: nothing was added, as this fits no listed string: {line.strip()}")
        wanted[number].string = given if wanted[number].pluralizable else given[0]
        wanted[number].flags.clear()
    save(root, swedish)
    for index, text in enumerate(missing(swedish), 1):
        print(index, *(form.replace("\n", "\\n") for form in forms(text.id)), sep="\t")


if __name__ == "__main__":
    main(ROOT, sys.argv[1:])
