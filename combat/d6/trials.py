"""Turns a stored D6 fight into a trial that Provspela can simulate."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from combat.d6.stage import battle_of
from combat.roster import Roster
from combat.trials.registry import TrialSystem
from rulebook import d6
from rulebook.d6 import trials
from rulebook.d6.battle import Battle, Combatant, Fighter
from rulebook.d6.character import Character as Sheet
from rulebook.d6.trials import D6Trial
from rulebook.fighters import Side
from sheets.models import Character


def _battle(roster: Roster, joining: Sequence[Character]) -> Battle:
    party = (
        Fighter(str(character.id), character.read(Sheet), Combatant()) for character in joining
    )
    return battle_of(roster).having(*party)


class D6Trials(TrialSystem):
    key = d6.SYSTEM
    trial = D6Trial
    maims = True
    notes = (
        _(
            "Nobody makes defence rolls, aims at a part or spends points. "
            "Somebody whose arm is unusable changes hands or weapons."
        ),
        _(
            "Somebody unconscious is out. Nobody gives first aid, so Döende counts as dying "
            "and a Sargad limb as lost."
        ),
    )

    def of_fight(self, roster: Roster, joining: Sequence[Character]) -> D6Trial:
        battle = _battle(roster, joining)
        return trials.trial_of(battle.fight, battle.fighters.values(), battle.switches)

    def against(
        self, roster: Roster, joining: Sequence[Character], foe: Combatant | Sheet
    ) -> D6Trial:
        state = foe if isinstance(foe, Combatant) else Combatant(Side.FOE, foe)
        fighter = Fighter("foe", state.sheet or Sheet(), state)
        return trials.facing(_battle(roster, joining), fighter)

    def is_foe(self, combatant: Combatant) -> bool:
        return combatant.side is Side.FOE

    def of_sheets(self, party: Sequence[Sheet], foes: Sequence[Sheet]) -> D6Trial:
        return trials.between(party, foes)


TRIALS = D6Trials()
