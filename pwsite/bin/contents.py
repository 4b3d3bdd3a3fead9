"""What has been deleted is only marked so, and comes back whole."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.actions import Action, Work
from campaigns.models import Entry, Person, Role, Seat
from combat.models import Fight
from rulebook.events import event
from sheets.models import Character


@dataclass(frozen=True)
class BinCampaign(Action, key="campaign.bin"):
    deleted: bool

    undoable = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        if work.campaign.deleted != self.deleted:
            work.campaign.deleted = self.deleted
            work.say(event("bin.in" if self.deleted else "bin.out", name=work.campaign.name))


@dataclass(frozen=True)
class RestoreFight(Action, key="fight.restore"):
    fight: UUID

    undoable = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        fight = work.get(Fight, self.fight, deleted=True)
        fight.deleted = False
        fight.check_valid()
        work.say(event("bin.out", name=fight.title, secret=True))


def binned_campaigns(person: Person | None) -> QuerySet[Seat]:
    """The person's seats as GM in them."""
    seats = Seat.objects.filter(person=person, person__isnull=False, role=Role.GM, removed=False)
    return seats.filter(campaign__deleted=True).select_related("campaign")


def binned_characters(seats: list[Seat]) -> QuerySet[Character]:
    within_reach = Q(seat__in=seats) | Q(campaign__in=_run_from(seats))
    return Character.objects.filter(within_reach, deleted=True).select_related("campaign")


def binned_fights(seats: list[Seat]) -> QuerySet[Fight]:
    """A fight whose making was undone never was, and is not among them."""
    last = Entry.objects.filter(campaign=OuterRef("campaign"), number=OuterRef("revision"))
    fights = Fight.objects.filter(campaign__in=_run_from(seats), deleted=True)
    return fights.exclude(Exists(last.filter(action="undo"))).select_related("campaign")


def _run_from(seats: list[Seat]) -> list[UUID]:
    return [seat.campaign_id for seat in seats if seat.is_gm]
