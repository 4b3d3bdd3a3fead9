"""Parallel Worlds' FightSystem, through which shared code reaches its fights."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.forms import BeastForm, FightForm
from combat.pw import beasts
from combat.pw.display import fight_context
from combat.pw.flags import FLAGS
from combat.pw.forms.foes import AddFoesForm, FoeBeastForm, RowForm
from combat.pw.order_actions import sized
from combat.pw.phrases import PHRASES
from combat.pw.stage import battle_of
from combat.registry import FightSystem, StarterSet
from combat.roster import Roster
from combat.stage import store
from rulebook import pw
from rulebook.fighters import Side
from rulebook.pw import bestiary, duel, effects
from rulebook.pw.battle import Battle, Combatant, Fight, Fighter, Fire
from rulebook.pw.character import Character as Sheet
from rulebook.pw.character import Fate
from rulebook.pw.harm import IN_THE_BALANCE
from rulebook.pw.switches import Switches
from sheets.pw.search import Catalogue
from sheets.pw.states import state_of
from sheets.registry import State


class ParallelWorlds(FightSystem):
    key = pw.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset(FLAGS)
    phrases = PHRASES
    template = "combat/pw/fight.html"
    row_template = "combat/pw/row.html"
    panel_template = "combat/pw/panel.html"
    kept_in_a_copy = ("together", "cover", "size")

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return fight_context(seat, roster)

    def add_foes_form(self, data: Any, campaign: Campaign) -> FightForm:
        return AddFoesForm(data, campaign)

    def row_form(
        self, data: Any, campaign: Campaign, battle: Battle, fighter: Fighter
    ) -> FightForm:
        return RowForm(data, Catalogue(campaign), battle, fighter)

    def call_out_of_turn(self, battle: Battle, mine: Sequence[Fighter]) -> str:
        if any(fighter.state.creative for fighter in mine):
            return _("Kreativt! You have an extra die on your next attack or defence")
        if any(fighter.state.predictable for fighter in mine):
            return _("Förutsägbart! Your next attack meets an extra die")
        return ""

    def pending(self, battle: Battle) -> Iterator[str]:
        for stray in battle.fight.strays:
            text = _("%(weapon)s missed, and nobody has said who is in reach.")
            yield text % {"weapon": stray.weapon.name}

    def loose_ends(self, battle: Battle) -> Iterator[str]:
        for sheet in (fighter.sheet for fighter in battle.in_order if fighter.player):
            alive = sheet.condition.fate is not Fate.DEAD
            pending = sheet.condition.due or sheet.condition.fate in IN_THE_BALANCE
            if alive and not (sheet.can_act or pending):
                yield f"{sheet.name}: {state_of(sheet).word}."
            for effect in sheet.effects if alive else ():
                if effect.burns or effect.fatal:
                    yield f"{sheet.name}: {effect.name}."

    def is_a_threat(self, fighter: Fighter) -> bool:
        return super().is_a_threat(fighter) and not fighter.sheet.inert

    def ending(self, work: Work, roster: Roster) -> None:
        battle = battle_of(roster)
        for fighter in (fighter for fighter in battle.in_order if fighter.sheet.effects):
            sheet, events = effects.fight_ends(fighter.sheet, fighter.who)
            battle = battle.having(fighter.holding(sheet))
            work.say(*events)
        store(roster, battle)

    def public_state(self, fighter: Fighter, switches: Switches | None = None) -> State:
        house = (switches or Switches()).figures
        return state_of(fighter.sheet, figures=fighter.player, house=house)

    def starters(self) -> Sequence[Sheet]:
        return bestiary.starters(get_language())

    def starter_sets(self, campaign: Campaign) -> Iterator[StarterSet]:
        return beasts.starter_sets(campaign)

    def describe(self, beast: Sheet) -> str:
        return beasts.describe(beast)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeBeastForm(data, Catalogue(campaign), beast)

    def as_foe(self, beast: Sheet, hidden: bool) -> Combatant:
        return sized(Combatant(Side.FOE, beast, hidden))

    def unhurt(self, sheet: Sheet) -> Sheet:
        return beasts.rested(sheet)

    def fresh_fight(self, fight: Fight) -> Fight:
        return Fight(cramped=fight.cramped, darkness=fight.darkness, fog=fight.fog)

    def odds(self, attacker: Sheet, target: Sheet, question: Namespace) -> Mapping[str, Any]:
        weapon, fire = duel.weapon_named(attacker, question.weapon), Fire(question.fire or "single")
        cramped = bool(question.cramped)
        return asdict(
            duel.odds(
                attacker, target, weapon, metres=question.distance, fire=fire, cramped=cramped
            )
        )

    def odds_warnings(self, attacker: Sheet, question: Namespace) -> list[str]:
        weapon = duel.weapon_named(attacker, question.weapon)
        if question.distance is None or weapon.ranged:
            return []
        return [f"--distance is ignored, as {weapon.name} is a melee weapon"]


SYSTEM = ParallelWorlds()
