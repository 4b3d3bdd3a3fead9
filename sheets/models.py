"""A character: the rulebook's sheet, and what lies outside it."""

from collections.abc import Iterable
from typing import ClassVar

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Document, Roller, Seat
from rulebook.events import Who
from rulebook.text import swedish_order


class Status(models.TextChoices):
    DRAFT = "draft"
    # The other three can be played.
    WAITING = "waiting"
    RETURNED = "returned"
    APPROVED = "approved"


class Character(Document):
    seat = models.ForeignKey(Seat, models.RESTRICT, related_name="characters")
    status = models.CharField(max_length=8, choices=Status, default=Status.DRAFT)
    # Where the wizard was left.
    step = models.PositiveSmallIntegerField(default=1)
    # What the GM wrote when sending it back.
    comment = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    types: ClassVar[dict[str, type]] = {}
    tracked = ("deleted", "campaign_id", "seat_id", "status", "step", "comment", "gm_notes")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.id])

    def open_to(self, seat: Seat) -> bool:
        return seat.campaign_id == self.campaign_id and (seat.is_gm or self.seat_id == seat.id)

    @property
    def name(self) -> str:
        return str(self.data.get("name", ""))

    @property
    def title(self) -> str:
        return self.name or _("Nameless")

    @property
    def who(self) -> Who:
        return Who(self.name or "?", str(self.id))

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.seat_id)

    @property
    def is_draft(self) -> bool:
        return self.status == Status.DRAFT

    @property
    def progress(self) -> str:
        return _("draft, at step %(step)s") % {"step": self.step}


class Gear(Document):
    """Something that the GM has added to the campaign's list of gear."""

    types: ClassVar[dict[str, type]] = {}

    def __str__(self) -> str:
        return str(self.id)


def in_order(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda each: (swedish_order(each.name), each.created))


def party_of(campaign: Campaign) -> models.QuerySet[Character]:
    """The characters that can be played."""
    present = Character.objects.filter(campaign=campaign, deleted=False)
    return present.exclude(status=Status.DRAFT).select_related("seat")
