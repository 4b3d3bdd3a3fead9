"""The link between a fight's database rows and the `Battle` that a game's rules work on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import as_gm
from campaigns.actions import Action, Work
from combat.models import Combatant
from combat.roster import Roster, fight_for, roster_in, roster_to_show
from rulebook.battles import RoundBattle
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, event
from rulebook.fighters import BaseFighter


class Assembled(Protocol):
    """What shared code needs of a game's Battle."""

    @property
    def switches(self) -> object: ...

    @property
    def fight(self) -> object: ...
    @property
    def fighters(self) -> Mapping[str, Any]: ...


B = TypeVar("B", bound=Assembled)
F = TypeVar("F", bound=BaseFighter[Any, Any])


@dataclass(frozen=True)
class Stage(Generic[B, F]):
    """Builds a game's battle from stored rows, and lets combatants come, go and change in it.

    Each game makes one. It subclasses this if its rules have more to say than the defaults.
    """

    system: str
    fighter: type[F]
    sheet: type
    switches: type
    assemble: Callable[[Any, Iterable[F], Any], B]

    def __post_init__(self) -> None:
        STAGES[self.system] = self

    def fighter_of(self, row: Combatant) -> F:
        state = row.value
        sheet = row.character.value if row.character else state.sheet or self.sheet()
        return self.fighter(str(row.id), sheet, state)

    def battle_of(self, roster: Roster) -> B:
        battle: B = roster.battle or self.built_from(roster)
        if roster.shared:
            roster.battle = battle
        return battle

    def built_from(self, roster: Roster) -> B:
        fighters = map(self.fighter_of, roster.combatants.values())
        return self.assemble(
            roster.fight.value, fighters, roster.fight.campaign.rules(self.switches)
        )

    def join(self, battle: B, newcomers: Sequence[F], dice: Dice) -> tuple[B, list[Event]]:
        """Adds fighters, who go last in the order."""
        return self._with_only(battle, [*battle.fighters.values(), *newcomers]), []

    def leave(self, battle: B, leaving: F, dice: Dice) -> tuple[B, list[Event]]:
        others = [other for other in battle.fighters.values() if other.id != leaving.id]
        return self._with_only(battle, others), []

    def edit(self, battle: B, old: F, new: F) -> B:
        """In a game with rounds, a new initiative moves the fighter in the order."""
        if isinstance(battle, RoundBattle) and new.state.initiative != old.state.initiative:
            return battle.placed(new)
        return self._with_only(battle, {**battle.fighters, new.id: new}.values())

    def settle(self, battle: B, dice: Dice) -> tuple[B, list[Event]]:
        """What follows by itself from any action, such as the turn leaving somebody who fell."""
        return self._with_only(battle, battle.fighters.values()), []

    def _with_only(self, battle: B, fighters: Iterable[F]) -> B:
        return self.assemble(battle.fight, fighters, battle.switches)


STAGES: dict[str, Stage[Any, Any]] = {}


def joined(newcomers: Sequence[BaseFighter[Any, Any]]) -> Event:
    names = ", ".join(fighter.sheet.name for fighter in newcomers)
    hidden = any(fighter.state.hidden for fighter in newcomers)
    return event("fight.joined", names=names, secret=hidden)


def refuse_hidden(battle: Assembled, work: Work, *named: str) -> None:
    """A player who names a hidden foe gets the same answer as for one who has left."""
    for key in named:
        fighter = battle.fighters.get(key)
        if not work.seat.is_gm and (fighter is None or fighter.state.hidden):
            raise Refusal("stale")


def store(roster: Roster, battle: Assembled) -> None:
    """Writes a battle to its rows. A player's sheet goes to the character, not the combatant."""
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
    """An action that applies one rule to a fight: a subclass adds its fields and `change`.

    Only the GM may do it, unless `actor` names a combatant.
    """

    fight: UUID

    def apply(self, work: Work) -> None:
        roster = roster_in(work, self.fight)
        battle = STAGES[roster.fight.system].battle_of(roster)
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
        return STAGES[work.campaign.system].settle(battle, work.dice)


class OpenedFight(Generic[B, F]):
    """Loads a fight for a view, or raises 404. A subclass names its game's `stage`."""

    stage: Stage[B, F]

    def __init__(
        self, request: HttpRequest, fight_id: UUID, *, gm: bool = False, system: str = ""
    ) -> None:
        if system:
            self.stage = STAGES[system]
        self.seat, self.fight = fight_for(request, fight_id, self.stage.system)
        if gm:
            as_gm(self.seat)

    @cached_property
    def roster(self) -> Roster:
        return roster_to_show(self.fight)

    @cached_property
    def battle(self) -> B:
        return self.stage.battle_of(self.roster)

    def controlled(self, combatant_id: object) -> F:
        fighter: F | None = self.battle.fighters.get(str(combatant_id))
        if fighter is None or not self.roster.controls(self.seat, fighter.id):
            raise Http404
        return fighter
