"""Paths that live pages show again and again. Django takes long to work one out."""

from functools import lru_cache
from uuid import UUID

from django.urls import reverse


@lru_cache(maxsize=8000)
def path_to(route: str, *args: UUID | int | str) -> str:
    return reverse(route, args=args)
