"""D6 Fantasy, as the shared parts of `combat` see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.d6 import questions
from combat.d6.display import fight_context
from combat.d6.forms.foes import FoeForm
from combat.d6.phrases import PHRASES
from combat.d6.row_actions import AddFoes
from combat.d6.stage import battle_of, bring_in
from combat.registry import BeastForm, Board, BoardRow, FightSystem, OddsQuestion
from combat.roster import Roster
from combat.stage import conclude
from rulebook import d6
from rulebook.d6 import countdowns, initiative, tables
from rulebook.d6.battle import Combatant, Fight
from rulebook.d6.character import Character as Sheet
from rulebook.fighters import Side
from sheets.d6 import states
from sheets.d6.display import SheetView
from sheets.models import Character


class D6Fantasy(FightSystem):
    key = d6.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset({"weapon", "part"})
    phrases = PHRASES
    template = "combat/d6/fight.html"

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return fight_context(seat, roster)

    def add_characters(self, work: Work, roster: Roster, characters: Sequence[Character]) -> None:
        battle = battle_of(roster)
        rows = [roster.add(work, Combatant(), character) for character in characters]
        conclude(work, roster, bring_in(work, battle, rows))

    def call(self, seat: Seat, roster: Roster) -> str:
        battle = battle_of(roster)
        mine = [each for each in battle.in_order if roster.controls(seat, each.id)]
        if battle.acting in mine:
            return _("Your turn! Go to the fight")
        if battle.round and not battle.acting and any(map(initiative.due, mine)):
            return _("The round is over, and you have a roll to make")
        return ""

    def unresolved(self, roster: Roster) -> list[str]:
        fighters, found = battle_of(roster).in_order, []
        for sheet in (each.sheet for each in fighters if each.player):
            running = [states.countdown_text(sheet, each) for each in countdowns.countdowns(sheet)]
            running += [states.state_of(sheet).word] if sheet.condition.doomed else []
            found += [f"{sheet.name}: {text}." for text in running]
        foes = (each.sheet for each in fighters if each.state.side is Side.FOE)
        if standing := [foe.name for foe in foes if foe.awake]:
            found.append(_("Still standing: %(names)s.") % {"names": ", ".join(standing)})
        return found

    def ending(self, work: Work, roster: Roster) -> None:
        for row in roster.combatants.values():
            if row.character:
                row.character.write(countdowns.breath_caught(row.character.read(Sheet)))

    def board(self, roster: Roster) -> Board:
        battle = battle_of(roster)
        seen = battle.fight.shown
        rows = [
            BoardRow(
                each.sheet.name,
                "" if each.state.initiative is None else str(each.state.initiative),
                states.state_of(each.sheet),
                foe=each.state.side is Side.FOE,
                out=not each.sheet.awake,
                acting=each.id == seen.acting,
            )
            for each in battle.in_order
            if not each.state.hidden
        ]
        heading = _("Round %(round)s") % {"round": seen.round} if seen.round else _("Fight")
        return Board(heading, rows, seen.round)

    def starters(self) -> Sequence[Sheet]:
        return tables.bestiary(get_language())

    def describe(self, beast: Sheet) -> str:
        view = SheetView(beast)
        damage = _("damage")
        weapons = (f"{e.attack.name} {e.attack.code} ({damage} {e.damage})" for e in view.weapons)
        armour = (f"{name} {code}" for name, code, _covers in view.armour)
        said = (*weapons, f"Tålighet {beast.own_toughness}", *armour, beast.description)
        return " · ".join(each for each in said if each)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeForm(data, beast)

    def add_beasts(
        self, work: Work, roster: Roster, beast: Sheet, count: int, hidden: bool
    ) -> None:
        adding = AddFoes(roster.fight.id, Combatant(Side.FOE, beast, hidden, together=True), count)
        conclude(work, roster, adding.change(battle_of(roster), work, roster))

    def fresh_combatant(self, combatant: Combatant) -> Combatant:
        sheet = (combatant.sheet or Sheet()).unhurt()
        return Combatant(
            combatant.side, sheet, combatant.hidden, combatant.group, combatant.together
        )

    def odds(self, attacker: Sheet, target: Sheet, question: OddsQuestion) -> Mapping[str, Any]:
        return questions.answer(attacker, target, question)


SYSTEM = D6Fantasy()
