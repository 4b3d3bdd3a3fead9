"""Sisu: a box in a grid, and the answer to an attack, which is when its dice are rolled."""

from dataclasses import replace
from random import choice

from django.urls import reverse

from bench.devices import Tap
from bench.tables import Scenario
from campaigns.models import Seat
from campaigns.writing import perform
from combat.models import Fight
from combat.registry import OddsQuestion
from combat.roster import Roster, roster_of
from combat.sisu.attack_actions import Declare, Go
from combat.sisu.beasts import plain_foe
from combat.sisu.row_actions import AddFoes
from combat.sisu.stage import battle_of
from rulebook import sisu
from rulebook.fighters import Side
from rulebook.sisu.battle import Attack
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.habits import usual_strike
from rulebook.sisu.rolls import stake_limit
from rulebook.sisu.switches import Switches
from sheets.models import Character


class Sisu(Scenario):
    system = sisu.SYSTEM

    def tick(self, character: Character, change: int) -> Tap:
        return Tap(reverse("sisu_mark", args=[character.id, 0]), {"change": change})

    def add_foes(self, gm: Seat, roster: Roster, number: int) -> None:
        perform(gm, AddFoes(roster.fight.id, replace(plain_foe(), name="Vakt"), number))

    def attack(self, gm: Seat, roster: Roster) -> Tap:
        fight = roster.fight.id
        while not (battle := battle_of(roster_of(Fight.objects.get(id=fight)))).asked:
            able = [each for each in battle.fighters.values() if each.sheet.can_act]
            attacker = choice([each for each in able if each.state.side is not Side.FOE])
            target = choice([each for each in able if each.state.side is Side.FOE])
            strike = usual_strike(attacker.sheet, battle.switches)
            perform(gm, Declare(fight, Attack(attacker.id, target.id, strike)), confirmed=True)
            perform(gm, Go(fight), confirmed=True)
        return Tap(reverse("sisu_defend", args=[fight, battle.asked.number]), {"nothing": 1})

    def odds_question(self, attacker: Sheet) -> OddsQuestion:
        """The largest stake that the first grid allows."""
        grid = attacker.conditions[0]
        stake = stake_limit(grid, Switches())
        return OddsQuestion(skill=attacker.skills[0].name, stake=stake, condition=grid.name)


SCENARIO = Sisu()
