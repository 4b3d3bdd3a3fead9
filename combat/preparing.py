"""Fights that are prepared ahead. Players are told nothing of one until it begins."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.actions import Action, Work
from combat.actions import add_party
from combat.models import Fight, Phase
from combat.registry import SYSTEMS
from combat.roster import Roster, roster_in, roster_of
from combat.signals import fight_opening
from rulebook.events import Refusal, event


@dataclass(frozen=True)
class PrepareFight(Action, key="fight.prepare"):
    """An empty fight, or one with the foes of another, unhurt."""

    name: str
    copy_of: UUID | None = None

    def apply(self, work: Work) -> None:
        work.require_gm()
        system = SYSTEMS[work.campaign.system]
        original = roster_of(work.get(Fight, self.copy_of)) if self.copy_of else None
        state = system.fresh_fight(original.fight.value) if original else system.fight()
        fight = work.create(Fight(name=self.name, phase=Phase.PREPARED), state)
        roster = Roster(fight, {})
        for row in original.combatants.values() if original else ():
            if not row.character:
                roster.add(work, system.fresh_combatant(row.value))
        work.subject = fight.id
        work.say(event("fight.prepared", name=self.name, secret=True))


@dataclass(frozen=True)
class RenameFight(Action, key="fight.rename"):
    fight: UUID
    name: str

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.get(Fight, self.fight).name = self.name
        work.say(event("fight.renamed", name=self.name, secret=True))


@dataclass(frozen=True)
class BeginFight(Action, key="fight.start_prepared"):
    fight: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        roster = roster_in(work, self.fight)
        fight = roster.fight
        if fight.phase != Phase.PREPARED:
            raise Refusal("stale")
        fight.phase, fight.first_entry = Phase.RUNNING, work.campaign.last_entry + 1
        fight.check_valid()
        work.secret = False
        fight_opening.send(Fight, work=work, fight=fight)
        work.say(event("fight.started"))
        add_party(work, roster)


@dataclass(frozen=True)
class DeleteFight(Action, key="fight.delete"):
    fight: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        fight = work.get(Fight, self.fight)
        if fight.phase == Phase.RUNNING:
            raise Refusal("fight.end_first")
        fight.deleted = True
        work.say(event("fight.deleted", name=fight.title, secret=True))
