"""Lykta's fights. The order, the bestiary, the table screen and the GM's edits are the defaults."""

from dataclasses import replace

from rulebook.lykta.battle import Battle, Combatant, Fighter
from rulebook.lykta.character import Character, Switches, Weapon

from combat.registry import FightSystem
from combat.stage import Stage
from rulebook import lykta
from rulebook.battles import RoundFight

STAGE = Stage(lykta.SYSTEM, Fighter, Character, Switches, Battle.assemble)
PHRASES = {
    "roll.lykta.initiative": "initiative",
    "roll.lykta.attack": "attack",
    "lykta.initiative": "Initiative for %(who)s:",
    "lykta.hit": "%(who)s hits %(target)s.",
    "lykta.miss": "%(who)s misses %(target)s.",
}


class Lykta(FightSystem):
    key = lykta.SYSTEM
    fight = RoundFight
    combatant = Combatant
    beast = Character
    template = "combat/lykta/fight.html"
    phrases = PHRASES

    def starters(self) -> list[Character]:
        return [Character("Rat", might=1, wits=2, weapons=(Weapon("Teeth", 2),))]

    def unhurt(self, sheet: Character) -> Character:
        return replace(sheet, wounds=0)


SYSTEM = Lykta()
