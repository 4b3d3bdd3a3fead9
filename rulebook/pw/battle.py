"""The state of a fight: what is stored for it and for each combatant, and the two put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook import rounds
from rulebook.events import Event, Refusal, Veil, Who
from rulebook.pw.character import Character
from rulebook.pw.switches import Switches
from rulebook.rounds import Turns
from rulebook.schema import Name

MAX_INITIATIVE = 99


class Side(StrEnum):
    PARTY = "party"
    ALLY = "ally"
    FOE = "foe"


@dataclass(frozen=True, slots=True)
class Fight:
    order: tuple[str, ...] = ()
    turns: Turns = Turns()
    # The last turn that players could see, which they keep seeing while a hidden foe acts.
    shown: Turns = Turns()
    cramped: bool = False


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Fighter:
    id: str
    sheet: Character
    state: Combatant

    @property
    def player(self) -> bool:
        return self.state.side is Side.PARTY

    @property
    def who(self) -> Who:
        veil = Veil.HIDDEN if self.state.hidden else Veil.OPEN if self.player else Veil.FOE
        return Who(self.sheet.name, self.id, veil)

    def opposes(self, other: "Fighter") -> bool:
        return (self.state.side is Side.FOE) != (other.state.side is Side.FOE)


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

    def having(self, *changed: Fighter) -> "Battle":
        fighters = {**self.fighters, **{fighter.id: fighter for fighter in changed}}
        return Battle(self.fight, fighters, self.switches)

    def ordered(self, order: Iterable[str]) -> "Battle":
        return replace(self, fight=replace(self.fight, order=tuple(order)))

    def at(self, turns: Turns) -> "Battle":
        acting = self.fighters.get(turns.acting or "")
        shown = self.fight.shown if acting and acting.state.hidden else replace(turns, done=())
        return replace(self, fight=replace(self.fight, turns=turns, shown=shown))

    def settled(self) -> "Battle":
        """With the turn moved on if whoever had it has fallen or left."""
        return self.at(rounds.settled(self.fight.turns, self.fight.order, self.can_act))


Outcome = tuple[Battle, list[Event]]


def assemble(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> Battle:
    """Puts stored parts together. Whoever is in the order but no longer there is left out."""
    present = {fighter.id: fighter for fighter in fighters}
    order = [each for each in dict.fromkeys((*fight.order, *present)) if each in present]
    return Battle(fight, present, switches).ordered(order).settled()
