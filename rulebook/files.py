"""Character files: an envelope that names the game, around the sheet as it is stored."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.schema import Json, Malformed, dump, load

FORMAT = "spelbordet-character"
VERSION = 1
MAX_BYTES = 2_000_000
_ENVELOPE = ("format", "version", "system")


@dataclass(frozen=True)
class CharacterFile:
    system: str
    sheet: Any
    unknown_keys: tuple[str, ...] = ()


def read_character(content: bytes, sheets: Mapping[str, type]) -> CharacterFile:
    """Reads a file of any game in `sheets`, or raises Malformed naming the key at fault."""
    data = _parse(content)
    if data.get("format", FORMAT) != FORMAT:
        raise Malformed("format", f'should be "{FORMAT}"')
    version = data.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise Malformed("version", "should be a whole number from 1")
    if version > VERSION:
        raise Malformed("version", f"{version} is from a newer Spelbordet, this reads {VERSION}")
    system = data.get("system")
    if not isinstance(system, str) or system not in sheets:
        raise Malformed("system", f"should be one of: {', '.join(sheets)}")
    body = {key: value for key, value in data.items() if key not in _ENVELOPE}
    sheet: object = load(sheets[system], body)
    return CharacterFile(system, sheet, tuple(_unknown(body, dump(sheet), "")))


def _parse(content: bytes) -> Json:
    if len(content) > MAX_BYTES:
        raise Malformed("", f"the file is larger than {MAX_BYTES // 1_000_000} MB")
    try:
        data = json.loads(_decode(content))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Malformed("", f"not valid JSON at {place}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise Malformed("", "not a character file") from None
    if not isinstance(data, dict):
        raise Malformed("", "not a character file: it should hold one object in { }")
    return data


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252")  # what Notepad calls ANSI


def _unknown(given: object, kept: object, path: str) -> Iterator[str]:
    if isinstance(given, dict) and isinstance(kept, dict):
        for key, value in given.items():
            inner = f"{path}.{key}" if path else key
            yield from _unknown(value, kept[key], inner) if key in kept else (inner,)
    elif isinstance(given, list) and isinstance(kept, list):
        for index, pair in enumerate(zip(given, kept, strict=False)):
            yield from _unknown(*pair, f"{path}[{index}]")
