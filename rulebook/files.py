"""Character files: an envelope that names the game, around the sheet as it is stored."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.archives import is_archive, too_large
from rulebook.encodings import decoded
from rulebook.schema import Json, Malformed, dump, gettext_noop, load
from rulebook.spelling import respelt, spelt, with_keys
from rulebook.versions import current_version, upgraded

FORMAT = "spelbordet-character"
# Room for the fullest sheet that can be exported, with a portrait.
MAX_BYTES = 8_000_000
MAX_NESTING = 32
HOUSE_RULES = "house_rules"
_ENVELOPE = ("format", "version", "system", "portrait", HOUSE_RULES)


@dataclass(frozen=True)
class CharacterFile:
    system: str
    sheet: Any
    unknown_keys: tuple[str, ...] = ()
    # A JPEG, or nothing.
    portrait: bytes = b""
    # The rules of the table that it came from, not yet checked.
    house: object = None


def write_character(
    system: str, sheet: object, portrait: bytes = b"", house: Json | None = None
) -> bytes:
    data = {"format": FORMAT, "version": current_version(), "system": system, **dump(sheet)}
    if house:
        data[HOUSE_RULES] = house
    if portrait:
        data["portrait"] = portrait_address(portrait)
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def portrait_address(portrait: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(portrait).decode()}"


def read_character(content: bytes, sheets: Mapping[str, type]) -> CharacterFile:
    """Reads a file of any game in `sheets`, or raises Malformed naming the key at fault."""
    if is_archive(content):
        raise Malformed("", gettext_noop("this is an archive, not a character file"))
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    data = with_keys(parse(content), _ENVELOPE)
    system = spelt(str(data.get("system")), sheets)
    # Another program's file can have a "version" too, which says nothing about ours.
    if system not in sheets and spelt(str(data.get("format")), [FORMAT]) != FORMAT:
        problem = gettext_noop("should be one of: %(all)s. This is not a Spelbordet character")
        raise Malformed("system", problem, all=", ".join(sheets))
    version = check_envelope(data, FORMAT)
    if system not in sheets:
        raise Malformed("system", gettext_noop("should be one of: %(all)s"), all=", ".join(sheets))
    body = {key: value for key, value in data.items() if key not in _ENVELOPE}
    body = respelt(upgraded(body, system, "character", version), sheets[system])
    sheet: object = load(sheets[system], body)
    unknown = tuple(_unknown(body, dump(sheet), ""))
    return CharacterFile(
        system, sheet, unknown, _portrait(data.get("portrait")), data.get(HOUSE_RULES)
    )


def check_envelope(data: Json, expected: str) -> int:
    """The version of a file of the expected format."""
    if spelt(str(data.get("format", expected)), [expected]) != expected:
        raise Malformed("format", gettext_noop("should be %(expected)s"), expected=f'"{expected}"')
    if not (whole := re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(data.get("version", 1)))):
        raise Malformed("version", gettext_noop("should be a whole number from 1"))
    version = int(whole[1])
    if version > current_version():
        problem = gettext_noop("%(version)s is from a newer Spelbordet, this reads %(ours)s")
        raise Malformed("version", problem, version=version, ours=current_version())
    return version


def parse(content: bytes) -> Json:
    """One JSON object, in whatever encoding Notepad has saved it."""
    too_deep = Malformed("", gettext_noop("is nested more than %(most)s deep"), most=MAX_NESTING)
    try:
        data = json.loads(decoded(content), object_pairs_hook=_once, parse_constant=int)
    except json.JSONDecodeError as error:
        problem = gettext_noop("not valid JSON at line %(line)s, column %(column)s: %(why)s")
        why = re.sub(r"( starting)? at$", "", error.msg)
        raise Malformed("", problem, line=error.lineno, column=error.colno, why=why) from None
    except ValueError:
        raise Malformed("", gettext_noop("holds a number that cannot be read")) from None
    except RecursionError:
        raise too_deep from None
    if not isinstance(data, dict):
        raise Malformed("", gettext_noop("should hold one object in { }"))
    level: list[Any] = [data]
    for _depth in range(MAX_NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inside for each in values if isinstance(each, dict | list)]
        if not level:
            return data
    raise too_deep


def _once(pairs: list[tuple[str, Any]]) -> Json:
    """Refuses a key that is given twice, where json would silently keep the last value."""
    data: Json = {}
    for key, value in pairs:
        if data.setdefault(key, value) != value:
            raise Malformed(key, gettext_noop("is given twice"))
    return data


def _portrait(address: object) -> bytes:
    if address is None or address == "":
        return b""
    from rulebook.portraits import as_portrait  # Pillow is slow to import.

    try:
        start, _comma, data = str(address).partition(";base64,")
        if not start.startswith("data:image/"):
            raise ValueError(start)
        return as_portrait(b64decode(data))
    except ValueError:
        problem = gettext_noop("should be %(expected)s")
        raise Malformed("portrait", problem, expected='"data:image/jpeg;base64,…"') from None
    except Malformed as fault:
        raise fault.within("portrait") from None


def _unknown(given: object, kept: object, path: str) -> Iterator[str]:
    if isinstance(given, dict) and isinstance(kept, dict):
        for key, value in given.items():
            inner = f"{path}.{key}" if path else key
            yield from _unknown(value, kept[key], inner) if key in kept else (inner,)
    elif isinstance(given, list) and isinstance(kept, list):
        for index, pair in enumerate(zip(given, kept, strict=False)):
            yield from _unknown(*pair, f"{path}[{index}]")
