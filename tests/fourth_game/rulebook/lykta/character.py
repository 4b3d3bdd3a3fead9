"""The sheet, and the one check. Every field has a default, as a draft is a sheet too."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rulebook.dice import Ask, Dice
from rulebook.events import Event, Pool, Roll, Term, Who, event
from rulebook.schema import SHORT_LIST, Name, Text, Title

HIGHEST = 6
Level = Annotated[int, Field(ge=0, le=HIGHEST)]


@dataclass(frozen=True)
class Switches:
    """Lykta has no house rules."""


@dataclass(frozen=True)
class Weapon:
    name: Title
    damage: Level = 1


@dataclass(frozen=True)
class Character:
    name: Name = ""
    story: Text = ""
    might: Level = 3
    wits: Level = 3
    wounds: Level = 0
    weapons: Annotated[tuple[Weapon, ...], SHORT_LIST] = ()

    @property
    def can_act(self) -> bool:
        return self.wounds < HIGHEST


def roll(sheet: Character, who: Who, attribute: str, purpose: str, dice: Dice) -> Roll:
    """2T + an attribute."""
    pool = Pool(2, (Term(f"lykta.{attribute}", getattr(sheet, attribute)),))
    return pool.rolled(purpose, dice.throw(Ask(2, purpose, who.id, summed=True)), who)


def check(sheet: Character, who: Who, attribute: str, dice: Dice) -> list[Event]:
    """Ten or more succeeds."""
    made = roll(sheet, who, attribute, "lykta.check", dice)
    return [event("lykta.success" if made.total >= 10 else "lykta.failure", made, who=who)]
