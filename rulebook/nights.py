"""What is stored of a game night, a counter and a thing in the party's stash, in every game."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated
from uuid import UUID

from pydantic import Field

from rulebook.schema import Json, Name, Text, Title

MOST_STEPS = 24


@dataclass(frozen=True)
class NightRecord:
    # The characters who are away. None until the GM has said who is there.
    away: tuple[UUID, ...] | None = None
    title: Name = ""
    recap: Text = ""
    # The GM has put "Last time…" away.
    opened: bool = False
    # The day that it was played, once it has ended.
    day: date | None = None


@dataclass(frozen=True)
class Steps:
    """Our addition: a counter for a chase, a ritual or a ticking bomb."""

    name: Title
    steps: Annotated[int, Field(ge=1, le=MOST_STEPS)] = 6
    # It may exceed `steps`, so that a slip in those can be put right.
    taken: Annotated[int, Field(ge=0, le=MOST_STEPS)] = 0
    hidden: bool = True

    @property
    def marked(self) -> int:
        return min(self.taken, self.steps)

    @property
    def full(self) -> bool:
        return self.taken >= self.steps


@dataclass(frozen=True)
class Thing:
    """Something off a sheet: the key that it stood under, and its row there."""

    shelf: Title
    row: Json

    @property
    def name(self) -> str:
        return str(self.row.get("name", ""))
