"""Campaigns, their seats, requests for a seat, and actions that wait for typed dice."""

from typing import TypeVar
from uuid import uuid4

from django.db import models
from django.utils import timezone

from campaigns.models.people import Person, new_token
from campaigns.models.tracked import Tracked
from campaigns.paths import path_to
from rulebook.schema import NAME_LENGTH, load

T = TypeVar("T")


class OddsFor(models.TextChoices):
    """Who is shown the odds before a roll."""

    NOT_AGAINST_FOES = "not_against_foes"
    EVERYBODY = "everybody"
    GM = "gm"
    NOBODY = "nobody"


class Campaign(Tracked):
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    system = models.CharField(max_length=32)
    switches = models.JSONField(default=dict)
    odds_for = models.CharField(max_length=16, choices=OddsFor, default=OddsFor.NOT_AGAINST_FOES)
    # The hidden campaign of one that holds a character made alone.
    solo = models.BooleanField(default=False)
    invitation = models.CharField(max_length=32, unique=True, default=new_token)
    last_entry = models.PositiveIntegerField(default=0)
    night = models.PositiveIntegerField(default=0)
    # When the present game night began; empty between nights.
    night_began = models.DateTimeField(null=True, blank=True)
    # The check that the GM has asked the players for, if any.
    question = models.JSONField(default=dict, blank=True)

    tracked = ("deleted", "name", "switches", "odds_for", "night", "night_began", "question")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return path_to("campaign", self.id)

    def rules(self, kind: type[T]) -> T:
        """The campaign's house rules (`switches`), as the game's dataclass `kind`."""
        return load(kind, self.switches)


class Role(models.TextChoices):
    GM = "gm"
    PLAYER = "player"


class Seat(models.Model):
    """A place at the table. One without a person belongs to somebody who plays on paper."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    role = models.CharField(max_length=8, choices=Role, default=Role.PLAYER)
    removed = models.BooleanField(default=False)
    # Rolls real dice, and types them in.
    own_dice = models.BooleanField(default=False)
    last_seen = models.DateTimeField(null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "person"), name="one_seat_each"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


class Claim(models.Model):
    """Somebody who says that a seat is theirs, and waits for the GM to confirm it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims")
    person = models.ForeignKey(Person, models.CASCADE, related_name="claims")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    @property
    def code(self) -> str:
        """Three digits shown to the asker and the GM, to tell two claims to a seat apart."""
        return f"{self.id.int % 1000:03d}"


class Waiting(models.Model):
    """A seat's action that waits for typed dice. campaigns/dice/waiting.py reads and writes it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="waiting")
    asked = models.ForeignKey(Seat, models.CASCADE, related_name="questions")
    attempt = models.JSONField(default=dict)
    question = models.JSONField(default=dict)
    # Counts the questions, so that an answer sent twice is taken once.
    step = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.seat} {self.step}"
