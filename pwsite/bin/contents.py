"""What is in the bin. A deleted row is only marked so, and comes back whole."""

from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar
from uuid import UUID

from django.apps import apps
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from campaigns.actions import Action, Work
from campaigns.models import Campaign, Document, Entry, Person, Role, Seat, Tracked
from campaigns.phrases import Words
from combat.models import Fight
from pwsite.backups.upgrades import document_models
from rulebook.events import event
from rulebook.text import swedish_order
from sheets.models import Character, in_order

D = TypeVar("D", bound=Document)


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
class Restore(Action, key="bin.restore"):
    # The label of a model that has a `bin_heading`.
    model: str
    document: UUID

    undoable = False

    def apply(self, work: Work) -> None:
        model = apps.get_model(self.model)
        if not model.objects.filter(model.in_the_bin_of([work.seat]), id=self.document).exists():
            raise Http404
        row = work.get(model, self.document, deleted=True)
        row.deleted = False
        row.check_valid()
        work.say(event("bin.out", name=row.name_in_journal, secret=True))


@dataclass(frozen=True)
class RestoreFight(Action, key="fight.restore"):
    fight: UUID

    undoable = False

    def apply(self, work: Work) -> None:
        Restore(Fight._meta.label_lower, self.fight).apply(work)


def binned_campaigns(person: Person | None) -> QuerySet[Seat]:
    """The person's GM seats in campaigns that are in the bin."""
    seats = Seat.objects.filter(person=person, person__isnull=False, role=Role.GM, removed=False)
    return seats.filter(campaign__deleted=True).select_related("campaign")


def binned_characters(seats: list[Seat]) -> QuerySet[Character]:
    within_reach = Q(seat__in=seats) | Q(campaign__in=_run_from(seats))
    return Character.objects.filter(within_reach, deleted=True).select_related("campaign")


def binned_fights(seats: list[Seat]) -> QuerySet[Fight]:
    return binned(Fight, seats)


def binned(model: type[D], seats: list[Seat]) -> QuerySet[D]:
    """The seats' deleted documents of a kind. One whose making was undone is not among them."""
    last = Entry.objects.filter(campaign=OuterRef("campaign"), number=OuterRef("revision"))
    rows = model._default_manager.filter(model.in_the_bin_of(seats), deleted=True)
    return rows.exclude(Exists(last.filter(action="undo"))).select_related("campaign")


def binned_kinds() -> list[type[Document]]:
    return [model for model in document_models() if model.bin_heading]


@dataclass(frozen=True)
class Bin:
    """All that one person can bring back."""

    campaigns: list[Campaign]
    characters: list[Character]
    # The other kinds of document, under their headings.
    documents: list[tuple[Words, list[Document]]]

    @property
    def rows(self) -> list[Tracked]:
        others = (row for _heading, rows in self.documents for row in rows)
        return [*self.campaigns, *self.characters, *others]

    @property
    def fingerprint(self) -> str:
        """Tells whether it still holds what somebody was asked about."""
        return sha256(b"".join(sorted(row.id.bytes for row in self.rows))).hexdigest()


def bin_of(person: Person | None, seats: list[Seat]) -> Bin:
    campaigns = [seat.campaign for seat in binned_campaigns(person)]
    by_kind = [(model, list(binned(model, seats).order_by("-created"))) for model in binned_kinds()]
    return Bin(
        sorted(campaigns, key=lambda campaign: swedish_order(campaign.name)),
        in_order(binned_characters(seats).select_related("seat")),
        [(model.bin_heading, rows) for model, rows in by_kind if rows],
    )


def _run_from(seats: list[Seat]) -> list[UUID]:
    return [seat.campaign_id for seat in seats if seat.is_gm]
