"""Two small helpers for queries whose rows are wanted as a list."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


def prepared(build: Callable[P, Iterable[T]]) -> Callable[P, list[T]]:
    """Makes a function that returns a queryset return its rows."""

    @wraps(build)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[T]:
        return list(build(*args, **kwargs))

    return rows


def first(rows: Iterable[T]) -> T | None:
    """The first row or None. Unlike `QuerySet.first` it adds no ordering to a query."""
    return next(iter(rows), None)
