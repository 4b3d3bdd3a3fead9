"""The Stage that builds a D6 Fantasy battle from stored rows."""

from collections.abc import Sequence

from combat.stage import Stage
from rulebook.d6 import SYSTEM, initiative
from rulebook.d6.battle import Battle, Fighter, Outcome, assemble
from rulebook.d6.character import Character
from rulebook.d6.switches import Switches
from rulebook.dice import Dice


class D6Stage(Stage[Battle, Fighter]):
    def join(self, battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
        return initiative.join(battle, newcomers, dice)


STAGE = D6Stage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of
