"""SI-1: a Sisu character, as it is stored and as it stands in its file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from rulebook.schema import SHORT_LIST, WHOLE, Line, Name, Text, Title, Unfit, gettext_noop
from rulebook.sisu.body import BODY, FINEST, MAX_DISTANCE, PLACES, Aim
from rulebook.sisu.grids import Condition
from rulebook.text import folded
from rulebook.tracks import GmModifier, TrackStates, TrackValues

MAX_FV = 20
UNSKILLED_FV = 2
MAX_SIZE = 999
MAX_STAKE = 30
MAX_LIMIT = 30
MAX_INFLUENCE = 30
MAX_CONDITIONS = 8

Fv = Annotated[int, Field(ge=0, le=MAX_FV), WHOLE]


class Kind(StrEnum):
    CRUSHING = "crushing"
    CUTTING = "cutting"
    PIERCING = "piercing"


class Outcome(StrEnum):
    """What a wound does besides adding to the Ansträngningsgräns (SI-17)."""

    HURT = "hurt"
    MAIMED = "maimed"
    INCAPACITATED = "incapacitated"
    DEAD = "dead"


class Manoeuvre(StrEnum):
    DODGE = "Undvika"
    BLOCK = "Blockera"
    DEFLECT = "Avstyra"


@dataclass(frozen=True, slots=True)
class Skill:
    name: Title
    fv: Fv = 5


@dataclass(frozen=True, slots=True)
class Weapon:
    name: Title
    kind: Kind = Kind.CRUSHING
    # Its abstraktionsbegränsning.
    finest_level: Annotated[int, Field(ge=0, le=FINEST), WHOLE] = FINEST


# SI-4: an attack needs no weapon.
UNARMED = Weapon("–")


def _as_listed(place: str) -> str:
    return folded(place) if folded(place) in PLACES else place


@dataclass(frozen=True, slots=True)
class Cover:
    name: Title
    place: Annotated[Title, AfterValidator(_as_listed)] = BODY


@dataclass(frozen=True, slots=True)
class Wound:
    text: Line = ""
    limit: Annotated[int, Field(ge=0, le=MAX_LIMIT), WHOLE] = 0
    outcome: Outcome = Outcome.HURT


@dataclass(frozen=True, slots=True)
class Stake:
    """A skill, or none, and so many dice from a tillstånd. `fv` is the GM's own figure."""

    skill: Name = ""
    condition: Name = ""
    dice: Annotated[int, Field(ge=0, le=MAX_STAKE)] = 3
    fv: Fv | None = None
    # SI-8: a påverkande värde, such as Storlek, which is added to the net successes.
    influence: Annotated[int, Field(ge=-MAX_INFLUENCE, le=MAX_INFLUENCE)] = 0


@dataclass(frozen=True, slots=True)
class Strike:
    """How somebody attacks. Without a weapon's name it is unarmed."""

    stake: Stake = Stake()
    weapon: Name = ""
    aim: Aim = Aim()
    distance: Annotated[int, Field(ge=-MAX_DISTANCE, le=MAX_DISTANCE)] = 0


@dataclass(frozen=True, slots=True)
class Defence:
    manoeuvre: Manoeuvre = Manoeuvre.DODGE
    stake: Stake = Stake()


@dataclass(frozen=True, slots=True)
class Challenge:
    """SI-8: somebody has staked against this character, and waits for the answer."""

    by: Name
    name: Name


@dataclass(frozen=True, slots=True)
class Offer:
    """The stake behind a Challenge. It stays on its maker's sheet, out of the other's sight."""

    to: Name
    stake: Stake
    reflex: bool = False
    # Whom it waits for.
    name: Name = ""


Named = TypeVar("Named", Skill, Condition, Weapon)


def named(things: Iterable[Named], name: str) -> Named | None:
    wanted = folded(name)
    return next((each for each in things if each.name == name or folded(each.name) == wanted), None)


def _each_once(things: tuple[Named, ...]) -> tuple[Named, ...]:
    if len({folded(each.name) for each in things}) < len(things):
        raise Unfit(gettext_noop("two have the same name"))
    return things


_ONCE = AfterValidator(_each_once)


@dataclass(frozen=True, slots=True)
class Character:
    name: Name = ""
    people: Name = ""
    size: Annotated[int, Field(ge=-MAX_SIZE, le=MAX_SIZE), WHOLE] = 0
    skills: Annotated[tuple[Skill, ...], SHORT_LIST, _ONCE] = ()
    conditions: Annotated[
        tuple[Condition, ...], Field(min_length=1, max_length=MAX_CONDITIONS), _ONCE
    ] = (Condition("Fysiskt"), Condition("Mentalt"))
    weapons: Annotated[tuple[Weapon, ...], SHORT_LIST, _ONCE] = ()
    cover: Annotated[tuple[Cover, ...], SHORT_LIST] = ()
    wounds: Annotated[tuple[Wound, ...], SHORT_LIST] = ()
    description: Text = ""
    equipment: Text = ""
    notes: Text = ""
    # The latest choices, which the next roll of each kind starts from.
    last_roll: Stake | None = None
    last_attack: Strike | None = None
    last_defence: Defence | None = None
    challenge: Challenge | None = None
    offer: Offer | None = None
    tracks: TrackValues = ()
    track_states: TrackStates = ()
    gm_modifier: GmModifier = 0

    @property
    def limit(self) -> int:
        """The Ansträngningsgräns."""
        return sum(wound.limit for wound in self.wounds)

    def has(self, outcome: Outcome) -> bool:
        return any(wound.outcome is outcome for wound in self.wounds)

    @property
    def out(self) -> bool:
        return self.has(Outcome.DEAD) or self.has(Outcome.INCAPACITATED)

    @property
    def can_act(self) -> bool:
        return not self.out and any(each.free for each in self.conditions)

    def weapon(self, name: str) -> Weapon:
        return named(self.weapons, name) or UNARMED

    def having(self, grid: Condition) -> "Character":
        grids = tuple(grid if each.name == grid.name else each for each in self.conditions)
        return replace(self, conditions=grids)

    def cover_of(self, path: Iterable[str]) -> tuple[str, ...]:
        """SI-17: what covers the last place of a path, or one that contains it."""
        places = set(map(folded, path))
        return tuple(each.name for each in self.cover if folded(each.place) in places)
