"""Starting and ending a fight, and bringing the party into it."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.actions import Action, Work
from combat.loot import take_loot
from combat.models import Fight, Phase, running_fights
from combat.registry import SYSTEMS
from combat.roster import Roster, roster_in
from combat.signals import fight_ending, fight_opening
from rulebook.events import Refusal, event


def add_party(work: Work, roster: Roster) -> None:
    if party := roster.left_out():
        SYSTEMS[roster.fight.system].add_characters(work, roster, party)


@dataclass(frozen=True)
class StartFight(Action, key="fight.start"):
    """Starts a fight with all of the party who are not away."""

    name: str = ""

    def apply(self, work: Work) -> None:
        work.require_gm()
        if running_fights(work.campaign.id).exists():
            raise Refusal("stale")
        fight = Fight(name=self.name, first_entry=work.campaign.last_entry + 1)
        work.subject = work.create(fight, SYSTEMS[work.campaign.system].fight()).id
        work.say(event("fight.started"))
        add_party(work, Roster(fight, {}))


@dataclass(frozen=True)
class AddParty(Action, key="fight.add_party"):
    fight: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        add_party(work, roster_in(work, self.fight))


@dataclass(frozen=True)
class EndFight(Action, key="fight.end"):
    fight: UUID
    # The keys of what goes from the fallen foes to the party's stash.
    loot: tuple[str, ...] = ()

    def apply(self, work: Work) -> None:
        work.require_gm()
        roster = roster_in(work, self.fight)
        if roster.fight.is_prepared:
            raise Refusal("stale")
        system = SYSTEMS[roster.fight.system]
        board = system.board(roster)
        work.say(event("fight.ended"))
        system.ending(work, roster)
        found = take_loot(work, roster, self.loot)
        fight_ending.send(Fight, work=work, fight=roster.fight)
        roster.fight.phase = Phase.ENDED
        standing, fallen = (
            ", ".join(row.name for row in board.rows if row.out == out) for out in (False, True)
        )
        if board.rows:
            work.say(event("fight.summary", rounds=board.round, standing=standing, fallen=fallen))
        work.say(*found)


@dataclass(frozen=True)
class ResumeFight(Action, key="fight.resume"):
    fight: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        fight = work.get(Fight, self.fight)
        if fight.phase != Phase.ENDED:
            raise Refusal("stale")
        fight.phase, work.subject = Phase.RUNNING, fight.id
        fight.check_valid()
        fight_opening.send(Fight, work=work, fight=fight)
        work.say(event("fight.resumed"))
