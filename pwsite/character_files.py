"""Character files named on the command line. Django must have been started, to know the games."""

import sys
from collections.abc import Iterator
from pathlib import Path

from django.utils import translation

from campaigns.phrases import sentence
from pwsite.environment import Failure
from pwsite.serving.greeting import printable
from rulebook.files import MAX_BYTES, CharacterFile, read_character
from rulebook.schema import Malformed
from sheets.house.files import with_states
from sheets.models import Character
from sheets.registry import SYSTEMS


def read_character_file(path: Path) -> CharacterFile:
    """Reads a file of any game, or raises a Failure that names the file and the key at fault."""
    try:
        with path.open("rb") as file:
            # One byte more than is allowed is enough to know that it is too large.
            return with_states(read_character(file.read(MAX_BYTES + 1), Character.types))
    except OSError as error:
        raise Failure(printable(f"{path}: cannot be read: {error.strerror}")) from None
    except Malformed as fault:
        raise Failure(printable(f"{path}: {fault}")) from None


def read_character_files(paths: list[Path], *, to_roll: bool = True) -> list[CharacterFile]:
    """Warns only once all files are read, so that a failure stays one line."""
    files = [read_character_file(path) for path in paths]
    for path, file in zip(paths, files, strict=True):
        for warning in _warnings(file, to_roll):
            print(printable(f"pwsite: warning: {path}: {warning}"), file=sys.stderr)
    return files


def _warnings(file: CharacterFile, to_roll: bool) -> Iterator[str]:
    system = SYSTEMS[file.system]
    if file.unknown_keys:
        yield f"unknown keys are ignored: {', '.join(file.unknown_keys)}"
    if to_roll and (unrated := system.unrated(file.sheet)):
        yield f"attributes that are left out count as 0: {', '.join(unrated)}"
    with translation.override("en"):
        yield from [sentence(each) for each in system.doubts(file.sheet)]
