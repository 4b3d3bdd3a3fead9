"""The GM's changes to who is in a fight and in what order."""

from dataclasses import dataclass, field, replace

from campaigns.actions import Work
from combat import row_actions
from combat.roster import Roster
from combat.stage import OnStage
from rulebook import rounds
from rulebook.events import Refusal, event
from rulebook.pw import initiative
from rulebook.pw.battle import Battle, Combatant, Outcome


def sized(foe: Combatant) -> Combatant:
    """PW-30: a creature's size is on its sheet, and counts when it is shot at."""
    creature = foe.sheet and foe.sheet.creature
    return replace(foe, size=creature.size) if creature else foe


@dataclass(frozen=True)
class AddFoes(OnStage[Battle], key="pw.add_foes"):
    foe: Combatant
    count: int = 1

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        return row_actions.add_foes(work, roster, battle, sized(self.foe), self.count)


@dataclass(frozen=True)
class RollInitiative(OnStage[Battle], key="pw.initiative"):
    # The round that was seen, so that two screens do not both start the fight.
    round: int = 0
    modifiers: dict[str, int] = field(default_factory=dict)

    corrected_at = "pw_correct_initiative"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.fight.turns.round != self.round or not battle.fighters:
            raise Refusal("stale")
        return initiative.roll_initiative(battle, work.dice, self.modifiers)


@dataclass(frozen=True)
class StoredRemove(row_actions.Remove, key="pw.remove"):
    """The shared Remove, under the key that older journal entries have."""


@dataclass(frozen=True)
class Reorder(OnStage[Battle], key="pw.reorder"):
    combatant: str
    steps: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        order = rounds.moved(battle.fight.order, fighter.id, self.steps)
        if order == battle.fight.order:
            return battle, []
        return battle.ordered(order), [event("pw.reordered", who=fighter.who, secret=True)]
