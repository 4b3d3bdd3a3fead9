"""Copies of a rulebook value that each differ from it in one field, however deep."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints


def variants(value, kind=None, path=""):
    """Yields the path of a field and the copy. Of a list, only the first item is varied."""
    if is_dataclass(value):
        hints = get_type_hints(type(value))
        for field in fields(value):
            inner = variants(getattr(value, field.name), hints[field.name], f"{path}.{field.name}")
            for where, other in inner:
                try:
                    yield where, replace(value, **{field.name: other})
                except ValueError:
                    continue
    elif isinstance(value, tuple) and value:
        yield f"{path}[-1]", value[:-1]
        for where, other in variants(value[0], None, f"{path}[0]"):
            yield where, (other, *value[1:])
    elif isinstance(value, Mapping) and value:
        key = next(iter(value))
        for where, other in variants(value[key], None, f"{path}[{key}]"):
            yield where, {**value, key: other}
    elif (other := _another(value, kind)) is not None:
        yield path, other


def _another(value, kind):
    if isinstance(value, Enum) or get_origin(kind) is Literal:
        choices = list(type(value) if isinstance(value, Enum) else get_args(kind))
        return choices[(choices.index(value) + 1) % len(choices)]
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value - 1 if value > 1 else value + 1
    return f"{value}x" if isinstance(value, str) else _example(kind)


def _example(kind):
    """Something of that type, for a field that is empty. None if it does not know the type."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _example(next(option for option in inner if option is not NoneType))
    if origin in (tuple, frozenset):
        return origin([_example(inner[0])])
    if origin is Literal:
        return inner[0]
    if origin in (dict, Mapping):
        return {_example(inner[0]): _example(inner[1])}
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        needed = (f.name for f in fields(kind) if f.default is f.default_factory is MISSING)
        try:
            return kind(**{name: _example(hints[name]) for name in needed})
        except (TypeError, ValueError):
            return None
    if isinstance(kind, type) and issubclass(kind, Enum):
        return next(iter(kind))
    return {int: 1, float: 1.0, str: "x", bool: True}.get(kind)
