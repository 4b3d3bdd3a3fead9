"""The rollformulär as data. It is valid as an unfinished draft, and is also the file format."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, model_validator

from rulebook.pw.gear import (
    IMPROVISED,
    UNARMED,
    Bonuses,
    Count,
    Figure,
    NamedItem,
    TableArmour,
    TableWeapon,
    Weapon,
)
from rulebook.pw.knowhow import Knowhow
from rulebook.schema import SHORT_LIST, WHOLE, Line, Name, Text, Title, Unfit, gettext_noop
from rulebook.tracks import GmModifier, TrackStates, TrackValues

MAX_LEVEL = 10  # PW-3
MAX_KP = 999
MAX_ET = 7  # PW-10
MAX_LOAD = 10
# Places in `weapons` that stand for the fists, and for whatever is at hand.
NO_WEAPON, MAKESHIFT = -1, -2

Level = Annotated[int, Field(ge=0, le=MAX_LEVEL), WHOLE]
Points = Annotated[int, Field(ge=0, le=MAX_KP), WHOLE]
Et = Annotated[int, Field(ge=0, le=MAX_ET), WHOLE]
Face = Annotated[int, Field(ge=1, le=6)]


class Attribute(StrEnum):
    FYSIK = "fysik"
    INTELLIGENS = "intelligens"
    MOTORIK = "motorik"
    NARVARO = "narvaro"

    @property
    def label(self) -> str:
        return "Närvaro" if self is Attribute.NARVARO else self.value.capitalize()


@dataclass(frozen=True, slots=True)
class Attributes:
    """0 is an attribute that has not been chosen yet."""

    fysik: Level = 0
    intelligens: Level = 0
    motorik: Level = 0
    narvaro: Level = 0

    def __getitem__(self, attribute: Attribute) -> int:
        level: int = getattr(self, attribute.value)
        return level

    @property
    def levels(self) -> tuple[int, ...]:
        return (self.fysik, self.intelligens, self.motorik, self.narvaro)


@dataclass(frozen=True, slots=True)
class Skill:
    name: Title
    innate: bool = False
    bought: bool = False


@dataclass(frozen=True, slots=True)
class Kp:
    max: Annotated[int, Field(ge=1, le=MAX_KP), WHOLE] = 10
    lost: Points = 0
    # PW-16: how many of those lost were lost to subduing blows.
    subdued: Points = 0

    def __post_init__(self) -> None:
        if self.lost > self.max:
            problem = gettext_noop("lost (%(lost)s) cannot be more than max (%(most)s)")
            raise Unfit(problem, lost=self.lost, most=self.max)
        if self.subdued > self.lost:
            problem = gettext_noop("subdued (%(subdued)s) cannot be more than lost (%(lost)s)")
            raise Unfit(problem, subdued=self.subdued, lost=self.lost)

    @property
    def left(self) -> int:
        return self.max - self.lost


class Fate(StrEnum):
    """Where somebody stands after PW-14 to PW-16."""

    AWAKE = "awake"
    SHOCKED = "shocked"
    UNCONSCIOUS = "unconscious"
    SUBDUED = "subdued"
    FAILED = "failed"  # the death roll; the GM allows a plea or confirms the death
    PLEADING = "pleading"  # the plea is allowed and waits for its die
    SPARED = "spared"  # by the plea; the GM writes the lasting injury
    DOOMED = "doomed"  # the plea failed too; the GM confirms the death
    DEAD = "dead"


class Due(StrEnum):
    SHOCK = "shock"
    DEATH = "death"


@dataclass(frozen=True, slots=True)
class Condition:
    fate: Fate = Fate.AWAKE
    # How long unconsciousness lasts.
    minutes: Annotated[int, Field(ge=0, le=100_000)] = 0
    due: Due | None = None
    # The KP that made the roll due, so that a corrected tap can change or withdraw it.
    blow: Points = 0
    # The track before full KP was lowered below what is lost, so that a slip can be put right.
    uncut: Kp | None = None


class Care(StrEnum):
    """PW-17."""

    MODERN = "modern"
    SIMPLE = "simple"
    REST = "rest"
    ACTIVE = "active"


@dataclass(frozen=True, slots=True)
class Recovery:
    care: Care = Care.REST
    # Days and hours of this care that have not yet given a KP.
    days: Count = 0
    hours: Annotated[int, Field(ge=0, le=23), WHOLE] = 0


@dataclass(frozen=True, slots=True)
class Effect:
    """Something named that lasts some rounds, some time or, with neither, until it is ended."""

    name: Title
    # The present round is one of them.
    rounds: Count | None = None
    minutes: Annotated[int, Field(ge=0, le=1_000_000), WHOLE] | None = None
    bonuses: Bonuses | None = None
    # KP lost at the end of each round (PW-18).
    burns: Points = 0
    # Its bearer cannot act.
    helpless: bool = False
    # Its bearer dies when its time runs out.
    fatal: bool = False


@dataclass(frozen=True, slots=True)
class Creature:
    """PW-35. Its attacks are the sheet's weapons, whose `attack` is then the whole attack value."""

    defence: Figure = 0
    # None is its best attack value.
    initiative: Figure | None = None
    # Against ranged attacks.
    armour: Annotated[int, Field(ge=0, le=20), WHOLE] = 0
    size: Annotated[int, Field(ge=-2, le=2), WHOLE] = 0
    traits: Line = ""
    # PW-23: an object, which never acts and is hit in melee without a roll.
    inert: bool = False


class EtReason(StrEnum):
    NIGHT = "night"
    BY_HAND = "by_hand"
    LEVEL = "level"
    SKILL = "skill"


@dataclass(frozen=True, slots=True)
class EtRecord:
    change: Annotated[int, Field(ge=-MAX_ET, le=MAX_ET)]
    reason: EtReason
    text: Name = ""
    day: Annotated[str, Field(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")] = ""


@dataclass(frozen=True, slots=True)
class SkillWish:
    """PW-12: a skill that the player has asked for. It has a cost once the GM has agreed."""

    name: Title
    cost: Et | None = None


@dataclass(frozen=True, slots=True)
class OwnChange:
    """An attribute that its player changed by hand after the GM had approved the character."""

    attribute: Attribute
    was: Level
    now: Level


class Method(StrEnum):
    POINTS = "points"
    DICE = "dice"


@dataclass(frozen=True, slots=True)
class Creation:
    """PW-3 and PW-4: the rolls are kept, and so is how many times they were made."""

    method: Method = Method.POINTS
    dice: Annotated[tuple[Face, ...], Field(max_length=4)] = ()
    typed: bool = False
    rolls: Annotated[int, Field(ge=0)] = 0
    kp_rolls: Annotated[int, Field(ge=0)] = 0
    # The attributes that the player has picked a die for, the latest last.
    placed: Annotated[tuple[Attribute, ...], Field(max_length=4)] = ()


@dataclass(frozen=True)
class Character:
    name: Name = ""
    appearance: Text = ""
    age: Name = ""
    gender: Name = ""
    identity: Name = ""
    skills: Annotated[tuple[Skill, ...], SHORT_LIST] = ()
    attributes: Attributes = Attributes()
    kp: Kp = Kp()
    condition: Condition = Condition()
    injuries: Text = ""
    recovery: Recovery = Recovery()
    effects: Annotated[tuple[Effect, ...], SHORT_LIST] = ()
    et: Et = 0
    # How many of the ET held give no extra die until the next game night.
    et_used: Et = 0
    et_waiting: bool = False
    et_history: Annotated[tuple[EtRecord, ...], Field(max_length=5000)] = ()
    skill_wish: SkillWish | None = None
    personality: Text = ""
    motivation: Text = ""
    quirk: Text = ""
    quote: Text = ""
    background: Text = ""
    contact: Text = ""
    weapons: Annotated[tuple[TableWeapon, ...], SHORT_LIST] = ()
    in_hand: Annotated[int, Field(ge=MAKESHIFT), WHOLE] = 0
    unarmed: Knowhow = Knowhow()
    defence: Knowhow = Knowhow()
    armour: Annotated[tuple[TableArmour, ...], SHORT_LIST] = ()
    equipment: Annotated[tuple[NamedItem, ...], SHORT_LIST] = ()
    # PW-25 and PW-27: what a heavy load takes off moves and attacks.
    load: Annotated[int, Field(ge=0, le=MAX_LOAD), WHOLE] = 0
    money: Line = ""
    notes: Text = ""
    creation: Creation = Creation()
    creature: Creature | None = None
    # They wait for the GM to see them.
    own_changes: Annotated[tuple[OwnChange, ...], SHORT_LIST] = ()
    tracks: TrackValues = ()
    track_states: TrackStates = ()
    gm_modifier: GmModifier = 0

    @model_validator(mode="wrap")
    @classmethod
    def _death_roll_of_a_file(cls, data: Any, read: Callable[[Any], "Character"]) -> "Character":
        """PW-14: a file that gives 0 KP, and not what came of it, has the roll still to make."""
        sheet = read(data)
        if sheet.kp.left or sheet.creature or not isinstance(data, dict) or "condition" in data:
            return sheet
        return replace(sheet, condition=Condition(due=Due.DEATH))

    @property
    def et_uses(self) -> int:
        """PW-11: extra dice left tonight."""
        return max(0, self.et - self.et_used)

    @property
    def can_act(self) -> bool:
        if self.kp.lost >= self.kp.max or self.condition.fate is not Fate.AWAKE:
            return False
        if self.creature and self.creature.inert:
            return False
        return not (self.effects and any(each.helpless for each in self.effects))

    @property
    def inert(self) -> bool:
        return self.creature is not None and self.creature.inert

    @property
    def stands(self) -> bool:
        """Whether it is still worth attacking."""
        return self.kp.lost < self.kp.max if self.inert else self.can_act

    def weapon(self, index: int) -> Weapon:
        """The weapon at that place on the sheet, or else something improvised or the fists."""
        if 0 <= index < len(self.weapons):
            return self.weapons[index]
        bare = IMPROVISED if index == MAKESHIFT else UNARMED
        return replace(bare, identity=self.unarmed.identity, skill=self.unarmed.skill)
