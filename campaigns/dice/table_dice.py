"""A dice source that stops the action when the next throw belongs to somebody with real dice."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from campaigns.models import Roller, Seat
from campaigns.snapshots import rows_of
from rulebook.dice import Ask, Dice, Faces, Recorder, Throw
from rulebook.events import Refusal

# What makes two throws the same one: their purpose, roller and scene.
ThrowKey = tuple[str, str, str]


def key_of(throw: Ask | Throw) -> ThrowKey:
    return throw.purpose, throw.roller, throw.scene


@dataclass(frozen=True)
class RealDice:
    """What an action that may stop for typed dice is run with."""

    # The dice that it got before it last stopped.
    throws: Sequence[Throw] = ()
    # The seats that have left the rest of this action to the product's dice.
    rolling: Collection[str] = field(default_factory=tuple)
    # Throws that another, waiting action has or asks for, with the name of the one it waits for.
    taken: Mapping[ThrowKey, str] = field(default_factory=dict)


class DiceNeeded(Exception):
    """Stops an action until `seat` has typed in the dice for `ask`."""

    def __init__(self, ask: Ask, seat: Seat, roller: Roller | None) -> None:
        self.ask, self.seat, self.roller = ask, seat, roller
        self.throws: list[Throw] = []
        # Everybody who has rolled so far, by id.
        self.rollers: dict[str, Roller] = {}


class _Asking:
    """The dice source for throws that are not yet made. It rolls them or raises DiceNeeded."""

    def __init__(
        self, seat: Seat, real: RealDice, fresh: Dice, roller: Callable[[str], Roller | None]
    ) -> None:
        self.seat, self.real, self.fresh, self.roller = seat, real, fresh, roller

    @cached_property
    def seats(self) -> dict[UUID, Seat]:
        seats = rows_of(self.seat.campaign, Seat)
        return {seat.id: seat for seat in seats if seat.person_id}

    @cached_property
    def anybody_has_dice(self) -> bool:
        return self.seat.own_dice or bool(rows_of(self.seat.campaign, Seat, own_dice=True))

    def thrower(self, roller: Roller | None, *, unseen: bool) -> Seat | None:
        """A character's player throws for it. The GM throws for foes and players with paper."""
        if unseen:
            return self.seat if self.seat.is_gm else None
        if roller is None:
            return self.seat
        if roller.seat in self.seats:
            return self.seats[roller.seat]
        gms = (seat for seat in self.seats.values() if seat.is_gm)
        return self.seat if self.seat.is_gm else next(gms, None)

    def throw(self, ask: Ask) -> Faces:
        roller = self.roller(ask.roller)
        if roller and key_of(ask) in self.real.taken:
            raise Refusal("dice.awaited", who=self.real.taken[key_of(ask)])
        seat = self.thrower(roller, unseen=ask.unseen) if self.anybody_has_dice else None
        if ask.count and seat and seat.own_dice and str(seat.id) not in self.real.rolling:
            raise DiceNeeded(ask, seat, roller)
        return self.fresh.throw(ask)


def table_dice(
    seat: Seat, real: RealDice, fresh: Dice, roller: Callable[[str], Roller | None]
) -> Recorder:
    """A dice source that replays the throws in `real`, and then rolls or asks for each new one."""
    return Recorder(_Asking(seat, real, fresh, roller), real.throws, lending=False)
