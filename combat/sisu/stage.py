"""How this game's rules are applied to a stored fight."""

from dataclasses import dataclass

from campaigns.actions import Work
from combat.stage import OnStage, Stage
from rulebook.sisu import SYSTEM, attacks
from rulebook.sisu.battle import Battle, Fighter, Played, assemble
from rulebook.sisu.character import Character
from rulebook.sisu.switches import Switches

STAGE = Stage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of


@dataclass(frozen=True)
class InBattle(OnStage[Battle]):
    stage = STAGE

    def settle(self, battle: Battle, work: Work) -> Played:
        """The change may have left nobody to ask about the attack that was waiting."""
        return attacks.advance(battle, work.dice)
