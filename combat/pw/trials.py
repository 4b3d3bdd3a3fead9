"""Turns a stored Parallel Worlds fight into a trial that Provspela can simulate."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from combat.pw.stage import battle_of
from combat.roster import Roster
from combat.trials.registry import TrialSystem
from rulebook import pw
from rulebook.fighters import Side
from rulebook.pw import trials
from rulebook.pw.battle import Battle, Combatant, Fighter
from rulebook.pw.character import Character as Sheet
from rulebook.pw.trials import PwTrial
from sheets.models import Character


def _battle(roster: Roster, joining: Sequence[Character]) -> Battle:
    party = (
        trials.newcomer(str(character.id), character.read(Sheet), Side.PARTY)
        for character in joining
    )
    return battle_of(roster).having(*party)


class ParallelWorldsTrials(TrialSystem):
    key = pw.SYSTEM
    trial = PwTrial
    notes = (
        _(
            "They fire single shots and reload when empty. With no ammunition left, or engaged "
            "in melee without a handgun, they take a turn to draw a melee weapon or go on with "
            "their fists. Nobody spends ET."
        ),
        _(
            "Range is short unless you have set a distance, and cover and darkness count. "
            "A grenade hurts only its target."
        ),
        _(
            "Somebody at 0 KP or unconscious, from shock too, is out. "
            "A failed death roll counts as a death, with no plea for life."
        ),
    )

    def of_fight(self, roster: Roster, joining: Sequence[Character]) -> PwTrial:
        battle = _battle(roster, joining)
        return trials.trial_of(battle.fight, battle.fighters.values(), battle.switches)

    def against(
        self, roster: Roster, joining: Sequence[Character], foe: Combatant | Sheet
    ) -> PwTrial:
        if isinstance(foe, Combatant):
            fighter = Fighter("foe", foe.sheet or Sheet(), foe)
        else:
            fighter = trials.newcomer("foe", foe, Side.FOE)
        return trials.facing(_battle(roster, joining), fighter)

    def is_foe(self, combatant: Combatant) -> bool:
        return combatant.side is Side.FOE and not (combatant.sheet and combatant.sheet.inert)

    def of_sheets(self, party: Sequence[Sheet], foes: Sequence[Sheet]) -> PwTrial:
        return trials.between(party, foes)


TRIALS = ParallelWorldsTrials()
