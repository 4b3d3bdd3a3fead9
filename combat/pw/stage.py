"""The Stage that builds a Parallel Worlds battle from stored rows."""

from collections.abc import Sequence

from combat.roster import Roster
from combat.stage import Stage
from rulebook.dice import Dice
from rulebook.pw import SYSTEM, initiative, vehicles
from rulebook.pw.battle import Battle, Fighter, Outcome, assemble
from rulebook.pw.character import Character
from rulebook.pw.switches import Switches


class PwStage(Stage[Battle, Fighter]):
    def built_from(self, roster: Roster) -> Battle:
        return vehicles.read_from_sheets(super().built_from(roster))

    def join(self, battle: Battle, newcomers: Sequence[Fighter], dice: Dice) -> Outcome:
        return initiative.join(battle, newcomers, dice)

    def leave(self, battle: Battle, leaving: Fighter, dice: Dice) -> Outcome:
        return initiative.leave(battle, leaving, dice)

    def settle(self, battle: Battle, dice: Dice) -> Outcome:
        battle, events = initiative.caught_up(battle.settled(), dice)
        return vehicles.written_to_sheets(battle), events


STAGE = PwStage(SYSTEM, Fighter, Character, Switches, assemble)
battle_of = STAGE.battle_of
