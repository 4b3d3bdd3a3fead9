"""Django's `reverse` with positional arguments and an LRU cache."""

from functools import lru_cache
from uuid import UUID

from django.urls import reverse


@lru_cache(maxsize=8000)
def path_to(route: str, *args: UUID | int | str) -> str:
    return reverse(route, args=args)
