"""`Tracked`, the abstract model of every row that an action changes."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar
from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone

from rulebook.schema import Json

if TYPE_CHECKING:
    from campaigns.models.table import Seat


class Tracked(models.Model):
    """A row whose changes the journal records, key by key, so that they can be undone."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    deleted = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    # The columns that actions may change. In the journal their keys start with @.
    tracked: ClassVar[tuple[str, ...]] = ("deleted",)

    class Meta:
        abstract = True

    def snapshot(self) -> Json:
        """The tracked values as JSON, by key. The journal compares two of these."""
        return {f"@{name}": _plain(getattr(self, name)) for name in self.tracked}

    def holds(self, keys: Mapping[str, Any]) -> bool:
        """Whether these keys of the snapshot still have these values."""
        now = self.snapshot()
        return all(now.get(key) == value for key, value in keys.items())

    def restore(self, keys: Mapping[str, Any]) -> None:
        """Sets these keys of the snapshot on the instance, without saving it."""
        for field in self._meta.concrete_fields:
            if (key := f"@{field.attname}") in keys:
                setattr(self, field.attname, field.to_python(keys[key]))

    def open_to(self, seat: "Seat") -> bool:
        """Whether this seat may still take back a change that it once made to the row."""
        return True

    def check_valid(self) -> None:
        """Raises Malformed or Refusal if an undo has left the row in an impossible state."""


def _plain(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else value
