"""Stored characters and portraits, and a campaign's gear, game nights, counters and stash."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import ClassVar

from django.db import models
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Document, Identity, Roller, Seat
from campaigns.paths import path_to
from campaigns.snapshots import rows_of
from rulebook.events import Who
from rulebook.nights import NightRecord, Steps, Thing
from rulebook.notation import said
from rulebook.text import swedish_order
from rulebook.tracks import TrackValues


class Status(models.TextChoices):
    DRAFT = "draft"
    # The other three can be played.
    WAITING = "waiting"
    RETURNED = "returned"
    APPROVED = "approved"


class Picture(models.Model):
    """A portrait. It never changes, so copies can share one and undo can bring an old one back."""

    digest = models.CharField(max_length=64, primary_key=True)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def keep(cls, jpeg: bytes) -> str:
        """Stores a JPEG once and returns its digest. Empty bytes give an empty digest."""
        if not jpeg:
            return ""
        return cls.objects.get_or_create(digest=digest(jpeg), defaults={"jpeg": jpeg})[0].digest


def digest(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()


class Character(Document):
    seat = models.ForeignKey(Seat, models.RESTRICT, related_name="characters")
    status = models.CharField(max_length=8, choices=Status, default=Status.DRAFT)
    # Where the wizard was left.
    step = models.PositiveSmallIntegerField(default=1)
    # What the GM wrote when sending it back.
    comment = models.TextField(blank=True)
    # The digest of its Picture, or nothing.
    portrait = models.CharField(max_length=64, blank=True)
    # Kept and readable, but no longer one of the party.
    retired = models.BooleanField(default=False)

    types: ClassVar[dict[str, type]] = {}
    tracked = (
        *("deleted", "campaign_id", "seat_id", "status", "step"),
        *("comment", "portrait", "retired"),
    )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return path_to("character", self.id)

    def open_to(self, seat: Seat) -> bool:
        return seat.campaign_id == self.campaign_id and (seat.is_gm or self.seat_id == seat.id)

    @property
    def name(self) -> str:
        return str(self.data.get("name", ""))

    @property
    def title(self) -> str:
        return self.name or _("Nameless")

    @cached_property
    def gm_notes(self) -> str:
        """What the GM of its present campaign has written. `WriteGmNotes` changes it."""
        found = rows_of(self.campaign, GmNotes, character=self.id, deleted=False)
        return found[0].read(Notes).text if found else ""

    @property
    def who(self) -> Who:
        return Who(self.name or "?", str(self.id))

    @property
    def identity(self) -> Identity:
        return Identity(self.name)

    @property
    def roller(self) -> Roller:
        return Roller(self.name, self.seat_id)

    @property
    def portrait_url(self) -> str:
        """The address holds the picture's digest, so that browsers can cache it for good."""
        return self.portrait and f"{path_to('portrait', self.id)}?{self.portrait[:12]}"

    @property
    def thumbnail_url(self) -> str:
        return self.portrait and f"{self.portrait_url}&small"

    def portrait_jpeg(self) -> bytes:
        picture = Picture.objects.filter(digest=self.portrait).first() if self.portrait else None
        return bytes(picture.jpeg) if picture else b""

    @property
    def is_draft(self) -> bool:
        return self.status == Status.DRAFT

    @property
    def progress(self) -> str:
        return _("draft, at step %(step)s") % {"step": self.step}


class AboutCharacter(Document):
    """What a campaign keeps of a character, apart from its sheet."""

    # Not a foreign key, as the character may be anywhere or gone.
    character = models.UUIDField()

    class Meta(Document.Meta):
        abstract = True

    def __str__(self) -> str:
        return str(self.character)

    @property
    def identity(self) -> Identity:
        return Identity.part(self.character)


@dataclass(frozen=True)
class Notes:
    text: str = ""
    # The character's name when they were last written, for when it has left.
    name: str = ""


class GmNotes(AboutCharacter):
    """The GM's notes on a character. They are the campaign's, and stay when it leaves."""

    types: ClassVar[dict[str, type]] = {}


@dataclass(frozen=True)
class SecretValues:
    tracks: TrackValues = ()


class SecretTracks(AboutCharacter):
    """What a character has on the tracks that only the GM sees. Like GmNotes, they stay behind."""

    types: ClassVar[dict[str, type]] = {}


class Gear(Document):
    """Something that the GM has added to the campaign's list of gear."""

    types: ClassVar[dict[str, type]] = {}

    def __str__(self) -> str:
        return str(self.id)


class GameNight(Document):
    """One game night: who was away, and its title and recap."""

    number = models.PositiveIntegerField()

    types: ClassVar[dict[str, type]] = {}

    def __str__(self) -> str:
        return self.read(NightRecord).title or _("Game night %(number)s") % {"number": self.number}

    @property
    def is_told(self) -> bool:
        record = self.read(NightRecord)
        return bool(record.title or record.recap)

    @property
    def day(self) -> date | None:
        return self.read(NightRecord).day

    def open_to(self, seat: Seat) -> bool:
        return seat.is_gm


class Counter(Document):
    types: ClassVar[dict[str, type]] = {}
    bin_heading = gettext_lazy("Removed counters")

    def __str__(self) -> str:
        return self.read(Steps).name

    def boxes(self) -> list[bool]:
        """For each step, whether it has been taken."""
        held = self.read(Steps)
        return [step < held.taken for step in range(held.steps)]

    def open_to(self, seat: Seat) -> bool:
        return seat.is_gm


class Stashed(Document):
    """A thing or a sum of money in the party's stash."""

    types: ClassVar[dict[str, type]] = {}

    def __str__(self) -> str:
        return self.read(Thing).name


class OwnWorld(Document):
    """A world that the GM has copied or imported, in a game that has worlds."""

    types: ClassVar[dict[str, type]] = {}
    bin_heading = gettext_lazy("Removed worlds")

    def __str__(self) -> str:
        return said(str(self.data.get("name", "")), get_language())


def in_order(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda each: (swedish_order(each.name), each.created))


def party_of(campaign: Campaign) -> models.QuerySet[Character]:
    """The characters that can be played."""
    present = Character.objects.filter(campaign=campaign, deleted=False, retired=False)
    return present.exclude(status=Status.DRAFT).select_related("seat")
