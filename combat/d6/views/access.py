"""Loading a D6 fight for a view."""

from functools import cached_property
from uuid import UUID

from django.http import Http404

from campaigns.access import Request, as_gm
from combat.d6.stage import battle_of
from combat.roster import Roster, fight_for, roster_of
from rulebook.d6 import SYSTEM
from rulebook.d6.battle import Battle, Fighter


class Opened:
    def __init__(self, request: Request, fight_id: UUID, *, gm: bool = False) -> None:
        self.seat, self.fight = fight_for(request, fight_id, SYSTEM)
        if gm:
            as_gm(self.seat)

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.fight)

    @cached_property
    def battle(self) -> Battle:
        return battle_of(self.roster)

    def controlled(self, combatant_id: object) -> Fighter:
        fighter = self.battle.fighters.get(str(combatant_id))
        if fighter is None or not self.roster.controls(self.seat, fighter.id):
            raise Http404
        return fighter
