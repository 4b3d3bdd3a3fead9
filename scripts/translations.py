"""Keeps locale/sv/*.po in step with the code and templates, without the gettext programs.

With no arguments it numbers the strings that have no Swedish, then lists unused and conflicting
translations. In both directions a tab separates plural forms, and \\n is a line break.
"""

import argparse
import hashlib
import io
import json
import re
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message, extract, pofile
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("pwsite", "cards", "combat", "sheets", "campaigns", "rulebook")
_HEADER = (
    'msgid ""\nmsgstr ""\n"Language: sv\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
)
_KEYWORDS = extract.DEFAULT_KEYWORDS | {
    f"{name}_{variant}": extract.DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for variant in ("lazy", "noop")
}


class Text(NamedTuple):
    """An English string, as gettext tells it from others."""

    singular: str
    plural: str = ""
    context: str = ""

    @classmethod
    def of(cls, forms: str | Sequence[str], context: str | None) -> "Text":
        singular, plural = (forms, "") if isinstance(forms, str) else forms
        return cls(singular, plural, context or "")

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.singular, self.plural) if self.plural else (self.singular,)

    def __str__(self) -> str:
        shown = "\t".join(self.forms).replace("\n", "\\n")
        return f"[{self.context}] {shown}" if self.context else shown


Swedish = dict[Text, tuple[str, ...]]


def in_use(root: Path) -> dict[Text, str]:
    """Every string to translate, with the first file that has it."""
    if not settings.configured:
        settings.configure()
    code = (path for package in PACKAGES for path in sorted((root / package).rglob("*.py")))
    found: dict[Text, str] = {}
    for path in (*code, *sorted((root / "templates").rglob("*.html"))):
        source = path.read_text(encoding="utf-8")
        for text in _texts(source if path.suffix == ".py" else _as_python(source)):
            found.setdefault(text, path.relative_to(root).as_posix())
    return found


def _as_python(template: str) -> str:
    # Django doubles % before it looks a template's string up, but templatize misses that in _().
    def doubled(match: re.Match[str]) -> str:
        return match[0].replace("%", "%%")

    calls = templatize(template)
    calls = re.sub(r"""\b_\(("[^"]*"|'[^']*')\)""", doubled, calls)
    # What is left of the markup is indented as no Python may be.
    return "\n".join(line.strip() for line in calls.splitlines()) + "\n"


def _texts(python: str) -> Iterator[Text]:
    source = io.BytesIO(python.encode())
    for _line, forms, _comments, context in extract.extract("python", source, _KEYWORDS):
        yield Text.of(forms, context)


def translated(root: Path) -> dict[Path, Swedish]:
    return {path: _read(path) for path in sorted((root / "locale" / "sv").glob("*.po"))}


def _read(path: Path) -> Swedish:
    with path.open("rb") as file:
        messages = [message for message in pofile.read_po(file, locale="sv") if message.id]
    swedish = {Text.of(message.id, message.context): _forms(message) for message in messages}
    return {text: forms for text, forms in swedish.items() if all(forms)}


def _forms(message: Message) -> tuple[str, ...]:
    forms = message.string or ""
    return (forms,) if isinstance(forms, str) else tuple(forms)


def _write(path: Path, swedish: Swedish) -> None:
    """Sorted, and without dates or line numbers, so that two people's changes merge."""
    catalog = Catalog(locale="sv")
    for text, forms in sorted(swedish.items()):
        ours, theirs = (text.forms, forms) if text.plural else (text.singular, forms[0])
        catalog.add(ours, theirs, context=text.context or None).flags.clear()
    body = io.BytesIO()
    pofile.write_po(body, catalog, width=0, omit_header=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_HEADER.encode() + body.getvalue().rstrip() + b"\n")


def missing(used: Iterable[Text], files: dict[Path, Swedish]) -> list[Text]:
    return [text for text in used if not any(text in swedish for swedish in files.values())]


def unused(used: dict[Text, str], files: dict[Path, Swedish]) -> list[str]:
    return [f"{path.name}: {text}" for path in files for text in files[path] if text not in used]


def conflicts(files: dict[Path, Swedish]) -> list[str]:
    """The files become one catalogue, which knows a string by its context and singular."""
    versions: dict[Text, dict[tuple[str, ...], str]] = defaultdict(dict)
    for path, swedish in files.items():
        for text, forms in swedish.items():
            versions[text._replace(plural="")][forms] = path.name
    return [
        f"{text}: " + " or ".join(f"{' / '.join(forms)} ({name})" for forms, name in found.items())
        for text, found in versions.items()
        if len(found) > 1
    ]


def fault(text: Text, forms: tuple[str, ...]) -> str:
    """Why a translation would break a page, if it would."""
    if len(forms) != len(text.forms) or not all(forms):
        return "needs a singular and a plural" if text.plural else "needs exactly one form"
    # "One foe" may well be "%(count)s fiende", and the other way round.
    if _placeholders(forms[-1]) != _placeholders(text.forms[-1]):
        return "has other placeholders than the English"
    if _placeholders(forms[0]) - _placeholders(" ".join(text.forms)):
        return "has other placeholders than the English"
    return ""


def _placeholders(text: str) -> Counter[str]:
    found = re.findall(r"%\(\w+\)[a-z]?|%[%sd]?|\{\w*\}", text)
    return Counter(
        each for at, each in enumerate(found) if "(" not in each or each not in found[:at]
    )


def _listing(root: Path) -> Path:
    checkout = hashlib.sha256(bytes(root)).hexdigest()[:16]
    return Path(tempfile.gettempdir()) / f"spelbordet-messages-{checkout}.json"


def report(root: Path) -> None:
    used, files = in_use(root), translated(root)
    wanted = missing(used, files)
    _listing(root).write_text(json.dumps(wanted), encoding="utf-8")
    for index, text in enumerate(wanted):
        if index == 0 or used[text] != used[wanted[index - 1]]:
            print(f"# {used[text]}")
        print(f"{index + 1}\t{text}")
    if not wanted:
        print("Every string has its Swedish.")
    for title, lines in (
        ("No longer used", unused(used, files)),
        ("In conflict", conflicts(files)),
    ):
        if lines:
            print(f"\n{title}:", *lines, sep="\n  ")


def add(root: Path, name: str, lines: Iterable[str]) -> None:
    """Adds all the lines or none. The numbers hold until the next listing."""
    if not _listing(root).exists():
        sys.exit("messages: run it without arguments first, to number the strings")
    rows = json.loads(_listing(root).read_text(encoding="utf-8"))
    listed = {str(number): Text(*row) for number, row in enumerate(rows, 1)}
    path = root / "locale" / "sv" / Path(name).with_suffix(".po").name
    new: Swedish = {}
    for line in filter(str.strip, lines):
        number, *forms = line.rstrip("\r\n").replace("\\n", "\n").split("\t")
        if number not in listed:
            sys.exit(f"messages: {number!r} is not a number in the last listing")
        text = listed[number]
        new[text] = tuple(forms)
        if wrong := fault(text, new[text]):
            sys.exit(f"messages: nothing was added, as {number} {wrong}: {text}")
    _write(path, (_read(path) if path.exists() else {}) | new)
    print(f"Added {len(new)} to {path.name}.")


def prune(root: Path) -> None:
    used = in_use(root)
    for path, swedish in translated(root).items():
        kept = {text: forms for text, forms in swedish.items() if text in used}
        _write(path, kept)
        print(f"Removed {len(swedish) - len(kept)} from {path.name}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--add", metavar="NAME.po", help="read lines N<TAB>svenska from stdin")
    choice.add_argument("--prune", action="store_true", help="remove unused translations")
    options = parser.parse_args()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    if options.add:
        add(ROOT, options.add, sys.stdin)
    elif options.prune:
        prune(ROOT)
    else:
        report(ROOT)


if __name__ == "__main__":
    main()
