"""A battle: a fight's own state, everybody in it and the campaign's switches, as one value.

Rules take a battle and return a changed one. `BaseBattle` suits any game, and `RoundBattle` adds
an order and turns. A game subclasses one of them and declares the three fields again with its own
types, because pydantic does not carry type arguments down to a subclass.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from rulebook import rounds
from rulebook.copies import changed
from rulebook.events import Refusal
from rulebook.fighters import BaseFighter
from rulebook.rounds import Turns


@dataclass(frozen=True)
class RoundFight:
    """What is stored for a fight in rounds."""

    order: tuple[str, ...] = ()
    turns: Turns = Turns()
    # The last turn that players could see, which they keep seeing while a hidden foe acts.
    shown: Turns = Turns()


Fight = TypeVar("Fight")
InRounds = TypeVar("InRounds", bound=RoundFight)
F = TypeVar("F", bound=BaseFighter[Any, Any])
Switches = TypeVar("Switches")


@dataclass(frozen=True, slots=True)
class BaseBattle(Generic[Fight, F, Switches]):
    fight: Fight
    fighters: Mapping[str, F]
    switches: Switches

    def fighter(self, fighter_id: str) -> F:
        """Refuses the action as stale if that combatant has left."""
        if fighter_id not in self.fighters:
            raise Refusal("stale")
        return self.fighters[fighter_id]

    def having(self, *updated: F) -> Self:
        """With those fighters added, or put in place of the ones with the same ids."""
        fighters = dict(self.fighters)
        for fighter in updated:
            fighters[fighter.id] = fighter
        return type(self)(self.fight, fighters, self.switches)


@dataclass(frozen=True, slots=True)
class RoundBattle(BaseBattle[InRounds, F, Switches]):
    """Its combatants' state has `initiative` and `together`."""

    @classmethod
    def assemble(cls, fight: InRounds, fighters: Iterable[F], switches: Switches) -> Self:
        """Puts stored parts together. Whoever is in the order but no longer there is left out."""
        present = {fighter.id: fighter for fighter in fighters}
        order = [key for key in dict.fromkeys((*fight.order, *present)) if key in present]
        return cls(fight, present, switches).ordered(order).settled()

    @property
    def in_order(self) -> list[F]:
        return [self.fighters[key] for key in self.fight.order]

    @property
    def round(self) -> int:
        return self.fight.turns.round

    @property
    def acting(self) -> F | None:
        return self.fighters.get(self.fight.turns.acting or "")

    def on_turn(self, seen_round: int, seen_acting: str) -> F:
        """Whoever has the turn. Refused as stale unless it is the turn that the page showed."""
        fighter = self.acting
        if not fighter or (self.round, fighter.id) != (seen_round, seen_acting):
            raise Refusal("stale")
        return fighter

    def can_act(self, fighter_id: str) -> bool:
        able: bool = self.fighters[fighter_id].sheet.can_act
        return able

    def ordered(self, order: Iterable[str]) -> Self:
        return type(self)(changed(self.fight, order=tuple(order)), self.fighters, self.switches)

    def at(self, turns: Turns) -> Self:
        """With the turn given to whom `turns` says."""
        acting = self.fighters.get(turns.acting or "")
        unseen = acting and acting.state.hidden
        shown = self.shown_meanwhile(turns) if unseen else Turns(turns.round, turns.acting)
        fight = changed(self.fight, turns=turns, shown=shown)
        return type(self)(fight, self.fighters, self.switches)

    def shown_meanwhile(self, turns: Turns) -> Turns:
        """The turn that players see while a hidden foe has this one."""
        return self.fight.shown

    def passed(self) -> Self:
        """With the next combatant's turn, in a new round if all have had theirs."""
        now = (self.fight.turns, self.fight.order, self.can_act)
        return self.at(rounds.advance(*now) or rounds.next_round(*now))

    def settled(self) -> Self:
        """With the turn moved on if whoever had it has fallen or left."""
        return self.at(rounds.settled(self.fight.turns, self.fight.order, self.can_act))

    def placed(self, fighter: F) -> Self:
        """With the fighter where its initiative puts it, after any equals."""
        order = [key for key in self.fight.order if key != fighter.id]
        order.insert(self.place_after_equals(order, fighter.state.initiative or 0), fighter.id)
        return self.having(fighter).ordered(order)

    def place_after_equals(self, order: list[str], initiative: int) -> int:
        for place, key in enumerate(order):
            other = self.fighters[key].state.initiative
            if other is None or other < initiative:
                return place
        return len(order)
