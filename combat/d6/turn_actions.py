"""Turns and rounds. Each action carries what was seen, and changes nothing if that is stale."""

from dataclasses import dataclass, field

from campaigns.actions import Work
from combat.d6.stage import InBattle
from combat.roster import Roster
from rulebook.d6 import initiative, turns
from rulebook.d6.aid import Treatment
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Battle, Fighter, Outcome
from rulebook.d6.body import Part
from rulebook.d6.pools import Effort
from rulebook.events import Refusal


@dataclass(frozen=True)
class OnTurn(InBattle):
    round: int
    acting: str
    # How many of the turn's actions had been taken.
    used: int

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        return self.take(battle, turns.acting(battle, self.round, self.acting, self.used), work)

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        raise NotImplementedError


def _refuse_unseen(battle: Battle, other: str, work: Work) -> None:
    if battle.fighter(other).state.hidden and not work.seat.is_gm:
        raise Refusal("stale")


@dataclass(frozen=True)
class Attack(OnTurn, key="d6.attack"):
    strike: Strike

    corrected_at = "d6_correct_attack"

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        _refuse_unseen(battle, self.strike.target, work)
        if self.strike.picked or self.strike.modifier:
            work.require_gm()
        return turns.attack(battle, fighter, self.strike, work.dice)


@dataclass(frozen=True)
class PlayGroup(OnTurn, key="d6.group"):
    # Attacks that are not the usual ones, by attacker.
    chosen: dict[str, Strike] = field(default_factory=dict)
    # On the difficulty of them all.
    modifier: int = 0

    corrected_at = "d6_correct_group"

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        work.require_gm()
        return turns.play_group(battle, self.chosen, self.modifier, work.dice)


@dataclass(frozen=True)
class FirstAid(OnTurn, key="d6.first_aid"):
    patient: str
    treatment: Treatment
    effort: Effort = Effort()

    corrected_at = "d6_correct_first_aid"

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        _refuse_unseen(battle, self.patient, work)
        return turns.first_aid(
            battle, fighter, self.patient, self.treatment, self.effort, work.dice
        )


@dataclass(frozen=True)
class SomethingElse(OnTurn, key="d6.pass"):
    note: str = ""

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        return turns.something_else(battle, fighter, self.note)


@dataclass(frozen=True)
class RollCountdown(InBattle, key="d6.countdown"):
    combatant: str
    round: int
    part: Part

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.round != self.round:
            raise Refusal("stale")
        return initiative.roll_due(battle, battle.fighter(self.combatant), self.part, work.dice)


@dataclass(frozen=True)
class NextRound(InBattle, key="d6.next_round"):
    round: int = 0

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.round != self.round or not battle.fighters or roster.fight.is_prepared:
            raise Refusal("stale")
        return initiative.next_round(battle, work.dice)
