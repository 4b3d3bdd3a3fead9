"""D6 Fantasy's FightSystem, through which shared code reaches its fights."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.d6 import questions
from combat.d6.display import fight_context
from combat.d6.flags import FLAGS
from combat.d6.forms.foes import AddFoesForm, FoeForm, FoeRowForm, PlayerRowForm
from combat.d6.phrases import PHRASES
from combat.forms import BeastForm, FightForm
from combat.registry import FightSystem
from combat.roster import Roster
from rulebook import d6
from rulebook.d6 import countdowns, initiative, tables
from rulebook.d6.battle import Battle, Combatant, Fight, Fighter
from rulebook.d6.character import Character as Sheet
from rulebook.fighters import Side
from sheets.d6 import states
from sheets.d6.display import SheetView


class D6Fantasy(FightSystem):
    key = d6.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset(FLAGS)
    phrases = PHRASES
    template = "combat/d6/fight.html"
    row_template = "combat/d6/row.html"
    panel_template = "combat/d6/panel.html"
    kept_in_a_copy = ("together",)

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return fight_context(seat, roster)

    def add_foes_form(self, data: Any, campaign: Campaign) -> FightForm:
        return AddFoesForm(data, None)

    def row_form(
        self, data: Any, campaign: Campaign, battle: Battle, fighter: Fighter
    ) -> FightForm:
        return PlayerRowForm(data, fighter) if fighter.player else FoeRowForm(data, fighter)

    def call_out_of_turn(self, battle: Battle, mine: Sequence[Fighter]) -> str:
        if battle.round and not battle.acting and any(map(initiative.due, mine)):
            return _("The round is over, and you have a roll to make")
        return ""

    def loose_ends(self, battle: Battle) -> Iterator[str]:
        for sheet in (fighter.sheet for fighter in battle.in_order if fighter.player):
            for countdown in countdowns.countdowns(sheet):
                yield f"{sheet.name}: {states.countdown_text(sheet, countdown)}."
            if sheet.condition.doomed:
                yield f"{sheet.name}: {states.state_of(sheet).word}."

    def ending(self, work: Work, roster: Roster) -> None:
        for row in roster.combatants.values():
            if row.character:
                row.character.write(countdowns.breath_caught(row.character.read(Sheet)))

    def starters(self) -> Sequence[Sheet]:
        return tables.bestiary(get_language())

    def describe(self, beast: Sheet) -> str:
        view = SheetView(beast)
        damage = _("damage")
        weapons = (
            f"{weapon.attack.name} {weapon.attack.code} ({damage} {weapon.damage})"
            for weapon in view.weapons
        )
        armour = (f"{name} {code}" for name, code, _covers in view.armour)
        said = (*weapons, f"Tålighet {beast.own_toughness}", *armour, beast.description)
        return " · ".join(part for part in said if part)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeForm(data, beast)

    def as_foe(self, beast: Sheet, hidden: bool) -> Combatant:
        return Combatant(Side.FOE, beast, hidden, together=True)

    def unhurt(self, sheet: Sheet) -> Sheet:
        return sheet.unhurt()

    def odds(self, attacker: Sheet, target: Sheet, question: Namespace) -> Mapping[str, Any]:
        return questions.answer(attacker, target, question)


SYSTEM = D6Fantasy()
