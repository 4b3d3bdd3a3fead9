"""A fight and its combatants. What their data holds is up to each game."""

from typing import ClassVar
from uuid import UUID

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.models import Campaign, Document, Identity, Roller, new_token
from campaigns.paths import path_to
from rulebook.events import Refusal
from rulebook.schema import NAME_LENGTH
from sheets.models import Character


class Phase(models.TextChoices):
    PREPARED = "prepared"
    RUNNING = "running"
    ENDED = "ended"


class Fight(Document):
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    phase = models.CharField(max_length=8, choices=Phase, default=Phase.RUNNING)
    # Its log is the journal from this entry on.
    first_entry = models.PositiveIntegerField(default=0)

    types: ClassVar[dict[str, type]] = {}
    tracked = ("deleted", "name", "phase", "first_entry")
    bin_heading = gettext_lazy("Deleted fights")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        if self.is_prepared:
            return path_to("prepared_fight", self.id)
        return path_to("fight", self.campaign_id)

    @property
    def is_prepared(self) -> bool:
        return self.phase == Phase.PREPARED

    @property
    def title(self) -> str:
        return self.name or _("Fight")

    def check_valid(self) -> None:
        super().check_valid()
        others = running_fights(self.campaign_id).exclude(id=self.id)
        if self.phase == Phase.RUNNING and not self.deleted and others.exists():
            raise Refusal("fight.one_at_a_time")


def running_fights(campaign_id: UUID) -> models.QuerySet[Fight]:
    return Fight.objects.filter(campaign_id=campaign_id, phase=Phase.RUNNING, deleted=False)


class Combatant(Document):
    fight = models.ForeignKey(Fight, models.CASCADE, related_name="combatants")
    # A player's character, whose sheet is stored there and nowhere else.
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True)

    types: ClassVar[dict[str, type]] = {}

    def __str__(self) -> str:
        return self.roller.name

    @property
    def identity(self) -> Identity:
        return Identity.part(self.character_id)

    @property
    def roller(self) -> Roller:
        """Who throws its dice: the character's player, or the GM for a foe."""
        if self.character:
            return self.character.roller
        return Roller((self.data.get("sheet") or {}).get("name", ""), None)


class Screen(models.Model):
    """The read-only link to a campaign's table screen. It grants access, so it is no Document."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    show_invitation = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.campaign)


class Beast(Document):
    """A foe that the GM has written into the campaign's bestiary."""

    types: ClassVar[dict[str, type]] = {}
    bin_heading = gettext_lazy("Foes removed from the bestiary")

    def __str__(self) -> str:
        return str(self.value.name)

    def get_absolute_url(self) -> str:
        return path_to("bestiary", self.campaign_id)
