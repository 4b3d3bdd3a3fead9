"""The GM's changes to the place of a fight, and what it does to those in it."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from combat.roster import Roster
from combat.stage import OnStage
from rulebook.dice import Scene
from rulebook.events import Event, Refusal, event
from rulebook.pw import explosives, hazards
from rulebook.pw.battle import Battle, Outcome
from rulebook.pw.hazards import Hazard, Victim


@dataclass(frozen=True)
class SetCramped(OnStage[Battle], key="pw.cramped"):
    cramped: bool

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if battle.fight.cramped == self.cramped:
            return battle, []
        said = event("pw.cramped.on" if self.cramped else "pw.cramped.off")
        return replace(battle, fight=replace(battle.fight, cramped=self.cramped)), [said]


@dataclass(frozen=True)
class SetSight(OnStage[Battle], key="pw.sight"):
    darkness: int
    fog: bool

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fight = replace(battle.fight, darkness=self.darkness, fog=self.fog)
        return replace(battle, fight=fight), [event("pw.scene")] if fight != battle.fight else []


@dataclass(frozen=True)
class Land(OnStage[Battle], key="pw.land"):
    """PW-34: says who is in reach of a grenade that missed."""

    # How many were waiting, so that two screens do not both set one off.
    waiting: int
    near: dict[str, int]
    # The weapon's, as it is no longer in the fight once it has gone off.
    radius: int = 0

    corrected_at = "pw_correct_stray"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        if len(battle.fight.strays) != self.waiting:
            raise Refusal("stale")
        return explosives.land(battle, self.near, work.dice)


@dataclass(frozen=True)
class ExposeInFight(OnStage[Battle], key="pw.fight_hazard"):
    victims: tuple[str, ...]
    hazard: Hazard

    corrected_at = "pw_correct_fight_hazard"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        events: list[Event] = []
        for fighter in [battle.fighter(victim) for victim in self.victims]:
            victim, dice = (
                Victim(fighter.sheet, fighter.who, fighter.player),
                Scene(work.dice, fighter.id),
            )
            sheet, more = hazards.expose(victim, self.hazard, battle.switches, dice)
            battle, events = battle.having(fighter.holding(sheet)), events + more
        return battle, events
