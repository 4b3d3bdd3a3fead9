"""`Document`, the abstract model of characters, gear, fights and combatants."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar
from uuid import UUID

from django.db import models

from campaigns.memory import Memory
from campaigns.models.table import Campaign, Seat
from campaigns.models.tracked import Tracked
from rulebook.schema import Json, Malformed, dump, load
from rulebook.versions import current_version

T = TypeVar("T")

_PARSED: Memory[Any] = Memory(3000)


class Roller(NamedTuple):
    """Somebody who throws dice, and the seat that plays them unless it is one of the GM's foes."""

    name: str
    seat: UUID | None


@dataclass(frozen=True)
class Identity:
    """How the journal recognises a document in an entry. See campaigns/journal/concerns.py."""

    # What events call it, if it is somebody.
    name: str | None = None
    # A part of another document, as a combatant is of its fight, has no log of its own.
    is_part: bool = False
    # The id of the document that a part stands for, as a combatant does for its character.
    stands_for: str = ""

    @classmethod
    def part(cls, stands_for: UUID | None) -> "Identity":
        return cls(is_part=True, stands_for=str(stands_for or ""))


class Document(Tracked):
    """Typed and versioned JSON in a campaign. Its top-level keys are tracked one by one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    system = models.CharField(max_length=32)
    version = models.PositiveSmallIntegerField(default=current_version)
    data = models.JSONField(default=dict)
    # The number of the entry that last changed it.
    revision = models.PositiveIntegerField(default=0)

    # The rulebook's dataclass for each game. Every concrete model has a dict of its own.
    types: ClassVar[dict[str, type]]
    # With a heading, deleted rows are listed under it in the GM's bin, by their `str`.
    bin_heading: ClassVar[Any] = ""
    _parsed: tuple[Json, Any] | None = None

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        """The page that shows it."""
        return self.campaign.get_absolute_url()

    @classmethod
    def in_the_bin_of(cls, seats: list[Seat]) -> models.Q:
        """Which of the deleted rows these seats can bring back."""
        return models.Q(campaign__in=[seat.campaign_id for seat in seats if seat.is_gm])

    @property
    def name_in_journal(self) -> str:
        """What the GM's journal may call it."""
        return str(self)

    @property
    def value(self) -> Any:
        """The data as its game's dataclass."""
        if self._parsed is None or self._parsed[0] is not self.data:
            self._parsed = (self.data, self._parse(self.data))
        return self._parsed[1]

    def _parse(self, data: Json) -> Any:
        kind = self.types[self.system]
        return _PARSED.get((kind, self.id.int), dict(data), lambda: load(kind, data))

    @property
    def roller(self) -> Roller | None:
        """Who throws the dice that rules ask of this document, if it is somebody."""
        return None

    @property
    def identity(self) -> Identity:
        return Identity()

    def read(self, kind: type[T]) -> T:
        """`value`, checked to be of that type."""
        value = self.value
        if not isinstance(value, kind):
            raise TypeError(f"{self.system} {self._meta.model_name} is not a {kind.__name__}")
        return value

    def write(self, value: object) -> None:
        """Stores a value, provided that it can be read back."""
        if self._parsed is None or self._parsed[0] is not self.data or self._parsed[1] != value:
            data = dump(value)
            self._parsed = (data, self._parse(data))
            self.data = data

    def snapshot(self) -> Json:
        return {**self.data, **super().snapshot()}

    def holds(self, keys: Mapping[str, Any]) -> bool:
        """Compares parsed values, since a later release may have added keys with defaults."""
        if super().holds(keys):
            return True
        columns = {key: value for key, value in keys.items() if key.startswith("@")}
        data = self.data | {key: value for key, value in keys.items() if key not in columns}
        try:
            return super().holds(columns) and load(self.types[self.system], data) == self.value
        except Malformed:
            return False

    def restore(self, keys: Mapping[str, Any]) -> None:
        super().restore(keys)
        self.data = self.data | {key: old for key, old in keys.items() if not key.startswith("@")}

    def check_valid(self) -> None:
        load(self.types[self.system], self.data)
