"""The state of a fight: what is stored for it and for each combatant, and the two put together."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook import rounds
from rulebook.battles import RoundBattle, RoundFight
from rulebook.d6 import pools
from rulebook.d6.body import Part
from rulebook.d6.character import Character
from rulebook.d6.pools import MAX_ACTIONS, MAX_POINTS_ON_A_ROLL
from rulebook.d6.rolls import Handful
from rulebook.d6.seen_rolls import Failure, Hit
from rulebook.d6.switches import Switches
from rulebook.events import Event
from rulebook.fighters import BaseFighter, RoundCombatant, Side
from rulebook.rounds import Turns

ReadyPoints = Annotated[int, Field(ge=0, le=MAX_POINTS_ON_A_ROLL)]


class Defence(StrEnum):
    NONE = "none"
    ROLLED = "rolled"
    FULL = "full"


class Left(StrEnum):
    """Our addition: how somebody has left the fight without being put out of it."""

    GAVE_UP = "gave_up"
    FLED = "fled"


class Ready(StrEnum):
    """D6-3: the rolls that are made out of one's turn, and so get their points beforehand."""

    DEFENCE = "defence"
    TOUGHNESS = "toughness"
    INITIATIVE = "initiative"


class Range(StrEnum):
    POINT_BLANK = "point_blank"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


@dataclass(frozen=True)
class Fight(RoundFight):
    """In a round with nobody acting, all have had their turn and its end is due."""


@dataclass(frozen=True)
class Combatant(RoundCombatant):
    sheet: Character | None = None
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
    initiative_points: ReadyPoints = 0
    fate_on: Ready | None = None
    # This round: the defence that it has rolled, and whether it has got up from the ground.
    guarded: Defence = Defence.NONE
    rose: bool = False
    left: Left | None = None
    # D6-3: its last action if that failed, and the last hit that it dealt and that it took.
    failed: Failure | None = None
    dealt: Hit | None = None
    taken: Hit | None = None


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
        defends = self.state.guarded is not Defence.NONE or self.defence is not None
        return self._own_actions + defends

    @property
    def rising(self) -> bool:
        """Whether it gets up on its turn. Full defence leaves no action for that."""
        sheet = self.sheet
        return sheet.condition.prone and sheet.can_fight and self.state.defence is not Defence.FULL

    @property
    def _own_actions(self) -> int:
        """D6-5: getting up is an action."""
        return self.state.actions + (self.state.rose or self.rising)

    def has_fate_on(self, roll: Ready) -> bool:
        return self.state.fate_on is roll and self.sheet.fate_points > 0

    @property
    def defence(self) -> Handful | None:
        """Its roll, or None for whoever makes none: by choice, or for want of limbs or dice."""
        sheet, state = self.sheet, self.state
        if state.defence is Defence.NONE:
            return None
        actions = 1 if state.defence is Defence.FULL else self._own_actions + 1
        effort = pools.Effort(pools.defence_limbs(sheet), actions)
        pool = pools.action_pool(sheet, pools.ability(sheet, sheet.defence), effort)
        return None if pool.dice < 1 or pools.unusable(sheet, effort.limbs) else pool

    @property
    def out(self) -> bool:
        return not self.sheet.awake or self.state.left is not None

    @property
    def fighting(self) -> bool:
        """D6-11: whoever can only crawl still has turns, but is no threat."""
        return self.sheet.can_fight and self.state.left is None


@dataclass(frozen=True, slots=True)
class Battle(RoundBattle[Fight, Fighter, Switches]):
    fight: Fight
    fighters: Mapping[str, Fighter]
    switches: Switches

    @property
    def decided(self) -> bool:
        """At most one side has anybody who can fight on."""
        left = (fighter for fighter in self.fighters.values() if fighter.fighting)
        return len({fighter.state.side is Side.FOE for fighter in left}) < 2

    def can_act(self, fighter_id: str) -> bool:
        fighter = self.fighters[fighter_id]
        return fighter.sheet.can_act and fighter.state.left is None

    def shown_meanwhile(self, turns: Turns) -> Turns:
        """The GM begins each round openly, so players see its number whoever acts first."""
        return self.fight.shown if self.fight.shown.round == turns.round else Turns(turns.round)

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
assemble = Battle.assemble
