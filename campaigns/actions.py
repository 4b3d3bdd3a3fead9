"""Actions, which make every change, and `Work`, the unit of work that they are applied in."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, TypeVar
from uuid import UUID, uuid4, uuid5

from django.http import Http404
from django.utils import timezone

from campaigns.models import Campaign, Document, Entry, Roller, Seat, Tracked
from campaigns.prepared import first
from campaigns.snapshots import rows_of
from rulebook.dice import Recorder
from rulebook.events import Event, Refusal
from rulebook.schema import Json, load

R = TypeVar("R", bound=Tracked)
D = TypeVar("D", bound=Document)

_ACTIONS: dict[str, type["Action"]] = {}


class Sequel(NamedTuple):
    """A button beside a roll's result, for whoever rolled. It posts to `url`."""

    words: str
    url: str


class Action:
    """A frozen dataclass of choices, which the journal stores under `key` and can replay."""

    key: ClassVar[str]
    quiet: ClassVar[bool] = False
    undoable: ClassVar[bool] = True
    # The name of the route whose form corrects this action with the same dice (Rätta).
    corrected_at: ClassVar[str] = ""

    def __init_subclass__(cls, key: str = "") -> None:
        super().__init_subclass__()
        if key:
            cls.key = key
            _ACTIONS[key] = cls

    @property
    def in_secret(self) -> bool:
        """True if the action has a true `secret` field. No other seat is then asked for dice."""
        return bool(getattr(self, "secret", False))

    @classmethod
    def sequel(cls, entry: Entry) -> Sequel | None:
        """What can be done about the result once it is seen, such as spending a point on it."""
        return None

    def apply(self, work: "Work") -> None:
        """Checks rights, changes rows loaded through `work`, and says what happened."""
        raise NotImplementedError


def action_type(key: str) -> type[Action] | None:
    return _ACTIONS.get(key)


def stored_action(entry: Entry) -> Action:
    """The action that made this entry, rebuilt from its arguments."""
    return load(_ACTIONS[entry.action], entry.arguments)


class Unconfirmed(Exception):
    """Raised for something against the rules, which goes through once the user has confirmed it."""

    def __init__(self, warnings: Iterable[Event]) -> None:
        self.warnings = tuple(warnings)


class Work:
    """One action's unit of work, in a locked campaign. Rows that it tracks are saved if changed."""

    dice: Recorder

    def __init__(self, seat: Seat, *, confirmed: bool = False, token: str = "") -> None:
        self.seat, self.confirmed = seat, confirmed
        self._token, self._new_ids = token, 0
        # Makes all that the action says the GM's alone.
        self.secret = False
        self.campaign: Campaign = seat.campaign
        self.events: list[Event] = []
        self.subject: UUID | None = None
        # Each row with its state when it was loaded, or None if it is new.
        self.rows: dict[UUID, tuple[Any, Json | None]] = {}
        self.track(self.campaign)

    @property
    def today(self) -> str:
        return timezone.localdate().isoformat()

    def track(self, row: R) -> R:
        """Has the row saved and journalled if it changes. Returns the instance to change."""
        if row.id not in self.rows:
            self.rows[row.id] = (row, row.snapshot())
        tracked: R = self.rows[row.id][0]
        return tracked

    def get(self, model: type[D], row_id: UUID, *, deleted: bool = False) -> D:
        row = first(rows_of(self.campaign, model, per="id", id=row_id))
        if row is None or row.deleted != deleted:
            raise Http404
        return self.track(row)

    def new_id(self) -> UUID:
        """For a new row that rolls dice. It is the same each time a waiting action is run again."""
        self._new_ids += 1
        return uuid5(self.seat.id, f"{self._token} {self._new_ids}") if self._token else uuid4()

    def create(self, row: D, value: object) -> D:
        row.campaign, row.system = self.campaign, self.campaign.system
        row.write(value)
        self.rows[row.id] = (row, None)
        return row

    def roller(self, roller_id: str) -> Roller | None:
        try:
            row, _before = self.rows[UUID(roller_id)]
        except (KeyError, ValueError):
            return None
        return row.roller if isinstance(row, Document) else None

    def say(self, *events: Event) -> None:
        """Adds events to the action's journal entry."""
        self.events += events

    def require_gm(self) -> None:
        if not self.seat.is_gm:
            raise Http404

    def warn(self, *warnings: Event, anybody: bool = False) -> None:
        """Stops for a confirmation. Unless `anybody` may give it, a player is refused."""
        if warnings and not (anybody or self.seat.is_gm):
            raise Refusal(warnings[0].kind, **warnings[0].facts)
        if warnings and not self.confirmed:
            raise Unconfirmed(warnings)
