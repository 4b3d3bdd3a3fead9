"""Parallel Worlds: a KP box, and a melee attack."""

from django.urls import reverse

from bench.devices import Tap
from bench.tables import Scenario
from campaigns.models import Seat
from campaigns.writing import perform
from combat.pw.order_actions import AddFoes, RollInitiative
from combat.pw.stage import battle_of
from combat.roster import Roster
from rulebook import pw
from rulebook.pw.battle import Combatant
from rulebook.schema import load
from sheets.models import Character

_GUARD = {
    "name": "Vakt",
    "attributes": {"fysik": 3, "intelligens": 2, "motorik": 3, "narvaro": 3},
    "kp": {"max": 10},
    "weapons": ["Spjut"],
    "armour": ["Hårt läder"],
}


class ParallelWorlds(Scenario):
    system = pw.SYSTEM

    def tick(self, character: Character, change: int) -> Tap:
        return Tap(reverse("pw_mark_kp", args=[character.id]), {"change": change})

    def add_foes(self, gm: Seat, roster: Roster, number: int) -> None:
        guard = load(Combatant, {"side": "foe", "sheet": _GUARD})
        perform(gm, AddFoes(roster.fight.id, guard, number))
        perform(gm, RollInitiative(roster.fight.id))

    def attack(self, gm: Seat, roster: Roster) -> Tap:
        battle = battle_of(roster)
        attacker, turns = battle.acting, battle.fight.turns
        assert attacker
        foes = [each for each in battle.in_order if attacker.opposes(each) and each.sheet.can_act]
        target = max(foes, key=lambda each: each.sheet.kp.left)
        fields = {"round": turns.round, "acting": attacker.id, "target": target.id}
        return Tap(reverse("pw_attack", args=[roster.fight.id]), fields | {"confirmed": 1})


SCENARIO = ParallelWorlds()
