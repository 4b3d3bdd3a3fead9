"""How this game's rules are applied to a stored fight."""

from combat.stage import Stage
from rulebook.dice import Dice
from rulebook.sisu import SYSTEM, attacks
from rulebook.sisu.battle import Battle, Fighter, Played, assemble
from rulebook.sisu.character import Character
from rulebook.sisu.switches import Switches


class SisuStage(Stage[Battle, Fighter]):
    def settle(self, battle: Battle, dice: Dice) -> Played:
        """The change may have left nobody to ask about the attack that was waiting."""
        return attacks.advance(battle, dice)


STAGE = SisuStage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of
