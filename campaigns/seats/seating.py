"""Creating a campaign and managing its seats. Changes to who has access cannot be undone."""

from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.db import transaction
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.games import GAMES
from campaigns.live.hub import hub
from campaigns.models import Campaign, Claim, Person, Role, Seat, new_token
from campaigns.writing import perform
from rulebook.events import Refusal, event
from rulebook.schema import Json, dump, load


def found_campaign(
    person: Person, system: str, name: str, switches: Json, *, gm_name: str = "", token: str = ""
) -> Seat:
    """Creates a campaign, and returns the person's seat as its GM.

    Without a name it is the hidden campaign of a character made alone.
    """
    with transaction.atomic():
        campaign = Campaign.objects.create(
            name=name, system=system, switches=_valid(system, switches), solo=not name
        )
        seat = campaign.seats.create(person=person, name=gm_name or person.name, role=Role.GM)
        if name:
            perform(seat, Announce("campaign.founded", seat.name), token=token)
    return seat


def join_campaign(person: Person, campaign: Campaign, name: str) -> Seat:
    with transaction.atomic():
        seat, new = campaign.seats.get_or_create(person=person, defaults={"name": name})
        if new:
            Claim.objects.filter(person=person, seat__campaign=campaign).delete()
            perform(seat, Announce("seat.joined", name))
    return seat


def claim_seat(person: Person, seat: Seat) -> Claim:
    """Asks for a seat. The entry is made in the GM's name, as the asker has no seat yet."""
    with transaction.atomic():
        Claim.objects.filter(person=person, seat__campaign=seat.campaign).exclude(
            seat=seat
        ).delete()
        claim, new = Claim.objects.get_or_create(person=person, seat=seat)
        gm = seat.campaign.seats.filter(role=Role.GM, removed=False).first()
        if new and gm:
            perform(gm, Announce("seat.claimed", seat.name, secret=True))
    return claim


def _valid(system: str, switches: Json) -> Json:
    return dump(load(GAMES[system].switches, switches))


class NotUndoable(Action):
    undoable = False


@dataclass(frozen=True)
class Announce(NotUndoable, key="announce"):
    """Only writes an event in the journal, for a change that was made outside an action."""

    kind: str
    who: str
    secret: bool = False

    def apply(self, work: Work) -> None:
        work.say(event(self.kind, who=self.who, secret=self.secret))


@dataclass(frozen=True)
class AnnounceQuietly(Announce, key="mention"):
    quiet = True


@dataclass(frozen=True)
class ChangeSettings(Action, key="campaign.settings"):
    name: str
    switches: Json
    odds_for: str = ""

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign = work.campaign
        switches = _valid(campaign.system, campaign.switches | self.switches)
        wanted = (self.name, switches, self.odds_for or campaign.odds_for)
        if (campaign.name, campaign.switches, campaign.odds_for) != wanted:
            campaign.name, campaign.switches, campaign.odds_for = wanted
            work.say(event("campaign.settings"))


@dataclass(frozen=True)
class ReplaceInvitation(NotUndoable, key="campaign.invitation"):
    def apply(self, work: Work) -> None:
        work.require_gm()
        Campaign.objects.filter(id=work.campaign.id).update(invitation=new_token())
        Claim.objects.filter(seat__campaign=work.campaign).delete()
        work.say(event("campaign.invitation", secret=True))


@dataclass(frozen=True)
class AddPaperSeat(NotUndoable, key="seat.add"):
    name: str

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.campaign.seats.create(name=self.name)
        work.say(event("seat.added", who=self.name))


@dataclass(frozen=True)
class AnswerClaim(NotUndoable, key="seat.answer_claim"):
    """Hands over the seat only, and cuts off the device that had it."""

    claim: UUID
    granted: bool

    def apply(self, work: Work) -> None:
        work.require_gm()
        claim = Claim.objects.filter(id=self.claim, seat__campaign=work.campaign).first()
        if claim is None or claim.seat.removed:
            raise Refusal("stale")
        seat, person = claim.seat, claim.person
        claim.delete()
        if not self.granted:
            return work.say(event("seat.claim_declined", who=seat.name, secret=True))
        if work.campaign.seats.filter(person=person).exists():
            raise Refusal("seat.has_one")
        seat.claims.all().delete()
        _give(seat, person)
        Person.objects.filter(id=person.id, name="").update(name=seat.name)
        work.say(event("seat.handed_over", who=seat.name))


@dataclass(frozen=True)
class ChangeSeat(NotUndoable, key="seat.change"):
    seat: UUID
    name: str
    role: Role

    def apply(self, work: Work) -> None:
        seat = _own_or_as_gm(work, self.seat)
        if self.role != seat.role:
            work.require_gm()
            _keep_a_gm(seat)
        seat.name, seat.role = self.name, self.role
        seat.save(update_fields=["name", "role"])
        work.say(event("seat.changed", who=seat.name))


@dataclass(frozen=True)
class RemoveSeat(NotUndoable, key="seat.remove"):
    """The seat's characters stay with the GM, who can give them to somebody else."""

    seat: UUID

    def apply(self, work: Work) -> None:
        seat = _own_or_as_gm(work, self.seat)
        _keep_a_gm(seat)
        seat.removed = True
        seat.claims.all().delete()
        _give(seat, None)
        work.say(event("seat.removed", who=seat.name))


def _own_or_as_gm(work: Work, seat_id: UUID) -> Seat:
    seat = work.campaign.seats.filter(id=seat_id, removed=False).first()
    if seat is None or not (work.seat.is_gm or seat.id == work.seat.id):
        raise Http404
    return seat


def _keep_a_gm(leaving: Seat) -> None:
    gms = leaving.campaign.seats.filter(role=Role.GM, removed=False, person__isnull=False)
    if leaving.is_gm and not gms.exclude(id=leaving.id).exists():
        raise Refusal("seat.last_gm")


def _give(seat: Seat, person: Person | None) -> None:
    seat.person = person
    seat.save(update_fields=["person", "removed"])
    transaction.on_commit(partial(hub.cut_off, seat.campaign_id, seat.id))
