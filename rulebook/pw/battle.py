"""The state of a fight: what is stored for it and for each combatant, and the two put together."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook.battles import RoundBattle, RoundFight
from rulebook.events import Event
from rulebook.fighters import BaseFighter, RoundCombatant
from rulebook.pw.character import Character
from rulebook.pw.gear import Weapon
from rulebook.pw.switches import Switches
from rulebook.schema import SHORT_LIST, Line

MAX_INITIATIVE = 99
MAX_METRES = 99_999


class Position(StrEnum):
    STANDING = "standing"
    KNEELING = "kneeling"
    LYING = "lying"


class Fire(StrEnum):
    """PW-31 and PW-32."""

    SINGLE = "single"
    BURST = "burst"
    AUTO = "auto"
    SPREAD = "spread"  # a burst each at two or three targets
    BOTH = "both"  # barrels


@dataclass(frozen=True, slots=True)
class Distance:
    """PW-30: short or normal range. Metres, when they are given, decide."""

    short: bool = True
    metres: Annotated[float, Field(ge=0, le=MAX_METRES)] | None = None


@dataclass(frozen=True, slots=True)
class Stray:
    """PW-34: a grenade that missed, until the GM has said who is in reach."""

    thrower: str
    weapon: Weapon


@dataclass(frozen=True, slots=True)
class Belonging:
    """The thing on a combatant's sheet that an object stands for: see vehicles.py."""

    owner: str
    name: Line


@dataclass(frozen=True)
class Fight(RoundFight):
    # The last round at whose end effects have been counted down.
    counted: int = 0
    cramped: bool = False
    darkness: Annotated[int, Field(ge=0, le=4)] = 0
    fog: bool = False
    strays: Annotated[tuple[Stray, ...], SHORT_LIST] = ()


@dataclass(frozen=True)
class Combatant(RoundCombatant):
    sheet: Character | None = None
    initiative: Annotated[int, Field(ge=-MAX_INITIATIVE, le=MAX_INITIATIVE)] | None = None
    target: str | None = None
    # PW-28: the GM's count of opponents, in place of the one that follows from the targets.
    opponents: Annotated[int, Field(ge=1, le=4)] | None = None
    creative: bool = False
    predictable: bool = False
    defence_et: bool = False
    # PW-28: whether the last attack on `target` was from afar, which does not engage it.
    shooting: bool = False
    # PW-30: as a target.
    cover: Annotated[int, Field(ge=0, le=3)] = 0
    position: Position = Position.STANDING
    size: Annotated[int, Field(ge=-2, le=2)] = 0
    moving: Annotated[int, Field(ge=0, le=3)] = 0
    # As a shooter.
    blinded: bool = False
    fire: Fire = Fire.SINGLE
    # By the other's id. Both of a pair hold it.
    distances: dict[str, Distance] = field(default_factory=dict)
    belonging: Belonging | None = None


@dataclass(frozen=True, slots=True)
class Fighter(BaseFighter[Character, Combatant]):
    # Named again, as pydantic does not carry type arguments down to a subclass.
    sheet: Character
    state: Combatant

    @property
    def out(self) -> bool:
        return not self.sheet.stands

    def holding(self, sheet: Character) -> "Fighter":
        return Fighter(self.id, sheet, self.state)

    def engages(self, other: "Fighter") -> bool:
        """PW-28."""
        return self.state.target == other.id and not self.state.shooting and self.sheet.can_act


@dataclass(frozen=True, slots=True)
class Battle(RoundBattle[Fight, Fighter, Switches]):
    fight: Fight
    fighters: Mapping[str, Fighter]
    switches: Switches


Outcome = tuple[Battle, list[Event]]
assemble = Battle.assemble
