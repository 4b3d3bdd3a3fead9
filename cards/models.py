"""A card, who may see it, a person's figures, and the search's index."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import StringConstraints

from campaigns.models import Campaign, Document, Identity, Seat
from campaigns.paths import path_to
from rulebook.schema import NAME_LENGTH

TEXT_LENGTH = 50_000
MOST_CARDS = 10_000
MOST_PER_PLAYER = 1_000

_Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH, pattern=r"^[^\x00]*$")]


class Kind(models.TextChoices):
    PERSON = "person", pgettext_lazy("card", "Person")
    PLACE = "place", pgettext_lazy("card", "Place")
    THING = "thing", pgettext_lazy("card", "Thing")
    HANDOUT = "handout", pgettext_lazy("card", "Handout")
    NOTE = "note", pgettext_lazy("card", "Note")


class Audience(models.TextChoices):
    """Who sees a card besides its writer. The GM sees all but a player's card for NOBODY."""

    NOBODY = "nobody"
    SOME = "some"
    ALL = "all"


@dataclass(frozen=True)
class Writing:
    """Both parts are Markdown. Only the GM reads `secret`."""

    text: _Text = ""
    secret: _Text = ""


class Card(Document):
    """What lists and rights need is in columns, so that the texts can be left unread."""

    title = models.CharField(max_length=NAME_LENGTH)
    # So that links to it outlast a change of title.
    former_titles = models.JSONField(default=list)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.NOTE)
    # The player who wrote it. The GM's cards have none.
    author = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="cards")
    audience = models.CharField(max_length=8, choices=Audience, default=Audience.NOBODY)
    # The ids of the seats that see it when the audience is SOME.
    readers = models.JSONField(default=list)
    # When it was last put in front of somebody, and of which seats. Empty is everybody.
    shown_at = models.DateTimeField(null=True, blank=True)
    shown_to = models.JSONField(default=list)
    on_screen = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)
    # The ids of the fights that it is pinned to.
    fights = models.JSONField(default=list)
    # The digests of two Pictures: the whole one, and a small one for lists.
    picture = models.CharField(max_length=64, blank=True)
    portrait = models.CharField(max_length=64, blank=True)

    types: ClassVar[dict[str, type]] = {}
    tracked = (
        *("deleted", "title", "former_titles", "kind", "audience", "readers", "shown_at"),
        *("shown_to", "on_screen", "pinned", "fights", "picture", "portrait"),
    )
    bin_heading = _("Deleted cards")

    class Meta:
        # Other pages find their few cards through these, however many there are.
        indexes = (
            models.Index(fields=("campaign", "shown_at"), name="card_shown"),
            models.Index(fields=("campaign",), condition=Q(pinned=True), name="card_pinned"),
            models.Index(fields=("campaign",), condition=Q(on_screen=True), name="card_on_screen"),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return path_to("card", self.id)

    @classmethod
    def in_the_bin_of(cls, seats: list[Seat]) -> Q:
        private = Q(author__isnull=False, audience=Audience.NOBODY)
        return Q(author__in=seats) | (super().in_the_bin_of(seats) & ~private)

    @property
    def name_in_journal(self) -> str:
        return "…" if self.is_private else self.title

    @property
    def text(self) -> str:
        return self.read(Writing).text

    @property
    def secret(self) -> str:
        return self.read(Writing).secret

    @property
    def is_private(self) -> bool:
        """Whether it is a player's own, which not even the GM is shown."""
        return self.author_id is not None and self.audience == Audience.NOBODY

    def visible_to(self, seat: Seat) -> bool:
        if self.author_id == seat.id or self.audience == Audience.ALL:
            return True
        if seat.is_gm:
            return not self.is_private
        return self.audience == Audience.SOME and str(seat.id) in self.readers

    def open_to(self, seat: Seat) -> bool:
        """Whether the seat may write on it: a player's card is open to all who see it."""
        return self.visible_to(seat) and (seat.is_gm or self.author_id is not None)

    def belongs_to(self, seat: Seat) -> bool:
        """Whether the seat may delete it."""
        return self.visible_to(seat) and (seat.is_gm or self.author_id == seat.id)

    @property
    def picture_url(self) -> str:
        return self.picture and f"{path_to('card_picture', self.id)}?{self.picture[:12]}"

    @property
    def portrait_url(self) -> str:
        return self.portrait and f"{path_to('card_portrait', self.id)}?{self.portrait[:12]}"


class Figures(Document):
    """A person's figures, as the game's bestiary holds them. Only the GM sees them."""

    card = models.OneToOneField(Card, models.CASCADE, related_name="figures")
    # The ids of the combatants that the person has been, or is to be in a prepared fight.
    combatants = models.JSONField(default=list)

    types: ClassVar[dict[str, type[Any]]] = {}
    tracked = ("deleted", "combatants")

    def __str__(self) -> str:
        return str(self.card_id)

    @property
    def identity(self) -> Identity:
        return Identity.part(self.card_id)

    def open_to(self, seat: Seat) -> bool:
        return seat.is_gm


class JournalIndex(models.Model):
    """The words of a stretch of journal entries. cards/search/journal.py makes and reads it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    language = models.CharField(max_length=8)
    # The number of its first entry.
    start = models.PositiveIntegerField()
    words = models.TextField()
    public_words = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "language", "start"), name="one_stretch"),
        )

    def __str__(self) -> str:
        return f"{self.language} {self.start}"
