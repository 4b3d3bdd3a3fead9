"""Adding, removing and editing combatants, which is the same in every game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.actions import Work
from combat.models import Combatant
from combat.roster import Roster
from combat.stage import STAGES, OnStage, joined
from rulebook.events import Event, event
from rulebook.fighters import BaseFighter, names_in_use
from rulebook.foes import free_name, numbered_names
from rulebook.schema import Json, dump, load

Outcome = tuple[Any, list[Event]]


def bring_in(work: Work, battle: Any, rows: Sequence[Combatant]) -> Outcome:
    """Puts rows that were just added to the roster into the battle."""
    stage = STAGES[work.campaign.system]
    newcomers = [stage.fighter_of(row) for row in rows]
    battle, events = stage.join(battle, newcomers, work.dice)
    return battle, [joined(newcomers), *events]


def add_foes(work: Work, roster: Roster, battle: Any, foe: Any, count: int) -> Outcome:
    """Adds numbered copies of a combatant, as one group."""
    sheet = foe.sheet
    if sheet is None:
        raise ValueError("a foe needs a sheet")
    taken = names_in_use(battle.fighters.values(), for_hidden=foe.hidden)
    names = numbered_names(sheet.name, count, taken)
    rows = [
        roster.add(work, replace(foe, group=sheet.name, sheet=replace(sheet, name=name)))
        for name in names
    ]
    battle, events = bring_in(work, battle, rows)
    # Foes in the open are numbered without gaps, so hidden ones give up their numbers.
    for other in list(battle.fighters.values()):
        if other.state.hidden and not foe.hidden and other.sheet.name in names:
            moved = _uniquely_named(other, battle)
            battle = STAGES[work.campaign.system].edit(battle, other, moved)
            events.append(event("fight.renumbered", old=other.who, who=moved.who))
    return battle, events


def _uniquely_named(foe: BaseFighter[Any, Any], battle: Any) -> BaseFighter[Any, Any]:
    taken = [other.sheet.name for other in battle.fighters.values() if other.id != foe.id]
    return foe.with_sheet(replace(foe.sheet, name=free_name(foe.sheet.name, taken)))


def edited(
    work: Work, battle: Any, old: BaseFighter[Any, Any], new: BaseFighter[Any, Any]
) -> Outcome:
    """Puts in a fighter that the GM has changed by hand."""
    if new == old:
        return battle, []
    revealed = old.state.hidden and not new.state.hidden
    new = _uniquely_named(new, battle) if revealed else new
    battle = STAGES[work.campaign.system].edit(battle, old, new)
    if revealed:
        return battle, [event("fight.revealed", who=new.who)]
    return battle, [event("fight.edited", who=new.who, secret=not new.player)]


@dataclass(frozen=True)
class Remove(OnStage[Any], key="fight.remove"):
    combatant: str

    def change(self, battle: Any, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        battle, events = STAGES[work.campaign.system].leave(battle, fighter, work.dice)
        return battle, [event("fight.left", who=fighter.who), *events]


@dataclass(frozen=True)
class EditRow(OnStage[Any], key="fight.edit_row"):
    """Writes some top-level keys of the combatant and of its sheet."""

    combatant: str
    state: Json
    sheet: Json

    def change(self, battle: Any, work: Work, roster: Roster) -> Outcome:
        old = battle.fighter(self.combatant)
        state = load(type(old.state), dump(old.state) | self.state)
        return edited(work, battle, old, replace(old, sheet=self.new_sheet(old.sheet), state=state))

    def new_sheet(self, old: Any) -> Any:
        return load(type(old), dump(old) | self.sheet)
