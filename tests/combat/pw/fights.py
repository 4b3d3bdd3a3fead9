"""A Parallel Worlds fight, run through its routes."""

from campaigns.writing import perform
from combat.models import running_fights
from combat.pw.order_actions import RollInitiative
from combat.pw.stage import battle_of
from combat.roster import roster_of
from rulebook.dice import Throw


class Melee:
    def __init__(self, table):
        self.table, self.gm = table, table.gm
        self.gm.tap("start_fight", table.id)
        self.id = running_fights(table.id).get().id

    @property
    def battle(self):
        return battle_of(roster_of(running_fights(self.table.id).get()))

    def __getitem__(self, name):
        return next(each for each in self.battle.in_order if each.sheet.name == name)

    @property
    def order(self):
        return [each.sheet.name for each in self.battle.in_order]

    @property
    def turn(self):
        battle = self.battle
        return battle.fight.turns.round, battle.acting.sheet.name

    @property
    def seen(self):
        turns = self.battle.fight.turns
        return {"round": turns.round, "acting": turns.acting}

    def add(self, name, **fields):
        assert self.gm.tap("pw_add_foes", self.id, name=name, **fields).status_code == 200

    def begin(self, *names):
        """Starts round 1 in this order. Figures ten apart stand in for the dice, so none tie."""
        dice = [
            Throw("pw.initiative", self[name].id, (80 - 10 * place,))
            for place, name in enumerate(names)
        ]
        perform(self.gm.seat, RollInitiative(self.id), earlier=dice)
        assert self.order == list(names)
        return self

    def attack(self, target, visitor=None, **fields):
        fields = self.seen | {"target": self[target].id} | fields
        return (visitor or self.gm).tap("pw_attack", self.id, **fields)

    def wait(self, visitor=None, **fields):
        return (visitor or self.gm).tap("pw_pass", self.id, **self.seen | fields)

    def row(self, name, route="pw_row", visitor=None, /, **fields):
        return (visitor or self.gm).tap(route, self.id, self[name].id, **fields)
