"""The Stage that builds a Parallel Worlds battle from stored rows."""

from collections.abc import Sequence

from combat.stage import Stage
from rulebook.dice import Dice
from rulebook.pw import SYSTEM, initiative
from rulebook.pw.battle import Battle, Fighter, Outcome, assemble
from rulebook.pw.character import Character
from rulebook.pw.switches import Switches


class PwStage(Stage[Battle, Fighter]):
    def join(self, battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
        return initiative.join(battle, newcomers, dice)

    def leave(self, battle: Battle, leaving: Fighter, dice: Dice) -> Outcome:
        return initiative.leave(battle, leaving, dice)

    def settle(self, battle: Battle, dice: Dice) -> Outcome:
        return initiative.caught_up(battle.settled(), dice)


STAGE = PwStage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of
