"""Turns and rounds. Each action carries what was seen, and changes nothing if that is stale.

What was seen is the round, who was acting, and how many of that turn's actions were `used`.
"""

from dataclasses import dataclass, field

from campaigns.actions import Work
from combat.roster import Roster
from combat.stage import OnStage, refuse_hidden
from rulebook.d6 import initiative, runs, turns
from rulebook.d6.aid import Treatment
from rulebook.d6.attacks import Strike, harmless
from rulebook.d6.battle import Battle, Outcome
from rulebook.d6.body import Part
from rulebook.d6.pools import Effort
from rulebook.events import Refusal


@dataclass(frozen=True)
class Attack(OnStage[Battle], key="d6.attack"):
    round: int
    acting: str
    used: int
    strike: Strike

    corrected_at = "d6_correct_attack"

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = turns.acting(battle, self.round, self.acting, self.used)
        if not harmless(fighter.sheet, self.strike):
            refuse_hidden(battle, work, self.strike.target)
        if self.strike.picked or self.strike.modifier:
            work.require_gm()
        work.warn(*turns.attack_warnings(fighter), anybody=True)
        return turns.attack(battle, fighter, self.strike, work.dice)


@dataclass(frozen=True)
class PlayGroup(OnStage[Battle], key="d6.group"):
    round: int
    acting: str
    used: int
    # Attacks that are not the usual ones, by attacker.
    chosen: dict[str, Strike] = field(default_factory=dict)
    # On the difficulty of them all.
    modifier: int = 0
    # Not the group alone, but all the foes in a row and the round's end.
    onward: bool = False
    on_initiative: dict[str, int] = field(default_factory=dict)
    on_countdowns: dict[str, int] = field(default_factory=dict)

    corrected_at = "d6_correct_group"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = turns.acting(battle, self.round, self.acting, self.used)
        if self.onward:
            work.warn(*turns.attack_warnings(fighter))
            return runs.play_on(
                battle,
                self.chosen[self.acting],
                self.modifier,
                work.dice,
                self.on_initiative,
                self.on_countdowns,
            )
        return turns.play_group(battle, self.chosen, self.modifier, work.dice)


@dataclass(frozen=True)
class FirstAid(OnStage[Battle], key="d6.first_aid"):
    round: int
    acting: str
    used: int
    patient: str
    treatment: Treatment
    effort: Effort = Effort()

    corrected_at = "d6_correct_first_aid"

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = turns.acting(battle, self.round, self.acting, self.used)
        refuse_hidden(battle, work, self.patient)
        return turns.first_aid(
            battle, fighter, self.patient, self.treatment, self.effort, work.dice
        )


@dataclass(frozen=True)
class SomethingElse(OnStage[Battle], key="d6.pass"):
    round: int
    acting: str
    used: int
    note: str = ""

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = turns.acting(battle, self.round, self.acting, self.used)
        return turns.something_else(battle, fighter, self.note)


@dataclass(frozen=True)
class RollCountdown(OnStage[Battle], key="d6.countdown"):
    combatant: str
    round: int
    part: Part
    modifier: int = 0

    corrected_at = "d6_correct_countdown"

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.round != self.round:
            raise Refusal("stale")
        fighter = battle.fighter(self.combatant)
        return initiative.roll_due(battle, fighter, self.part, work.dice, self.modifier)


@dataclass(frozen=True)
class NextRound(OnStage[Battle], key="d6.next_round"):
    round: int = 0
    on_initiative: dict[str, int] = field(default_factory=dict)
    on_countdowns: dict[str, int] = field(default_factory=dict)

    corrected_at = "d6_correct_next_round"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.round != self.round or not battle.fighters or roster.fight.is_prepared:
            raise Refusal("stale")
        return initiative.next_round(battle, work.dice, self.on_initiative, self.on_countdowns)
