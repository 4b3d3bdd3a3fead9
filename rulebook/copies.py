"""A faster `dataclasses.replace`, for the large values that every turn of a fight copies."""

from typing import Any, TypeVar

T = TypeVar("T")


def changed(value: T, **changes: Any) -> T:
    """A copy with some fields changed. The class must have neither slots nor __post_init__."""
    fields = value.__dict__ | changes
    if len(fields) != len(value.__dict__):
        raise TypeError(f"{type(value).__name__} lacks one of: {', '.join(changes)}")
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", fields)
    return copy
