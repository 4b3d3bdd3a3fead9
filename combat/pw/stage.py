"""How this game's rules are applied to a stored fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.actions import Work
from combat import models
from combat.stage import OnStage, Stage, joined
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
class InBattle(OnStage[Battle]):
    stage = STAGE

    def settle(self, battle: Battle, work: Work) -> Outcome:
        return initiative.caught_up(battle.settled(), work.dice)
