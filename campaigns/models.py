"""People, campaigns, seats and the journal, and the base of everything that an action changes."""

import secrets
from collections.abc import Mapping
from datetime import date
from typing import Any, ClassVar, NamedTuple, TypeVar
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.memory import Memory
from campaigns.paths import path_to
from rulebook.schema import NAME_LENGTH, Json, Malformed, dump, load
from rulebook.versions import current_version

T = TypeVar("T")

_PARSED: Memory[Any] = Memory(3000)


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Person(AbstractBaseUser):
    """An account. It has a username and a password only if its owner has added them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    username = models.CharField(max_length=NAME_LENGTH, unique=True, null=True, blank=True)
    # Replacing it signs every device out. Adding a first password must not.
    sign_in_salt = models.CharField(max_length=32, default=new_token)
    created = models.DateTimeField(default=timezone.now)

    USERNAME_FIELD = "username"
    objects = BaseUserManager()

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        return salted_hmac("campaigns.Person", self.sign_in_salt, algorithm="sha256").hexdigest()


class Tracked(models.Model):
    """A row whose changes the journal records, key by key, so that they can be undone."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    deleted = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    # The columns that actions may change. In the journal their keys start with @.
    tracked: ClassVar[tuple[str, ...]] = ("deleted",)

    class Meta:
        abstract = True

    def snapshot(self) -> Json:
        return {f"@{name}": _plain(getattr(self, name)) for name in self.tracked}

    def holds(self, keys: Mapping[str, Any]) -> bool:
        """Whether these keys of the snapshot still have these values."""
        now = self.snapshot()
        return all(now.get(key) == value for key, value in keys.items())

    def restore(self, keys: Mapping[str, Any]) -> None:
        for field in self._meta.concrete_fields:
            if (key := f"@{field.attname}") in keys:
                setattr(self, field.attname, field.to_python(keys[key]))

    def open_to(self, seat: "Seat") -> bool:
        """Whether this seat may still take back a change that it once made to the row."""
        return True

    def check_valid(self) -> None:
        """Raises Malformed or Refusal if an undo has left the row in an impossible state."""


def _plain(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else value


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
        """Shown on both screens, so that the GM can tell two claims to one seat apart."""
        return f"{self.id.int % 1000:03d}"


class Waiting(models.Model):
    """A seat's action that waits for typed dice. campaigns/waiting.py reads and writes it."""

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


class SignInLink(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="sign_in_links")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.person)


class Roller(NamedTuple):
    """Somebody who throws dice, and the seat that plays them unless it is one of the GM's foes."""

    name: str
    seat: UUID | None


class Document(Tracked):
    """Typed and versioned JSON in a campaign. Its top-level keys are tracked one by one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    system = models.CharField(max_length=32)
    version = models.PositiveSmallIntegerField(default=current_version)
    data = models.JSONField(default=dict)
    # The number of the entry that last changed it.
    revision = models.PositiveIntegerField(default=0)

    # The rulebook's dataclass for each game. Every concrete model has a dict of its own.
    types: ClassVar[dict[str, type]]
    _parsed: tuple[Json, Any] | None = None

    class Meta:
        abstract = True

    @property
    def value(self) -> Any:
        """The data as its game's dataclass."""
        if self._parsed is None or self._parsed[0] is not self.data:
            self._parsed = (self.data, self._parse(self.data))
        return self._parsed[1]

    def _parse(self, data: Json) -> Any:
        kind = self.types[self.system]
        return _PARSED.get((kind, self.id), dict(data), lambda: load(kind, data))

    @property
    def roller(self) -> Roller | None:
        """Who it is, if rules ask for dice in this document's id."""
        return None

    def read(self, kind: type[T]) -> T:
        value = self.value
        if not isinstance(value, kind):
            raise TypeError(f"{self.system} {self._meta.model_name} is not a {kind.__name__}")
        return value

    def write(self, value: object) -> None:
        """Stores a value, provided that it can be read back."""
        if self._parsed is None or self._parsed[0] is not self.data or self._parsed[1] != value:
            data = dump(value)
            self._parsed = (data, self._parse(data))
            self.data = data

    def snapshot(self) -> Json:
        return {**self.data, **super().snapshot()}

    def holds(self, keys: Mapping[str, Any]) -> bool:
        """Compared as values, since a later release may have added keys with defaults."""
        if super().holds(keys):
            return True
        columns = {key: value for key, value in keys.items() if key.startswith("@")}
        data = self.data | {key: value for key, value in keys.items() if key not in columns}
        try:
            return super().holds(columns) and load(self.types[self.system], data) == self.value
        except Malformed:
            return False

    def restore(self, keys: Mapping[str, Any]) -> None:
        super().restore(keys)
        self.data = self.data | {key: old for key, old in keys.items() if not key.startswith("@")}

    def check_valid(self) -> None:
        load(self.types[self.system], self.data)


class Entry(models.Model):
    """One action: who, what happened, the dice, and the before and after of what changed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    token = models.CharField(max_length=64)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="entries")
    at = models.DateTimeField(default=timezone.now)
    night = models.PositiveIntegerField(default=0)
    action = models.CharField(max_length=64)
    arguments = models.JSONField(default=dict)
    # The character or fight that it is mainly about.
    subject = models.UUIDField(null=True, blank=True)
    events = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    changes = models.JSONField(default=list)
    # An edit of text or gear, which the journal shows only on request.
    quiet = models.BooleanField(default=False)
    public = models.BooleanField(default=True)
    undoable = models.BooleanField(default=True)
    rolled = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "number"), name="entry_number"),
            models.UniqueConstraint(fields=("campaign", "token"), name="entry_token"),
        )
        indexes = (models.Index(fields=("campaign", "subject", "number"), name="entry_subject"),)

    def __str__(self) -> str:
        return f"{self.number} {self.action}"
