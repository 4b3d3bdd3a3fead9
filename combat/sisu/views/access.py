"""Loading a Sisu fight for a view."""

from combat.sisu.stage import STAGE
from combat.stage import OpenedFight
from rulebook.sisu.battle import Battle, Blow, Fighter


class Opened(OpenedFight[Battle, Fighter]):
    stage = STAGE

    def blow(self, number: int) -> Blow | None:
        return next(
            (blow for blow in self.battle.fight.blows if blow.attack.number == number), None
        )
