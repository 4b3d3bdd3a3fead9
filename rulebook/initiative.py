"""Ranking combatants by initiative, for the games that have rounds."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Generic, TypeVar

from rulebook.dice import About, Dice, Unseen
from rulebook.events import Event, Roll, event
from rulebook.fighters import BaseFighter

F = TypeVar("F", bound=BaseFighter[Any, Any])


@dataclass(frozen=True, slots=True)
class Ranking(Generic[F]):
    """A game's initiative roll, and the kinds of event that tell of a first roll and a repeat."""

    roll: Callable[[F, Dice], Roll]
    dice: Dice
    first: str
    again: str
    # The GM's corrections, by the id of the one who rolls.
    modifiers: Mapping[str, int] = field(default_factory=dict)

    def rank(self, fighters: Iterable[F]) -> tuple[list[F], list[Event]]:
        """Highest first, each with its initiative. A group that acts together rolls once."""
        units: dict[object, list[F]] = {}
        for fighter in fighters:
            state = fighter.state
            key = (state.group, state.side, state.hidden) if state.together else fighter.id
            units.setdefault(key, []).append(fighter)
        return self._rank(list(units.values()), again=False)

    def break_tie(self, *tied: F) -> tuple[list[F], list[Event]]:
        return self._rank([[fighter] for fighter in tied], again=True)

    def _roll(self, fighter: F, *, secret: bool) -> Roll:
        dice = About(Unseen(self.dice) if secret else self.dice, fighter.id)
        return self.roll(fighter, dice).plus(self.modifiers.get(fighter.id, 0))

    def _rank(self, units: list[list[F]], *, again: bool) -> tuple[list[F], list[Event]]:
        """A unit is those who share a roll. Ties roll again, and keep their first figure."""
        # To see who rolls again would tell the players where in the order a hidden foe is.
        secret = again and any(unit[0].state.hidden for unit in units)
        rolls = [(self._roll(unit[0], secret=secret), unit) for unit in units]
        kind = self.again if again else self.first
        events = [event(kind, made, who=unit[0].who, secret=secret) for made, unit in rolls]
        ranked: list[F] = []
        rolls.sort(key=lambda pair: -pair[0].total)
        for total, pairs in groupby(rolls, key=lambda pair: pair[0].total):
            tied = list(pairs)
            fighters = [fighter for _, unit in tied for fighter in unit]
            # With no dice to roll, a tie would never be broken.
            if len(tied) > 1 and any(made.faces for made, _ in tied):
                fighters, more = self._rank([unit for _, unit in tied], again=True)
                events += more
            ranked += [fighter.with_state(initiative=total) for fighter in fighters]
        return ranked, events
