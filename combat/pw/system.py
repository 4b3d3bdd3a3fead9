"""Parallel Worlds, as the shared parts of `combat` see it."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions import Work
from campaigns.models import Seat
from combat.pw.display import fight_context
from combat.pw.phrases import PHRASES
from combat.pw.stage import battle_of, bring_in, store
from combat.registry import FightSystem
from combat.roster import Roster
from rulebook import pw
from rulebook.pw.battle import Combatant, Fight, Side
from rulebook.pw.character import Fate
from sheets.models import Character
from sheets.pw.states import state_of


class ParallelWorlds(FightSystem):
    key = pw.SYSTEM
    fight = Fight
    combatant = Combatant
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


SYSTEM = ParallelWorlds()
