"""The rollformulär as data. It is valid as an unfinished draft, and is also the file format."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook.pw.gear import UNARMED, NamedItem, TableArmour, TableWeapon, Weapon
from rulebook.pw.knowhow import Knowhow
from rulebook.schema import SHORT_LIST, WHOLE, Line, Name, Text, Title

MAX_LEVEL = 10  # PW-3
MAX_KP = 999
MAX_ET = 7  # PW-10
NO_WEAPON = -1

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

    def __post_init__(self) -> None:
        if self.lost > self.max:
            raise ValueError(f"lost ({self.lost}) cannot be more than max ({self.max})")

    @property
    def left(self) -> int:
        return self.max - self.lost


class Fate(StrEnum):
    """Where somebody stands after PW-14 and PW-15."""

    AWAKE = "awake"
    SHOCKED = "shocked"
    UNCONSCIOUS = "unconscious"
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


@dataclass(frozen=True, slots=True)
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
    in_hand: Annotated[int, Field(ge=NO_WEAPON), WHOLE] = 0
    unarmed: Knowhow = Knowhow()
    defence: Knowhow = Knowhow()
    armour: Annotated[tuple[TableArmour, ...], SHORT_LIST] = ()
    equipment: Annotated[tuple[NamedItem, ...], SHORT_LIST] = ()
    money: Line = ""
    notes: Text = ""
    creation: Creation = Creation()

    @property
    def et_uses(self) -> int:
        """PW-11: extra dice left tonight."""
        return max(0, self.et - self.et_used)

    @property
    def can_act(self) -> bool:
        return self.kp.lost < self.kp.max and self.condition.fate is Fate.AWAKE

    def weapon(self, index: int) -> Weapon:
        """The weapon at that place on the sheet, or the fists."""
        if 0 <= index < len(self.weapons):
            return self.weapons[index]
        return replace(UNARMED, identity=self.unarmed.identity, skill=self.unarmed.skill)
