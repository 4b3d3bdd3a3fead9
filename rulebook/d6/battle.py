"""The state of a fight: what is stored for it and for each combatant, and the two put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field

from rulebook import rounds
from rulebook.copies import changed
from rulebook.d6 import pools
from rulebook.d6.body import Part
from rulebook.d6.character import Character
from rulebook.d6.pools import MAX_ACTIONS, MAX_POINTS_ON_A_ROLL
from rulebook.d6.rolls import Handful
from rulebook.d6.switches import Switches
from rulebook.events import Event, Refusal
from rulebook.fighters import BaseFighter, Side
from rulebook.rounds import Turns
from rulebook.schema import Name

ReadyPoints = Annotated[int, Field(ge=0, le=MAX_POINTS_ON_A_ROLL)]


class Defence(StrEnum):
    NONE = "none"
    ROLLED = "rolled"
    FULL = "full"


class Range(StrEnum):
    POINT_BLANK = "point_blank"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


@dataclass(frozen=True, slots=True)
class Fight:
    """In a round with nobody acting, all have had their turn and its end is due."""

    order: tuple[str, ...] = ()
    turns: Turns = Turns()
    # The last turn that players could see, which they keep seeing while a hidden foe acts.
    shown: Turns = Turns()


@dataclass(frozen=True)
class Combatant:
    """A foe's sheet is here. A player's character keeps its own, which the fight points at."""

    side: Side = Side.PARTY
    sheet: Character | None = None
    hidden: bool = False
    group: Name = ""
    # Our addition: the group rolls one initiative, and so acts in a row.
    together: bool = False
    initiative: int | None = None
    defence: Defence = Defence.NONE
    # The last attack's choices.
    target: str | None = None
    weapon: int = 0
    range: Range = Range.SHORT
    # This round: the actions of its turn, how many of them are done, and the countdowns rolled.
    actions: Annotated[int, Field(ge=1, le=MAX_ACTIONS)] = 1
    used: int = 0
    rolled: tuple[Part, ...] = ()
    # D6-3: character points that are ready for its next such roll against an attack.
    defence_points: ReadyPoints = 0
    toughness_points: ReadyPoints = 0


@dataclass(frozen=True, slots=True)
class Fighter(BaseFighter[Character, Combatant]):
    # Named again, as pydantic does not carry type arguments down to a subclass.
    sheet: Character
    state: Combatant

    @property
    def actions(self) -> int:
        """D6-5: a defence roll is one of the round's actions, and full defence the only one."""
        if self.state.defence is Defence.FULL:
            return 1
        return self.state.actions + (self.defence is not None)

    @property
    def defence(self) -> Handful | None:
        """Its roll, or None for whoever makes none: by choice, or for want of limbs or dice."""
        sheet, state = self.sheet, self.state
        if state.defence is Defence.NONE:
            return None
        actions = 1 if state.defence is Defence.FULL else state.actions + 1
        effort = pools.Effort(pools.limbs_for(sheet, sheet.defence), actions)
        pool = pools.action_pool(sheet, pools.ability(sheet, sheet.defence), effort)
        return None if pool.dice < 1 or pools.unusable(sheet, effort.limbs) else pool

    def with_sheet(self, sheet: Character) -> "Fighter":
        return Fighter(self.id, sheet, self.state)

    def with_state(self, **changes: Any) -> "Fighter":
        return Fighter(self.id, self.sheet, changed(self.state, **changes))


@dataclass(frozen=True, slots=True)
class Battle:
    fight: Fight
    fighters: Mapping[str, Fighter]
    switches: Switches

    @property
    def in_order(self) -> list[Fighter]:
        return [self.fighters[each] for each in self.fight.order]

    @property
    def round(self) -> int:
        return self.fight.turns.round

    @property
    def acting(self) -> Fighter | None:
        return self.fighters.get(self.fight.turns.acting or "")

    @property
    def decided(self) -> bool:
        """At most one side has anybody awake."""
        awake = (each for each in self.fighters.values() if each.sheet.awake)
        return len({each.state.side is Side.FOE for each in awake}) < 2

    def fighter(self, fighter_id: str) -> Fighter:
        if fighter_id not in self.fighters:
            raise Refusal("stale")
        return self.fighters[fighter_id]

    def can_act(self, fighter_id: str) -> bool:
        return self.fighters[fighter_id].sheet.can_act

    def having(self, *updated: Fighter) -> "Battle":
        fighters = {**self.fighters, **{fighter.id: fighter for fighter in updated}}
        return Battle(self.fight, fighters, self.switches)

    def ordered(self, order: Iterable[str]) -> "Battle":
        fight = Fight(tuple(order), self.fight.turns, self.fight.shown)
        return Battle(fight, self.fighters, self.switches)

    def at(self, turns: Turns) -> "Battle":
        acting, shown = self.fighters.get(turns.acting or ""), Turns(turns.round, turns.acting)
        if acting and acting.state.hidden:
            shown = (
                self.fight.shown if self.fight.shown.round == turns.round else Turns(turns.round)
            )
        return Battle(Fight(self.fight.order, turns, shown), self.fighters, self.switches)

    def passed(self) -> "Battle":
        """With the next one's turn, or else at the end of the round."""
        following = rounds.advance(self.fight.turns, self.fight.order, self.can_act)
        return self.at(following or Turns(self.round))

    def settled(self) -> "Battle":
        """With the turn moved on if whoever had it has fallen or left."""
        acting = self.fight.turns.acting
        if acting and not (acting in self.fighters and self.can_act(acting)):
            return self.passed()
        return self.at(self.fight.turns)


Outcome = tuple[Battle, list[Event]]


def assemble(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> Battle:
    """Puts stored parts together. Whoever is in the order but no longer there is left out."""
    present = {fighter.id: fighter for fighter in fighters}
    order = [each for each in dict.fromkeys((*fight.order, *present)) if each in present]
    return Battle(fight, present, switches).ordered(order).settled()
