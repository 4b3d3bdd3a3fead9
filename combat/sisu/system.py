"""Sisu, as the shared parts of `combat` see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.registry import BeastForm, Board, BoardRow, FightSystem, OddsQuestion
from combat.roster import Roster
from combat.sisu import beasts, display, odds
from combat.sisu.clock import FightClock
from combat.sisu.forms.foes import FoeForm
from combat.sisu.phrases import PHRASES
from combat.sisu.row_actions import AddFoes
from combat.sisu.stage import battle_of
from combat.stage import conclude, store
from rulebook import sisu
from rulebook.events import event
from rulebook.fighters import Side
from rulebook.sisu.battle import Combatant, Fight
from rulebook.sisu.character import Character as Sheet
from sheets.models import Character
from sheets.sisu.clock import Clock
from sheets.sisu.states import state_of


class Sisu(FightSystem):
    key = sisu.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset({"weapon", "skill", "stake", "condition", "aim", "distance"})
    phrases = PHRASES
    template = "combat/sisu/fight.html"

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return display.fight_context(seat, roster)

    def board(self, roster: Roster) -> Board:
        battle = battle_of(roster)
        asked = battle.asked
        acting = asked.attacker if asked and display.in_sight(battle, asked) else ""
        rows = [
            BoardRow(
                each.sheet.name,
                str(each.state.tokens),
                state_of(each.sheet),
                foe=each.state.side is Side.FOE,
                out=not each.sheet.can_act,
                acting=each.id == acting,
            )
            for each in display.on_the_track(battle, gm=False)
        ]
        return Board(display.phase_of(battle), rows)

    def add_characters(self, work: Work, roster: Roster, characters: Sequence[Character]) -> None:
        for character in characters:
            roster.add(work, Combatant(), character)
        store(roster, battle_of(roster))
        work.say(event("fight.joined", names=", ".join(each.name for each in characters)))

    def call(self, seat: Seat, roster: Roster) -> str:
        battle = battle_of(roster)
        asked = battle.asked
        if asked and roster.controls(seat, asked.target) and display.in_sight(battle, asked):
            return _("You are under attack! Go to the fight")
        return ""

    def unresolved(self, roster: Roster) -> list[str]:
        battle, found = battle_of(roster), []
        hit = [
            battle.fighter(each.struck) for each in battle.fight.blows if each.open and each.struck
        ]
        if names := ", ".join(dict.fromkeys(each.sheet.name for each in hit)):
            found.append(_("Wounds that are not written yet: %(names)s.") % {"names": names})
        if battle.fight.declared or battle.fight.rolling:
            found.append(_("Some attacks are declared, but not rolled."))
        foes = (each.sheet for each in battle.fighters.values() if each.state.side is Side.FOE)
        if standing := [foe.name for foe in foes if foe.can_act]:
            found.append(_("Still standing: %(names)s.") % {"names": ", ".join(standing)})
        return found

    def starters(self) -> Sequence[Sheet]:
        return beasts.starters()

    def describe(self, beast: Sheet) -> str:
        return beasts.describe(beast)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeForm(data, beast or beasts.plain_foe())

    def add_beasts(
        self, work: Work, roster: Roster, beast: Sheet, count: int, hidden: bool
    ) -> None:
        adding = AddFoes(roster.fight.id, beast, count, hidden)
        conclude(work, roster, adding.change(battle_of(roster), work, roster))

    def fresh_combatant(self, combatant: Combatant) -> Combatant:
        sheet = combatant.sheet or Sheet()
        rested = tuple(replace(each, filled=0) for each in sheet.conditions)
        sheet = replace(sheet, conditions=rested, wounds=())
        return Combatant(combatant.side, sheet, combatant.hidden, combatant.group)

    def odds(self, attacker: Sheet, target: Sheet, question: OddsQuestion) -> Mapping[str, Any]:
        return odds.answer(attacker, target, question)


SYSTEM = Sisu()
Clock.running = FightClock()
