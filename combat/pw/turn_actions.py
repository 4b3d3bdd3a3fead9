"""What is done with a turn. Each carries the turn that was seen, and changes nothing if stale."""

from dataclasses import dataclass, field

from campaigns.actions import Work
from combat.pw.stage import InBattle
from combat.roster import Roster
from rulebook.events import Refusal
from rulebook.pw import turns
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.strike import Strike


@dataclass(frozen=True)
class OnTurn(InBattle):
    round: int
    acting: str

    def actor(self) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        return self.take(battle, turns.acting(battle, self.round, self.acting), work)

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        raise NotImplementedError


@dataclass(frozen=True)
class Attack(OnTurn, key="pw.attack"):
    strike: Strike

    corrected_at = "pw_correct_attack"

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        strike = self.strike
        if not work.seat.is_gm and battle.fighter(strike.target).state.hidden:
            raise Refusal("stale")
        if strike.creative or strike.predictable or strike.defence_modifier:
            work.require_gm()
        return turns.attack(battle, fighter, strike, work.dice)


@dataclass(frozen=True)
class SomethingElse(OnTurn, key="pw.pass"):
    note: str = ""

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        return turns.something_else(battle, fighter, self.note, work.dice)


@dataclass(frozen=True)
class PlayGroup(OnTurn, key="pw.group"):
    # For those who have no remembered target.
    fallback: str = ""
    # Attacks that are not the usual ones, by attacker.
    chosen: dict[str, Strike] = field(default_factory=dict)

    corrected_at = "pw_correct_group"

    def take(self, battle: Battle, fighter: Fighter, work: Work) -> Outcome:
        work.require_gm()
        return turns.play_group(battle, self.fallback, self.chosen, work.dice)
