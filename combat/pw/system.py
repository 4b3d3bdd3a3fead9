"""Parallel Worlds, as the shared parts of `combat` see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.pw.beasts import FoeBeastForm
from combat.pw.display import fight_context
from combat.pw.order_actions import AddFoes
from combat.pw.phrases import PHRASES
from combat.pw.stage import battle_of, bring_in, store
from combat.registry import BeastForm, FightSystem, OddsQuestion
from combat.roster import Roster
from rulebook import pw
from rulebook.pw.battle import Combatant, Fight, Side
from rulebook.pw.character import Character as Sheet
from rulebook.pw.character import Condition, Fate, Kp
from sheets.models import Character
from sheets.pw.states import state_of


class ParallelWorlds(FightSystem):
    key = pw.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags: frozenset[str] = frozenset()
    phrases = PHRASES
    template = "combat/pw/fight.html"

    def context(self, seat: Seat, roster: Roster) -> dict[str, Any]:
        return fight_context(seat, roster)

    def add_characters(self, work: Work, roster: Roster, characters: Sequence[Character]) -> None:
        battle = battle_of(roster)
        rows = [roster.add(work, Combatant(), character) for character in characters]
        battle, events = bring_in(work, battle, rows)
        store(roster, battle)
        work.say(*events)

    def call(self, seat: Seat, roster: Roster) -> str:
        battle = battle_of(roster)
        mine = [each for each in battle.in_order if roster.controls(seat, each.id)]
        if battle.acting in mine:
            return _("Your turn! Go to the fight")
        if any(each.state.creative for each in mine):
            return _("Kreativt! You have an extra die on your next roll in the fight")
        if any(each.state.predictable for each in mine):
            return _("Förutsägbart! Your next attack meets an extra die")
        return ""

    def unresolved(self, roster: Roster) -> list[str]:
        fighters, found = battle_of(roster).in_order, []
        for sheet in (each.sheet for each in fighters if each.player):
            if sheet.condition.due:
                found.append(_("%(name)s has a roll to make.") % {"name": sheet.name})
            elif not sheet.can_act and sheet.condition.fate is not Fate.DEAD:
                found.append(f"{sheet.name}: {state_of(sheet).word}.")
        foes = (each.sheet for each in fighters if each.state.side is Side.FOE)
        if standing := [foe.name for foe in foes if foe.can_act]:
            found.append(_("Still standing: %(names)s.") % {"names": ", ".join(standing)})
        return found

    def starters(self) -> Sequence[Sheet]:
        return ()

    def describe(self, beast: Sheet) -> str:
        return f"Fysik {beast.attributes.fysik} · {beast.kp.max} KP"

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeBeastForm(data, beast)

    def add_beasts(
        self, work: Work, roster: Roster, beast: Sheet, count: int, hidden: bool
    ) -> None:
        adding = AddFoes(roster.fight.id, Combatant(Side.FOE, beast, hidden), count)
        battle, events = adding.change(battle_of(roster), work, roster)
        store(roster, battle)
        work.say(*events)

    def fresh_combatant(self, combatant: Combatant) -> Combatant:
        sheet = combatant.sheet or Sheet()
        sheet = replace(sheet, kp=Kp(sheet.kp.max), condition=Condition())
        return Combatant(
            combatant.side, sheet, combatant.hidden, combatant.group, combatant.together
        )

    def odds(self, attacker: Sheet, target: Sheet, question: OddsQuestion) -> Mapping[str, Any]:
        raise NotImplementedError


SYSTEM = ParallelWorlds()
