"""The state of a fight: what is stored for it and for each combatant, and the two put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook import rounds
from rulebook.copies import changed
from rulebook.events import Event, Refusal
from rulebook.fighters import BaseFighter, Side
from rulebook.pw.character import Character
from rulebook.pw.gear import Weapon
from rulebook.pw.switches import Switches
from rulebook.rounds import Turns
from rulebook.schema import SHORT_LIST, Name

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


@dataclass(frozen=True)
class Fight:
    order: tuple[str, ...] = ()
    turns: Turns = Turns()
    # The last turn that players could see, which they keep seeing while a hidden foe acts.
    shown: Turns = Turns()
    # The last round at whose end effects have been counted down.
    counted: int = 0
    cramped: bool = False
    darkness: Annotated[int, Field(ge=0, le=4)] = 0
    fog: bool = False
    strays: Annotated[tuple[Stray, ...], SHORT_LIST] = ()


@dataclass(frozen=True)
class Combatant:
    """A foe's sheet is here. A player's character keeps its own, which the fight points at."""

    side: Side = Side.PARTY
    sheet: Character | None = None
    hidden: bool = False
    group: Name = ""
    # Our addition: the group rolls one initiative, and so acts in a row.
    together: bool = False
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


@dataclass(frozen=True, slots=True)
class Fighter(BaseFighter[Character, Combatant]):
    # Named again, as pydantic does not carry type arguments down to a subclass.
    sheet: Character
    state: Combatant

    def holding(self, sheet: Character) -> "Fighter":
        return Fighter(self.id, sheet, self.state)

    def engages(self, other: "Fighter") -> bool:
        """PW-28."""
        return self.state.target == other.id and not self.state.shooting and self.sheet.can_act


@dataclass(frozen=True, slots=True)
class Battle:
    fight: Fight
    fighters: Mapping[str, Fighter]
    switches: Switches

    @property
    def in_order(self) -> list[Fighter]:
        return [self.fighters[each] for each in self.fight.order]

    @property
    def acting(self) -> Fighter | None:
        return self.fighters.get(self.fight.turns.acting or "")

    def fighter(self, fighter_id: str) -> Fighter:
        if fighter_id not in self.fighters:
            raise Refusal("stale")
        return self.fighters[fighter_id]

    def can_act(self, fighter_id: str) -> bool:
        return self.fighters[fighter_id].sheet.can_act

    def having(self, *updated: Fighter) -> "Battle":
        fighters = dict(self.fighters)
        for fighter in updated:
            fighters[fighter.id] = fighter
        return Battle(self.fight, fighters, self.switches)

    def ordered(self, order: Iterable[str]) -> "Battle":
        return replace(self, fight=changed(self.fight, order=tuple(order)))

    def at(self, turns: Turns) -> "Battle":
        acting = self.fighters.get(turns.acting or "")
        shown = (
            self.fight.shown if acting and acting.state.hidden else Turns(turns.round, turns.acting)
        )
        return Battle(changed(self.fight, turns=turns, shown=shown), self.fighters, self.switches)

    def settled(self) -> "Battle":
        """With the turn moved on if whoever had it has fallen or left."""
        return self.at(rounds.settled(self.fight.turns, self.fight.order, self.can_act))


Outcome = tuple[Battle, list[Event]]


def assemble(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> Battle:
    """Puts stored parts together. Whoever is in the order but no longer there is left out."""
    present = {fighter.id: fighter for fighter in fighters}
    order = [each for each in dict.fromkeys((*fight.order, *present)) if each in present]
    return Battle(fight, present, switches).ordered(order).settled()
