"""Between the stored rows of a fight and the rulebook's Battle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from combat import models
from combat.roster import Roster, roster_in
from rulebook.d6 import initiative
from rulebook.d6.battle import Battle, Combatant, Fight, Fighter, Outcome, assemble
from rulebook.d6.character import Character
from rulebook.d6.switches import Switches
from rulebook.events import event


def fighter_of(row: models.Combatant) -> Fighter:
    state = row.read(Combatant)
    sheet = row.character.read(Character) if row.character else state.sheet or Character()
    return Fighter(str(row.id), sheet, state)


def battle_of(roster: Roster) -> Battle:
    fighters = map(fighter_of, roster.combatants.values())
    return assemble(roster.fight.read(Fight), fighters, roster.fight.campaign.rules(Switches))


def store(roster: Roster, battle: Battle) -> None:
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


def bring_in(work: Work, battle: Battle, rows: Sequence[models.Combatant]) -> Outcome:
    newcomers = [fighter_of(row) for row in rows]
    names = ", ".join(fighter.sheet.name for fighter in newcomers)
    joined = event("fight.joined", names=names, secret=any(each.state.hidden for each in newcomers))
    battle, events = initiative.join(battle, newcomers, work.dice)
    return battle, [joined, *events]


@dataclass(frozen=True)
class InBattle(Action):
    """An action that applies one rule to a fight. It is the GM's unless `actor` says otherwise."""

    fight: UUID

    def apply(self, work: Work) -> None:
        roster = roster_in(work, self.fight)
        if not roster.controls(work.seat, self.actor()):
            raise Http404
        battle, events = self.change(battle_of(roster), work, roster)
        store(roster, battle.settled())
        work.say(*events)

    def actor(self) -> str:
        """The combatant whose own player may do this too."""
        return ""

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        raise NotImplementedError
