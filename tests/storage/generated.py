"""Seeded sheets of any game, made from its dataclass, and seeded damage to files."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from rulebook.schema import Malformed, dump, load

TEXTS = (
    *("Åke", "Łucja", "龍", "🎲", "=1+1", "'", "a\nb", " x ", "007", "null", "\\u0000", "%(x)s"),
    *("""<b>"O'Hara"</b> #panic() {{ 7*7 }}""", "1/2", "Fys*2", "3T+1", "2T", "2026-01-02"),
)


def generated(kind, random, start=None):
    """Each key in turn gets a random value, which stays if the whole is still valid."""
    hints = get_type_hints(kind)
    needed = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    data = start or {}
    for _attempt in range(8):
        if _valid(kind, data):
            break
        # Gear of one's own needs a figure as well as a name.
        keys = [*needed, *random.sample(list(hints), min(2, len(hints)))]
        data = {key: _value(hints[key], random) for key in keys}
    for key, hint in hints.items():
        if _valid(kind, tried := data | {key: _value(hint, random)}):
            data = tried
    return dump(load(kind, data)) if _valid(kind, data) else data


def _valid(kind, data):
    try:
        load(kind, data)
    except Malformed:
        return False
    return True


def _value(hint, random):
    origin, inner = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _value(random.choice(inner), random)
    if origin is Literal:
        return random.choice(inner)
    if origin in (tuple, list, frozenset):
        return [_value(inner[0], random) for _ in range(random.randint(0, 3))]
    if origin in (dict, Mapping):
        return {_value(inner[0], random): _value(inner[1], random) for _ in range(2)}
    if is_dataclass(hint) and _valid(hint, "2T"):
        return f"{random.randint(1, 6)}T+{random.randint(0, 2)}"
    if is_dataclass(hint):
        return generated(hint, random)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return random.choice(list(hint)).value
    plain = {NoneType: (None,), bool: (True, False), int: (-1, 0, 1, 1, 2, 2, 3, 4, 6)}
    return random.choice(plain.get(hint, TEXTS))


def damaged(content, random):
    """Cut short, with a part lost, doubled or overwritten, as disks and people do it."""
    at, length = random.randrange(len(content)), random.choice((1, 1, 2, 8, 60))
    start, part, end = content[:at], content[at : at + length], content[at + length :]
    junk = random.choice((random.randbytes(len(part)), b'"', b"-", b"\x00", b"9" * 30, b";", b"["))
    return random.choice((start, start + end, start + part * 2 + end, start + junk + end))


def with_a_wrong_value(data, random):
    """The same JSON with one value, at any depth, replaced or left out."""
    if not isinstance(data, dict | list) or not data or random.random() < 0.12:
        return random.choice((None, True, -1, 10**30, 1.5, "", "x", "\x00", "\ud800", [], [[]], {}))
    changed = data.copy()
    key = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if random.random() < 0.1:
        del changed[key]
    else:
        changed[key] = with_a_wrong_value(data[key], random)
    return changed
