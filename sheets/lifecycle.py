"""The actions that create, finish, approve, hand over, retire and delete a character."""

from dataclasses import dataclass
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.models import Seat
from campaigns.seats.seating import found_campaign
from rulebook.events import Refusal, event
from rulebook.schema import Json, load
from sheets.access import character_in
from sheets.house.stored import switches_for_players
from sheets.models import Character, Status
from sheets.registry import SYSTEMS, SheetSystem


def _seat_at(work: Work, seat_id: UUID) -> Seat:
    seat = work.campaign.seats.filter(id=seat_id, removed=False).first()
    if seat is None:
        raise Http404
    return seat


def lacking(system: SheetSystem[Any], sheet: object) -> list[str]:
    """What a character made elsewhere lacks. A campaign's rules for new ones do not apply."""
    return system.missing(sheet, system.game.switches())


def _finished(work: Work) -> Status:
    return Status.APPROVED if work.seat.is_gm else Status.WAITING


@dataclass(frozen=True)
class Create(Action, key="character.create"):
    """Makes an empty draft or, if `random_in` names a language, a random playable character."""

    random_in: str = ""
    # The GM can make it for another seat, or for a new player with paper.
    seat: UUID | None = None
    paper_player: str = ""

    def apply(self, work: Work) -> None:
        system, owner = SYSTEMS[work.campaign.system], work.seat
        if self.seat or self.paper_player:
            work.require_gm()
        if self.paper_player:
            owner = work.campaign.seats.create(name=self.paper_player)
        elif self.seat:
            owner = _seat_at(work, self.seat)
        if self.random_in:
            sheet = system.random_at(work.campaign, self.random_in, SystemRandom())
            row = work.create(Character(seat=owner, status=_finished(work)), sheet)
            work.say(event("character.ready", who=row.who))
        else:
            row = work.create(Character(seat=owner), system.blank(system.switches(work.campaign)))
            work.say(event("character.begun"))
        work.subject = row.id


@dataclass(frozen=True)
class Import(Action, key="character.import"):
    """A new character from a file, or from another character."""

    sheet: Json
    portrait: str = ""
    seat: UUID | None = None
    # Whether the character that is copied is a draft. A file is judged by what it holds.
    draft: bool | None = None

    def apply(self, work: Work) -> None:
        system, owner = SYSTEMS[work.campaign.system], work.seat
        if self.seat and self.seat != owner.id:
            work.require_gm()
            owner = _seat_at(work, self.seat)
        sheet = load(system.sheet, self.sheet)
        unfinished = bool(lacking(system, sheet)) if self.draft is None else self.draft
        status = Status.DRAFT if unfinished else _finished(work)
        row = work.create(Character(seat=owner, status=status, portrait=self.portrait), sheet)
        work.subject = row.id
        work.say(event("character.begun") if unfinished else event("character.ready", who=row.who))


@dataclass(frozen=True)
class SetPortrait(Action, key="sheet.portrait"):
    character: UUID
    portrait: str

    quiet = True

    def apply(self, work: Work) -> None:
        row = character_in(work, self.character)
        if row.portrait != self.portrait:
            row.portrait = self.portrait
            work.say(event("sheet.portrait", who=row.who))


@dataclass(frozen=True)
class SetRetired(Action, key="character.retire"):
    character: UUID
    retired: bool

    def apply(self, work: Work) -> None:
        row = character_in(work, self.character)
        if row.retired != self.retired and not row.is_draft:
            row.retired = self.retired
            kind = "character.retired" if self.retired else "character.in_play"
            work.say(event(kind, who=row.who))


@dataclass(frozen=True)
class Finish(Action, key="character.finish"):
    """Hands a draft, or a character that was sent back, to the GM."""

    character: UUID

    def apply(self, work: Work) -> None:
        row, system = character_in(work, self.character), SYSTEMS[work.campaign.system]
        if row.status not in (Status.DRAFT, Status.RETURNED):
            return
        switches = system.switches(work.campaign)
        missing = (
            system.missing(row.value, switches) if row.is_draft else lacking(system, row.value)
        )
        if missing:
            raise Refusal("character.missing", parts=", ".join(missing))
        remarks = system.remarks(row.value, switches)
        work.warn(*(remark for remark in remarks if remark.kind in system.warned_of), anybody=True)
        row.status, row.comment = _finished(work), ""
        work.say(event("character.ready", who=row.who))


@dataclass(frozen=True)
class Review(Action, key="character.review"):
    """Approves, or with a comment sends back."""

    character: UUID
    comment: str = ""

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = character_in(work, self.character)
        status = Status.RETURNED if self.comment else Status.APPROVED
        if row.is_draft or row.status == status == Status.APPROVED:
            raise Refusal("stale")
        row.status, row.comment = status, self.comment
        work.say(event(f"character.{status}", who=row.who))


@dataclass(frozen=True)
class Give(Action, key="character.give"):
    character: UUID
    seat: UUID

    def apply(self, work: Work) -> None:
        work.require_gm()
        row, seat = character_in(work, self.character), _seat_at(work, self.seat)
        if row.seat_id != seat.id:
            row.seat_id = seat.id
            work.say(event("character.given", who=row.who, player=seat.name))


@dataclass(frozen=True)
class SetDeleted(Action, key="character.delete"):
    character: UUID
    deleted: bool

    def apply(self, work: Work) -> None:
        row = character_in(work, self.character, deleted=not self.deleted)
        row.deleted = self.deleted
        work.say(event("character.deleted" if self.deleted else "character.back", who=row.who))


@dataclass(frozen=True)
class BringAlong(Action, key="character.bring"):
    """Moves a character made alone into this campaign."""

    character: UUID

    def apply(self, work: Work) -> None:
        row = alone_with(work.seat).select_for_update().filter(id=self.character).first()
        if row is None:
            raise Http404
        work.track(row)
        row.campaign_id, row.seat_id = work.campaign.id, work.seat.id
        # An undone move leaves another GM's comment on it, which is not for this table.
        row.comment = ""
        row.status = Status.DRAFT if row.is_draft else _finished(work)
        work.subject = row.id
        work.say(event("character.brought", who=row.who))


@dataclass(frozen=True)
class TakeOut(Action, key="character.take_out"):
    """Moves a character out of the campaign, to its owner alone. `BringAlong` moves it back."""

    character: UUID

    undoable = False

    def apply(self, work: Work) -> None:
        row, person = character_in(work, self.character), work.seat.person
        if row.seat_id != work.seat.id or person is None or work.campaign.solo:
            raise Http404
        home = found_campaign(person, row.system, "", switches_for_players(work.campaign))
        row.campaign_id, row.seat_id = home.campaign_id, home.id
        row.comment = ""
        row.status = Status.DRAFT if row.is_draft else Status.APPROVED
        work.say(event("character.left", who=row.who))


# Built once, as every overview narrows it down.
_MADE_ALONE = Character.objects.filter(campaign__solo=True, deleted=False)


def alone_with(seat: Seat) -> QuerySet[Character]:
    """The characters that the seat's holder has made alone in this game."""
    if seat.campaign.solo or seat.person_id is None:
        return _MADE_ALONE.none()
    return _MADE_ALONE.filter(seat__person=seat.person_id, system=seat.campaign.system)
