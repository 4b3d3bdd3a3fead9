"""An attack from declaration to wound, and the passing of time."""

from dataclasses import dataclass, field, replace

from campaigns.actions import Work
from campaigns.dice.pending import dice_being_typed
from combat.roster import Roster
from combat.stage import OnStage
from rulebook.events import Refusal, event
from rulebook.sisu import attacks, declaring, strays, timing
from rulebook.sisu.battle import Attack, Battle, Played
from rulebook.sisu.character import Defence, Wound


@dataclass(frozen=True)
class Declare(OnStage[Battle], key="sisu.declare"):
    attack: Attack
    group: bool = False

    def actor(self, battle: Battle) -> str:
        return self.attack.attacker

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        attack = self.attack
        hidden = battle.fighter(attack.target).state.hidden
        if roster.fight.is_prepared or (hidden and not work.seat.is_gm):
            raise Refusal("stale")
        if self.group or attack.unaware or attack.strike.stake.fv is not None:
            work.require_gm()
        return (declaring.declare_for_group if self.group else declaring.declare)(battle, attack)


@dataclass(frozen=True)
class Withdraw(OnStage[Battle], key="sisu.withdraw"):
    number: int

    def actor(self, battle: Battle) -> str:
        """Once the GM has said go, it is too late for a player to back out."""
        declared = (attack for attack in battle.fight.declared if attack.number == self.number)
        return next((attack.attacker for attack in declared), "")

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return declaring.withdraw(battle, declaring.find(battle, self.number))


@dataclass(frozen=True)
class PutEarlier(OnStage[Battle], key="sisu.earlier"):
    number: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return declaring.put_earlier(battle, declaring.find(battle, self.number))


@dataclass(frozen=True)
class SetUnaware(OnStage[Battle], key="sisu.unaware"):
    """SI-9: the GM says whether the target of the opening attack gets no defence."""

    number: int
    unaware: bool

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        attack = declaring.find(battle, self.number)
        if not battle.fight.opening:
            raise Refusal("sisu.attack.aware")
        kind = "sisu.unaware.on" if self.unaware else "sisu.unaware.off"
        said = event(kind, who=battle.fighter(attack.target).who, secret=True)
        return declaring.amended(battle, attack, replace(attack, unaware=self.unaware)), [said]


def _with(battle: Battle, corrected: tuple[Attack, ...]) -> Battle:
    for attack in corrected:
        battle = declaring.amended(battle, declaring.find(battle, attack.number), attack)
    return battle


@dataclass(frozen=True)
class Go(OnStage[Battle], key="sisu.go"):
    # Attacks as the GM has corrected them afterwards.
    corrected: tuple[Attack, ...] = ()

    corrected_at = "sisu_correct_attack"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return attacks.go(_with(battle, self.corrected), work.dice)


@dataclass(frozen=True)
class Defend(OnStage[Battle], key="sisu.defend"):
    """The answer to one attack. None is no defence."""

    number: int
    defence: Defence | None
    corrected: tuple[Attack, ...] = ()

    corrected_at = "sisu_correct_attack"

    def actor(self, battle: Battle) -> str:
        attack = battle.asked
        if attack is None or attack.number != self.number:
            raise Refusal("stale")
        # A player is told nothing of a hidden attacker, so the GM answers for them.
        return "" if battle.fighter(attack.attacker).state.hidden else attack.target

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        if self.defence and self.defence.stake.fv is not None:
            work.require_gm()
        return attacks.answer(_with(battle, self.corrected), self.number, self.defence, work.dice)


@dataclass(frozen=True)
class WriteWound(OnStage[Battle], key="sisu.write_wound"):
    number: int
    wound: Wound | None

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return attacks.write_wound(battle, self.number, self.wound)


@dataclass(frozen=True)
class LoseMomentum(OnStage[Battle], key="sisu.momentum"):
    number: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return attacks.lose_momentum(battle, self.number)


@dataclass(frozen=True)
class Stray(OnStage[Battle], key="sisu.stray"):
    number: int
    # The Avstånd of everybody in view.
    in_view: dict[str, int] = field(default_factory=dict)

    corrected_at = "sisu_correct_stray"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return strays.stray(battle, self.number, self.in_view, work.dice)


@dataclass(frozen=True)
class DismissMiss(OnStage[Battle], key="sisu.dismiss"):
    number: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        return strays.dismiss(battle, self.number)


@dataclass(frozen=True)
class PassTime(OnStage[Battle], key="sisu.time"):
    seen: int
    until_free: bool = False

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        # The roll would be made with fewer tidsmarker than it was staked with.
        work.warn(*dice_being_typed(work.campaign))
        steps = timing.until_next_is_free(battle) if self.until_free else 1
        return timing.pass_time(battle, steps, self.seen)
