"""Changed copies of the large frozen dataclasses that every turn of a fight replaces."""

from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, **changes: Any) -> T:
    """As dataclasses.replace, in a tenth of the time. The class has no slots or __post_init__."""
    fields = value.__dict__ | changes
    if len(fields) != len(value.__dict__):
        raise TypeError(f"{type(value).__name__} lacks one of: {', '.join(changes)}")
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", fields)
    return copy
