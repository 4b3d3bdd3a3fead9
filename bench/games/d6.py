"""D6: a character point, as it has neither KP nor grids to tick, and an attack."""

from random import choice

from django.urls import reverse

from bench.devices import Tap
from bench.tables import Scenario
from campaigns.models import Seat
from campaigns.writing import perform
from combat.d6.row_actions import AddFoes
from combat.d6.stage import battle_of
from combat.d6.turn_actions import NextRound
from combat.models import Fight
from combat.roster import Roster, roster_of
from rulebook import d6
from rulebook.d6 import tables
from rulebook.d6.battle import Combatant
from rulebook.fighters import Side
from sheets.models import Character


class D6(Scenario):
    system = d6.SYSTEM

    def tick(self, character: Character, change: int) -> Tap:
        return Tap(reverse("d6_award", args=[character.id]), {"points": change})

    def add_foes(self, gm: Seat, roster: Roster, number: int) -> None:
        goblin = next(each for each in tables.bestiary("sv") if each.name == "Vätte")
        perform(gm, AddFoes(roster.fight.id, Combatant(Side.FOE, goblin), number))
        perform(gm, NextRound(roster.fight.id))

    def attack(self, gm: Seat, roster: Roster) -> Tap:
        fight, battle = roster.fight.id, battle_of(roster)
        while not (attacker := battle.acting):
            perform(gm, NextRound(fight, battle.round), confirmed=True)
            battle = battle_of(roster_of(Fight.objects.get(id=fight)))
        foes = [each for each in battle.in_order if each.state.side is not attacker.state.side]
        target = choice([each for each in foes if each.sheet.can_act])
        seen = f"{battle.round} {attacker.id} {attacker.state.used}"
        fields = {"seen": seen, "target": target.id, "weapon": 0, "confirmed": 1}
        return Tap(reverse("d6_attack", args=[fight]), fields)


SCENARIO = D6()
