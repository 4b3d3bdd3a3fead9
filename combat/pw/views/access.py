"""Loading a Parallel Worlds fight for a view."""

from combat.pw.stage import STAGE
from combat.stage import OpenedFight
from rulebook.pw.battle import Battle, Fighter


class Opened(OpenedFight[Battle, Fighter]):
    stage = STAGE

    @property
    def turn(self) -> tuple[int, str | None]:
        return self.battle.fight.turns.round, self.battle.fight.turns.acting
