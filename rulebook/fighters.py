"""What a combatant is in every game: a side, a sheet, and its state in the fight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Protocol, Self, TypeVar

from rulebook.copies import changed
from rulebook.dice import Against, Dice
from rulebook.events import Veil, Who
from rulebook.foes import numbered_names
from rulebook.rounds import Turns
from rulebook.schema import Name


class Side(StrEnum):
    PARTY = "party"
    ALLY = "ally"
    FOE = "foe"


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def can_act(self) -> bool: ...


class Sided(Protocol):
    @property
    def side(self) -> Side: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def group(self) -> str: ...


Sheet = TypeVar("Sheet", bound=Named)
State = TypeVar("State", bound=Sided)


@dataclass(frozen=True)
class BaseCombatant:
    """What is stored for somebody in a fight. A game's subclass gives `sheet` its type."""

    side: Side = Side.PARTY
    # A foe's sheet. A player's character keeps its own, which the fight points at.
    sheet: Any = None
    hidden: bool = False
    # The name that foes who were added together share.
    group: Name = ""


@dataclass(frozen=True)
class RoundCombatant(BaseCombatant):
    # Our addition: the group rolls one initiative, and so acts in a row.
    together: bool = False
    initiative: int | None = None


@dataclass(frozen=True, slots=True)
class BaseFighter(Generic[Sheet, State]):
    """A combatant as the rules see it: its stored state with its sheet, wherever that is kept."""

    id: str
    sheet: Sheet
    state: State

    @property
    def player(self) -> bool:
        return self.state.side is Side.PARTY

    @property
    def who(self) -> Who:
        veil = Veil.HIDDEN if self.state.hidden else Veil.OPEN if self.player else Veil.FOE
        return Who(self.sheet.name, self.id, veil)

    @property
    def out(self) -> bool:
        """Whether it is out of the fight, and not only losing a turn."""
        return not self.sheet.can_act

    def with_sheet(self, sheet: Sheet) -> Self:
        return self if sheet is self.sheet else type(self)(self.id, sheet, self.state)

    def with_state(self, **changes: Any) -> Self:
        return type(self)(self.id, self.sheet, changed(self.state, **changes))

    def opposes(self, other: "BaseFighter[Sheet, State]") -> bool:
        return (self.state.side is Side.FOE) != (other.state.side is Side.FOE)


F = TypeVar("F", bound=BaseFighter[Any, Any])


def against(dice: Dice, other: BaseFighter[Any, Any], *purposes: str) -> Dice:
    """Wraps `dice` so that the keypad names `other` for those throws, unless `other` is hidden."""
    return dice if other.state.hidden else Against(dice, other.sheet.name, *purposes)


def friends(fighters: Mapping[str, F]) -> list[F]:
    """The party and its allies."""
    return [fighter for fighter in fighters.values() if fighter.state.side is not Side.FOE]


def copies_of_foes(fighters: Mapping[str, F], count: int) -> list[F]:
    """`count` numbered copies of each foe, for a trial fight against more of them."""
    return [
        replace(foe, id=f"{foe.id}.{place}", sheet=replace(foe.sheet, name=name))
        for foe in fighters.values()
        if foe.state.side is Side.FOE
        for place, name in enumerate(numbered_names(foe.sheet.name, count, ()))
    ]


def names_in_use(fighters: Iterable[F], *, for_hidden: bool) -> list[str]:
    """The names that a new foe is numbered after.

    An open foe skips no hidden one's number, as the gap would give that one away.
    """
    return [other.sheet.name for other in fighters if for_hidden or not other.state.hidden]


def run_of(first: F | None, in_order: Iterable[F], turns: Turns) -> list[F]:
    """The acting foe and those of its group who come straight after it this round."""
    if not first or not first.state.group:
        return []
    run = [first]
    for fighter in in_order:
        if fighter.id != first.id and fighter.id not in turns.done and fighter.sheet.can_act:
            if (fighter.state.group, fighter.state.side) != (first.state.group, first.state.side):
                break
            run.append(fighter)
    return run
