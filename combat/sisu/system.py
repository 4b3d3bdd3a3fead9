"""Sisu's FightSystem, through which shared code reaches its fights."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign, Seat
from combat.forms import BeastForm, FightForm
from combat.registry import Board, FightSystem
from combat.roster import Roster
from combat.sisu import beasts, display, odds
from combat.sisu.clock import FightClock
from combat.sisu.flags import FLAGS
from combat.sisu.forms.foes import AddFoesForm, FoeForm, RowForm
from combat.sisu.phrases import PHRASES
from combat.sisu.stage import battle_of
from rulebook import sisu
from rulebook.sisu.battle import Battle, Combatant, Fight, Fighter
from rulebook.sisu.character import Character as Sheet
from sheets.sisu.clock import Clock


class Sisu(FightSystem):
    key = sisu.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset(FLAGS)
    phrases = PHRASES
    template = "combat/sisu/fight.html"
    row_template = "combat/sisu/row.html"
    panel_template = "combat/sisu/panel.html"

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return display.fight_context(seat, roster)

    def board(self, roster: Roster) -> Board:
        battle = battle_of(roster)
        acting = display.attacker_in_sight(battle, gm=False)
        fighters = display.on_the_track(battle, gm=False)
        rows = [self.board_row(fighter, fighter.state.tokens, acting) for fighter in fighters]
        free = [fighter.id for fighter in fighters if not (fighter.out or fighter.state.tokens)]
        return Board(display.phase_of(battle), rows, free=free)

    def add_foes_form(self, data: Any, campaign: Campaign) -> FightForm:
        return AddFoesForm(data, beasts.plain_foe())

    def row_form(
        self, data: Any, campaign: Campaign, battle: Battle, fighter: Fighter
    ) -> FightForm:
        return RowForm(data, fighter)

    def call(self, seat: Seat, roster: Roster) -> str:
        battle = battle_of(roster)
        asked = battle.asked
        if asked and roster.controls(seat, asked.target) and display.in_sight(battle, asked):
            return _("You are under attack! Go to the fight")
        return ""

    def pending(self, battle: Battle) -> Iterator[str]:
        hit = (
            battle.fighter(blow.struck) for blow in battle.fight.blows if blow.open and blow.struck
        )
        if names := ", ".join(dict.fromkeys(fighter.sheet.name for fighter in hit)):
            yield _("Wounds that are not written yet: %(names)s.") % {"names": names}
        if battle.fight.declared or battle.fight.rolling:
            yield _("Some attacks are declared, but not rolled.")

    def starters(self) -> Sequence[Sheet]:
        return beasts.starters()

    def describe(self, beast: Sheet) -> str:
        return beasts.describe(beast)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeForm(data, beast or beasts.plain_foe())

    def unhurt(self, sheet: Sheet) -> Sheet:
        rested = tuple(replace(condition, filled=0) for condition in sheet.conditions)
        return replace(sheet, conditions=rested, wounds=())

    def odds(self, attacker: Sheet, target: Sheet, question: Namespace) -> Mapping[str, Any]:
        return odds.answer(attacker, target, question)


SYSTEM = Sisu()
Clock.running = FightClock()
