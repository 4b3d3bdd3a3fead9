"""How this game's rules are applied to a stored fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from combat import models
from combat.roster import Roster, roster_in
from combat.stage import Stage, joined, store
from rulebook.d6 import SYSTEM, initiative
from rulebook.d6.battle import Battle, Fighter, Outcome, assemble
from rulebook.d6.character import Character
from rulebook.d6.switches import Switches

STAGE = Stage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of


def bring_in(work: Work, battle: Battle, rows: Sequence[models.Combatant]) -> Outcome:
    newcomers = [STAGE.fighter_of(row) for row in rows]
    battle, events = initiative.join(battle, newcomers, work.dice)
    return battle, [joined(newcomers), *events]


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
