"""The Stage that builds a Sisu battle from stored rows."""

from combat.stage import Stage
from rulebook.dice import Dice
from rulebook.sisu import SYSTEM, attacks
from rulebook.sisu.battle import Battle, Fighter, Played, assemble
from rulebook.sisu.character import Character
from rulebook.sisu.switches import Switches


class SisuStage(Stage[Battle, Fighter]):
    def settle(self, battle: Battle, dice: Dice) -> Played:
        """Rolls on through the attacks whose targets can no longer be asked for a defence."""
        return attacks.advance(battle, dice)


STAGE = SisuStage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of
