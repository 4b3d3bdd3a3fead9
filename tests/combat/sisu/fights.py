"""A Sisu fight, played through its routes."""

from combat.models import running_fights
from combat.roster import roster_of
from combat.sisu.stage import battle_of

# Dwarves on T6 with FV 5: 1 to 5 is a Framgång, and 6 is a Motgång and a fummel.
GUARD = {
    "conditions_0_name": "Fysiskt",
    "conditions_0_columns": 5,
    "conditions_0_rows": "T6 T10 T20",
    "skills_0_name": "Hacka",
    "skills_0_fv": 5,
    "skills_1_name": "Blockera",
    "skills_1_fv": 4,
    "weapons_0_name": "Stridshacka",
    "weapons_0_kind": "piercing",
}


class Brawl:
    def __init__(self, table):
        self.table, self.gm = table, table.gm
        self.gm.tap("start_fight", table.id)
        self.id = running_fights(table.id).get().id

    @property
    def battle(self):
        return battle_of(roster_of(running_fights(self.table.id).get()))

    def __getitem__(self, name):
        return next(each for each in self.battle.fighters.values() if each.sheet.name == name)

    def add(self, name, **fields):
        assert self.gm.tap("sisu_add_foes", self.id, name=name, **GUARD | fields).status_code < 400
        return self

    def declare(self, name, target, dice=3, by=None, **more):
        attacker = self[name]
        sheet = attacker.sheet
        form = {"skill": sheet.skills[0].name, "weapon": sheet.weapons[0].name, "aim": "kropp"}
        form |= {"target": self[target].id, "condition": "Fysiskt", "dice": dice} | more
        return (by or self.gm).tap("sisu_attack", self.id, attacker.id, **form)

    def go(self):
        return self.gm.tap("sisu_go", self.id)

    def defend(self, dice=0, by=None, **more):
        form = {"manoeuvre": "Blockera", "skill": "*", "condition": "Fysiskt", "dice": dice}
        form = form | more if dice else {"nothing": 1}
        return (by or self.gm).tap("sisu_defend", self.id, self.battle.asked.number, **form)

    def strike(self, name, target, dice=3, **more):
        """An undefended attack, from declaration to result."""
        self.declare(name, target, dice, go=1, **more)
        if self.battle.asked:
            self.defend()
        return self.battle.fight.blows[-1]

    def page(self, visitor):
        return visitor.open("fight", self.table.id)
