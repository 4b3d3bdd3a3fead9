"""Loading a D6 fight for a view."""

from combat.d6.stage import STAGE
from combat.stage import OpenedFight
from rulebook.d6.battle import Battle, Fighter


class Opened(OpenedFight[Battle, Fighter]):
    stage = STAGE
