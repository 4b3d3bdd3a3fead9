"""Each action applies one rule. It carries the turn that was seen, so a late tap does nothing."""

from dataclasses import dataclass

from rulebook.lykta.battle import Battle, Outcome, attack, begin

from campaigns.actions import Work
from combat.roster import Roster
from combat.stage import OnStage, refuse_hidden
from rulebook.events import Refusal


@dataclass(frozen=True)
class Begin(OnStage[Battle], key="lykta.begin"):
    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.round:
            raise Refusal("stale")
        return begin(battle, work.dice)


@dataclass(frozen=True)
class Attack(OnStage[Battle], key="lykta.attack"):
    round: int
    acting: str
    target: str

    def actor(self, battle: Battle) -> str:
        return self.acting

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        attacker = battle.on_turn(self.round, self.acting)
        refuse_hidden(battle, work, self.target)
        return attack(battle, attacker, battle.fighter(self.target), work.dice)
