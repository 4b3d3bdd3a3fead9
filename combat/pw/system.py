"""Parallel Worlds, as the shared parts of `combat` see it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from combat.pw import beasts
from combat.pw.display import fight_context
from combat.pw.forms.foes import FoeBeastForm
from combat.pw.order_actions import AddFoes
from combat.pw.phrases import PHRASES
from combat.pw.stage import battle_of, bring_in
from combat.registry import BeastForm, Board, BoardRow, FightSystem, OddsQuestion
from combat.roster import Roster
from combat.stage import conclude, store
from rulebook import pw
from rulebook.fighters import Side
from rulebook.pw import bestiary, duel, effects
from rulebook.pw.battle import Combatant, Fight, Fire
from rulebook.pw.character import Character as Sheet
from rulebook.pw.character import Fate
from sheets.models import Character
from sheets.pw.search import Catalogue
from sheets.pw.states import state_of


class ParallelWorlds(FightSystem):
    key = pw.SYSTEM
    fight = Fight
    combatant = Combatant
    beast = Sheet
    odds_flags = frozenset({"weapon", "distance", "fire", "cramped"})
    phrases = PHRASES
    template = "combat/pw/fight.html"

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
            if sheet.condition.fate is not Fate.DEAD:
                found += [f"{sheet.name}: {e.name}." for e in sheet.effects if e.burns or e.fatal]
        foes = (each.sheet for each in fighters if each.state.side is Side.FOE)
        if standing := [foe.name for foe in foes if foe.can_act]:
            found.append(_("Still standing: %(names)s.") % {"names": ", ".join(standing)})
        return found

    def ending(self, work: Work, roster: Roster) -> None:
        battle = battle_of(roster)
        for fighter in (each for each in battle.in_order if each.sheet.effects):
            sheet, events = effects.fight_ends(fighter.sheet, fighter.who)
            battle = battle.having(fighter.holding(sheet))
            work.say(*events)
        store(roster, battle)

    def board(self, roster: Roster) -> Board:
        battle = battle_of(roster)
        seen = battle.fight.shown
        rows = [
            BoardRow(
                each.sheet.name,
                "" if each.state.initiative is None else str(each.state.initiative),
                state_of(each.sheet, figures=each.player),
                each.state.side is Side.FOE,
                not each.sheet.stands,
                each.id == seen.acting,
            )
            for each in battle.in_order
            if not each.state.hidden
        ]
        heading = _("Round %(round)s") % {"round": seen.round} if seen.round else _("Fight")
        return Board(heading, rows, seen.round)

    def starters(self) -> Sequence[Sheet]:
        return bestiary.starters(get_language())

    def describe(self, beast: Sheet) -> str:
        return beasts.describe(beast)

    def beast_form(self, data: Any, campaign: Campaign, beast: Sheet | None) -> BeastForm:
        return FoeBeastForm(data, Catalogue(campaign), beast)

    def add_beasts(
        self, work: Work, roster: Roster, beast: Sheet, count: int, hidden: bool
    ) -> None:
        adding = AddFoes(roster.fight.id, Combatant(Side.FOE, beast, hidden), count)
        conclude(work, roster, adding.change(battle_of(roster), work, roster))

    def fresh_combatant(self, combatant: Combatant) -> Combatant:
        kept = ("side", "hidden", "group", "together", "cover", "size")
        sheet = beasts.rested(combatant.sheet or Sheet())
        return Combatant(sheet=sheet, **{name: getattr(combatant, name) for name in kept})

    def fresh_fight(self, fight: Fight) -> Fight:
        return Fight(cramped=fight.cramped, darkness=fight.darkness, fog=fight.fog)

    def odds(self, attacker: Sheet, target: Sheet, question: OddsQuestion) -> Mapping[str, Any]:
        weapon, fire = duel.weapon_named(attacker, question.weapon), Fire(question.fire or "single")
        cramped = bool(question.cramped)
        return asdict(
            duel.odds(
                attacker, target, weapon, metres=question.distance, fire=fire, cramped=cramped
            )
        )


SYSTEM = ParallelWorlds()
