"""Between the stored rows of a fight and the rulebook's Battle."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from combat import models
from combat.roster import Roster, roster_in
from rulebook.sisu import attacks
from rulebook.sisu.battle import Battle, Combatant, Fight, Fighter, Played, assemble
from rulebook.sisu.character import Character
from rulebook.sisu.switches import Switches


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
        else:
            row.write(replace(fighter.state, sheet=fighter.sheet))


@dataclass(frozen=True)
class InBattle(Action):
    """An action that applies one rule to a fight. It is the GM's unless `actor` says otherwise."""

    fight: UUID

    def apply(self, work: Work) -> None:
        roster = roster_in(work, self.fight)
        battle = battle_of(roster)
        if not (work.seat.is_gm or roster.controls(work.seat, self.actor(battle))):
            raise Http404
        battle, events = self.change(battle, work, roster)
        # The change may have left nobody to ask about the attack that was waiting.
        battle, more = attacks.advance(battle, work.dice)
        store(roster, battle)
        work.say(*events, *more)

    def actor(self, battle: Battle) -> str:
        """The combatant whose own player may do this too."""
        return ""

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        raise NotImplementedError
