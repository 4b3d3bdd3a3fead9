"""How this game's rules are applied to a stored fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from combat import models
from combat.roster import Roster, roster_in
from combat.stage import Stage, joined, store
from rulebook.pw import SYSTEM, initiative
from rulebook.pw.battle import Battle, Fighter, Outcome, assemble
from rulebook.pw.character import Character
from rulebook.pw.switches import Switches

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
        battle, more = initiative.caught_up(battle.settled(), work.dice)
        store(roster, battle)
        work.say(*events, *more)

    def actor(self) -> str:
        """The combatant whose own player may do this too."""
        return ""

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        raise NotImplementedError
