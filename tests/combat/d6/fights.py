"""A D6 fight, played through its pages' own requests."""

from campaigns.writing import perform
from combat.d6.row_actions import EditRow
from combat.d6.stage import battle_of
from combat.d6.turn_actions import NextRound
from combat.models import Fight, running_fights
from combat.roster import roster_of
from rulebook.dice import Throw

ROBBER = {"weapon": "Kortsvärd", "attack": "4T", "damage": "3T", "toughness": "2T"}
ROBBER |= {"agility": "3T", "acumen": "3T"}


class Skirmish:
    def __init__(self, table):
        self.table, self.gm = table, table.gm
        self.gm.tap("start_fight", table.id)
        self.id = running_fights(table.id).get().id
        for visitor in (table.gm, table.owner, table.other):
            visitor.open("fight", table.id)

    @property
    def battle(self):
        return battle_of(roster_of(Fight.objects.get(id=self.id)))

    def __getitem__(self, name):
        return next(each for each in self.battle.in_order if each.sheet.name == name)

    @property
    def acting(self):
        return self.battle.acting and self.battle.acting.sheet.name

    @property
    def seen(self):
        battle = self.battle
        return f"{battle.round} {battle.acting.id} {battle.acting.state.used}"

    def add(self, name, **fields):
        assert self.gm.tap("d6_add_foes", self.id, name=name, **ROBBER | fields).status_code == 200
        return self

    def begin(self, *names):
        """Starts the next round in that order. Everybody has 3T of Skarpsinne."""
        dice = []
        for place, name in enumerate(names):
            roller = self[name].id
            dice += [
                Throw("d6.initiative.wild", roller, (3,)),
                Throw("d6.initiative", roller, (6 - place, 6)),
            ]
        perform(self.gm.seat, NextRound(self.id, self.battle.round), earlier=dice)
        return self

    def edit(self, name, /, state=None, **sheet):
        perform(self.gm.seat, EditRow(self.id, self[name].id, state or {}, sheet))

    def attack(self, target, by=None, **fields):
        fields = {"seen": self.seen, "target": self[target].id, "weapon": 0} | fields
        return (by or self.gm).tap("d6_attack", self.id, **fields)

    def skip(self):
        return self.gm.tap("d6_pass", self.id, seen=self.seen)

    def row(self, name, route, /, *args, by=None, **fields):
        return (by or self.gm).tap(route, self.id, self[name].id, *args, **fields)
