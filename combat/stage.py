"""Between the stored rows of a fight and a game's own Battle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import as_gm
from campaigns.actions import Action, Work
from combat.models import Combatant
from combat.roster import Roster, fight_for, roster_in, roster_of
from rulebook.events import Event, event
from rulebook.fighters import BaseFighter


class Assembled(Protocol):
    @property
    def fight(self) -> object: ...
    @property
    def fighters(self) -> Mapping[str, Any]: ...


B = TypeVar("B", bound=Assembled)
F = TypeVar("F", bound=BaseFighter[Any, Any])


@dataclass(frozen=True)
class Stage(Generic[B, F]):
    system: str
    fighter: type[F]
    sheet: type
    switches: type
    assemble: Callable[[Any, Iterable[F], Any], B]

    def fighter_of(self, row: Combatant) -> F:
        state = row.value
        sheet = row.character.value if row.character else state.sheet or self.sheet()
        return self.fighter(str(row.id), sheet, state)

    def battle_of(self, roster: Roster) -> B:
        fighters = map(self.fighter_of, roster.combatants.values())
        return self.assemble(
            roster.fight.value, fighters, roster.fight.campaign.rules(self.switches)
        )


def joined(newcomers: Sequence[BaseFighter[Any, Any]]) -> Event:
    names = ", ".join(each.sheet.name for each in newcomers)
    return event("fight.joined", names=names, secret=any(each.state.hidden for each in newcomers))


def store(roster: Roster, battle: Assembled) -> None:
    """A player's sheet goes to the character, and a foe's into its combatant."""
    roster.fight.write(battle.fight)
    for key, row in roster.combatants.items():
        fighter = battle.fighters.get(key)
        if fighter is None:
            row.deleted = True
        elif row.character:
            row.character.write(fighter.sheet)
            row.write(fighter.state)
        elif fighter.sheet is fighter.state.sheet:
            row.write(fighter.state)
        else:
            row.write(replace(fighter.state, sheet=fighter.sheet))


def conclude(work: Work, roster: Roster, outcome: tuple[Assembled, Sequence[Event]]) -> None:
    """Stores what a rule has made of the fight, and says what happened."""
    battle, events = outcome
    store(roster, battle)
    work.say(*events)


@dataclass(frozen=True)
class OnStage(Action, Generic[B]):
    """An action that applies one rule to a fight. It is the GM's unless `actor` says otherwise."""

    fight: UUID

    stage: ClassVar[Stage[Any, Any]]

    def apply(self, work: Work) -> None:
        roster = roster_in(work, self.fight)
        battle = self.stage.battle_of(roster)
        if not (work.seat.is_gm or roster.controls(work.seat, self.actor(battle))):
            raise Http404
        battle, events = self.change(battle, work, roster)
        battle, more = self.settle(battle, work)
        conclude(work, roster, (battle, [*events, *more]))

    def actor(self, battle: B) -> str:
        """The combatant whose own player may do this too."""
        return ""

    def change(self, battle: B, work: Work, roster: Roster) -> tuple[B, list[Event]]:
        raise NotImplementedError

    def settle(self, battle: B, work: Work) -> tuple[B, list[Event]]:
        """What the game lets follow by itself from any change."""
        raise NotImplementedError


class OpenedFight(Generic[B, F]):
    """A fight as a view has it. Whoever has no right to it gets a 404."""

    stage: Stage[B, F]

    def __init__(self, request: HttpRequest, fight_id: UUID, *, gm: bool = False) -> None:
        self.seat, self.fight = fight_for(request, fight_id, self.stage.system)
        if gm:
            as_gm(self.seat)

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.fight)

    @cached_property
    def battle(self) -> B:
        return self.stage.battle_of(self.roster)

    def controlled(self, combatant_id: object) -> F:
        fighter: F | None = self.battle.fighters.get(str(combatant_id))
        if fighter is None or not self.roster.controls(self.seat, fighter.id):
            raise Http404
        return fighter
