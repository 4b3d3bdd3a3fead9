"""How this game's rules are applied to a stored fight."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404

from campaigns.actions import Action, Work
from combat.roster import Roster, roster_in
from combat.stage import Stage, store
from rulebook.sisu import SYSTEM, attacks
from rulebook.sisu.battle import Battle, Fighter, Played, assemble
from rulebook.sisu.character import Character
from rulebook.sisu.switches import Switches

STAGE = Stage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of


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
