"""The GM's changes to who is in a fight and in what order."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from combat.pw.stage import InBattle, bring_in
from combat.roster import Roster
from rulebook import rounds
from rulebook.events import Refusal, event
from rulebook.fighters import names_in_use
from rulebook.pw import foes, initiative
from rulebook.pw.battle import Battle, Combatant, Outcome


@dataclass(frozen=True)
class AddFoes(InBattle, key="pw.add_foes"):
    foe: Combatant
    count: int = 1

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if self.foe.sheet is None:
            raise ValueError("a foe needs a sheet")
        taken = names_in_use(battle.in_order, for_hidden=self.foe.hidden)
        sheets = foes.numbered(self.foe.sheet, self.count, taken)
        creature = self.foe.sheet.creature
        size = creature.size if creature else self.foe.size
        foe = replace(self.foe, group=self.foe.sheet.name, size=size)
        return bring_in(work, battle, [roster.add(work, replace(foe, sheet=s)) for s in sheets])


@dataclass(frozen=True)
class RollInitiative(InBattle, key="pw.initiative"):
    # The round that was seen, so that two screens do not both start the fight.
    round: int = 0

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.fight.turns.round != self.round or not battle.fighters:
            raise Refusal("stale")
        return initiative.roll_initiative(battle, work.dice)


@dataclass(frozen=True)
class Remove(InBattle, key="pw.remove"):
    combatant: str

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        battle, events = initiative.leave(battle, fighter, work.dice)
        return battle, [event("fight.left", who=fighter.who), *events]


@dataclass(frozen=True)
class Reorder(InBattle, key="pw.reorder"):
    combatant: str
    steps: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        order = rounds.moved(battle.fight.order, fighter.id, self.steps)
        if order == battle.fight.order:
            return battle, []
        return battle.ordered(order), [event("pw.reordered", who=fighter.who, secret=True)]
