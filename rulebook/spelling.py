"""Corrects the letter case of a file's keys and enum values to what its dataclass expects."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from rulebook.schema import Json, Malformed, gettext_noop
from rulebook.text import folded

# The key of Närvaro is narvaro.
_PLAIN = str.maketrans("åäö", "aao")


def respelt(value: Any, kind: Any, path: str = "") -> Any:
    """The data with its case corrected. What matches nothing is left for validation to report."""
    for option in _options(kind):
        origin, inner = get_origin(option), get_args(option)
        if isinstance(value, str) and (words := _words(option)):
            return spelt(value, words)
        if isinstance(value, dict) and isinstance(option, type) and is_dataclass(option):
            return _fields(value, _hints(option), path)
        if isinstance(value, dict) and origin in (dict, Mapping):
            keys = with_keys(value, _words(inner[0]), path)
            return {key: respelt(each, inner[1], _at(path, key)) for key, each in keys.items()}
        if isinstance(value, list) and origin in (tuple, list, frozenset) and inner:
            return [respelt(each, inner[0], f"{path}[{n}]") for n, each in enumerate(value)]
    return value


def spelt(word: str, words: Iterable[str]) -> str:
    wanted = folded(word)
    return next((each for each in words if folded(each) == wanted), word)


def with_keys(data: Json, keys: Iterable[str], path: str = "") -> Json:
    known = {folded(key): key for key in keys}
    result: Json = {}
    for given, value in data.items():
        key = known.get(folded(given)) or known.get(folded(given).translate(_PLAIN), given)
        if key in result:
            raise Malformed(_at(path, key), gettext_noop("is given twice"))
        result[key] = value
    return result


def _fields(data: Json, hints: Mapping[str, Any], path: str) -> Json:
    """A null in a text field means no text. In a number it is refused, as 0 would be a guess."""
    return {
        key: respelt(value, hints[key], _at(path, key)) if key in hints else value
        for key, value in with_keys(data, hints, path).items()
        if value is not None or key not in hints or hints[key] is not str
    }


def _at(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _options(kind: Any) -> Iterator[Any]:
    yield from get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def _words(kind: Any) -> list[str]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        values = [each.value for each in kind]
    else:
        values = list(get_args(kind)) if get_origin(kind) is Literal else []
    return [value for value in values if isinstance(value, str)]
