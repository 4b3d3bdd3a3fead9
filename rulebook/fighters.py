"""What a combatant is in every game: a side, a sheet, and its state in the fight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from rulebook.dice import Against, Dice
from rulebook.events import Veil, Who
from rulebook.foes import numbered_names
from rulebook.rounds import Turns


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


@dataclass(frozen=True, slots=True)
class BaseFighter(Generic[Sheet, State]):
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

    def opposes(self, other: "BaseFighter[Sheet, State]") -> bool:
        return (self.state.side is Side.FOE) != (other.state.side is Side.FOE)


F = TypeVar("F", bound=BaseFighter[Any, Any])


def against(dice: Dice, other: BaseFighter[Any, Any], *purposes: str) -> Dice:
    """Tells somebody with real dice whom those throws are against, unless that one is hidden."""
    return dice if other.state.hidden else Against(dice, other.sheet.name, *purposes)


def friends(fighters: Mapping[str, F]) -> list[F]:
    """The party and its allies."""
    return [each for each in fighters.values() if each.state.side is not Side.FOE]


def copies_of_foes(fighters: Mapping[str, F], count: int) -> list[F]:
    """That many of each foe, numbered."""
    return [
        replace(foe, id=f"{foe.id}.{place}", sheet=replace(foe.sheet, name=name))
        for foe in fighters.values()
        if foe.state.side is Side.FOE
        for place, name in enumerate(numbered_names(foe.sheet.name, count, ()))
    ]


def names_in_use(fighters: Iterable[F], *, for_hidden: bool) -> list[str]:
    """For numbering a new foe. Counting hidden ones would leave a gap for players to wonder at."""
    return [each.sheet.name for each in fighters if for_hidden or not each.state.hidden]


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
