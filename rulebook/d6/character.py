"""The rollformulär as data. It is valid as an unfinished draft, and is also the file format."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from rulebook.copies import changed
from rulebook.d6.body import ARMS, LIMBS, Level, Part
from rulebook.d6.codes import Code, Damage, Modifier
from rulebook.schema import SHORT_LIST, WHOLE, Line, Name, Text, Title, Unfit, gettext_noop
from rulebook.text import folded
from rulebook.tracks import GmModifier, TrackStates, TrackValues

MAX_POINTS = 999
MAX_MOVE = 99
MAX_RANK = 10
MAX_DIFFICULTY = 200


def _each_once(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(dict.fromkeys(parts))


def _limb(part: Part) -> Part:
    if not part.is_limb:
        raise Unfit(gettext_noop("should be one of: %(all)s"), all=", ".join(LIMBS))
    return part


def _arm(part: Part) -> Part:
    if part not in ARMS:
        raise Unfit(gettext_noop("should be one of: %(all)s"), all=", ".join(ARMS))
    return part


Arm = Annotated[Part, AfterValidator(_arm)]
Limb = Annotated[Part, AfterValidator(_limb)]
Parts = Annotated[tuple[Part, ...], AfterValidator(_each_once)]
Limbs = Annotated[tuple[Limb, ...], AfterValidator(_each_once)]
Points = Annotated[int, Field(ge=0, le=MAX_POINTS), WHOLE]
Count = Annotated[int, Field(ge=0, le=100_000), WHOLE]


class Attribute(StrEnum):
    AGILITY = "agility"
    COORDINATION = "coordination"
    PHYSIQUE = "physique"
    INTELLECT = "intellect"
    ACUMEN = "acumen"
    CHARISMA = "charisma"
    EXTRANORMAL = "extranormal"

    @property
    def label(self) -> str:
        return _LABELS[self]


_NAMES = ("Smidighet", "Koordination", "Fysik", "Intellekt", "Skarpsinne", "Karisma", "Magi")
_LABELS = dict(zip(Attribute, _NAMES, strict=True))


@dataclass(frozen=True, slots=True)
class Attributes:
    """0T is an attribute that has not been chosen yet, or no Magi."""

    agility: Code = Code()
    coordination: Code = Code()
    physique: Code = Code()
    intellect: Code = Code()
    acumen: Code = Code()
    charisma: Code = Code()
    extranormal: Code = Code()

    def __getitem__(self, attribute: Attribute) -> Code:
        code: Code = getattr(self, attribute)
        return code


@dataclass(frozen=True, slots=True)
class Skill:
    name: Title
    attribute: Attribute
    # The whole code, with the attribute in it.
    code: Code
    # The limbs that it was last used with. None is those that the list of skills gives.
    limbs: Limbs | None = None


@dataclass(frozen=True, slots=True)
class Specialisation:
    """D6-19: a narrow use of a skill, which rises with that skill."""

    name: Title
    skill: Title
    bonus: Code = Code()

    @property
    def title(self) -> str:
        return f"{self.skill}: {self.name}"


class TraitKind(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    SPECIAL_ABILITY = "special_ability"


@dataclass(frozen=True, slots=True)
class Trait:
    """D6-20. The cost and the modifier are those of one rank."""

    name: Title
    kind: TraitKind = TraitKind.ADVANTAGE
    rank: Annotated[int, Field(ge=1, le=MAX_RANK), WHOLE] = 1
    # In skill dice, which a disadvantage gives instead.
    cost: Annotated[int, Field(ge=0, le=MAX_RANK), WHOLE] = 1
    modifier: Modifier | None = None
    # What the modifier goes on: skills by name, attributes by key, and traits.OtherRoll.
    rolls: Annotated[tuple[Title, ...], SHORT_LIST] = ()
    note: Line = ""


@dataclass(frozen=True, slots=True)
class Spell:
    """D6-21: a spell, or a miracle. Its skill tells which."""

    name: Title
    skill: Name = ""
    difficulty: Annotated[int, Field(ge=0, le=MAX_DIFFICULTY), WHOLE] = 11
    damage: Code | None = None
    note: Line = ""


class Kind(StrEnum):
    MELEE = "melee"
    THROWN = "thrown"
    SHOOTING = "shooting"


@dataclass(frozen=True, slots=True)
class Weapon:
    name: Title
    damage: Damage
    skill: Name = ""
    kind: Kind = Kind.MELEE
    blunt: bool = False
    limbs: Limbs = (Part.RIGHT_ARM,)
    # Where short, medium and long range end, such as 10/30/60 m.
    range: Name = ""


@dataclass(frozen=True, slots=True)
class Armour:
    name: Title
    code: Code
    covers: Parts = (Part.BODY,)
    # D6-6: the arm that holds it, if it is a shield.
    shield: Arm | None = None


@dataclass(frozen=True)
class Condition:
    """What passes with rounds and minutes. The defaults are those of a wound just taken."""

    # D6-9: for each ladder, how many ends of a round Omtöcknad has left.
    stunned: dict[Part, Annotated[int, Field(ge=1, le=2)]] = field(default_factory=dict)
    # D6-10: the rest of this round is lost.
    reeling: bool = False
    prone: bool = False
    # D6-11, in minutes.
    unconscious: Count = 0
    # D6-12: the rounds that have ended while dying, and whether first aid has stopped the rolls.
    dying: Count = 0
    stable: bool = False
    # D6-12: dead by the rules, until the GM confirms it or not.
    doomed: bool = False
    # D6-17: for each bleeding limb, the rounds that have ended since it began.
    bleeding: dict[Limb, Count] = field(default_factory=dict)
    # D6-12 and D6-17: the minutes waited for a physician, and the ladders that one has seen to.
    waited: dict[Part, Count] = field(default_factory=dict)
    tended: Parts = ()
    # D6-18: the minutes until the next healing roll.
    rest: Count = 0
    # D6-18: the minutes towards each ladder's natural healing, and those not spent at rest.
    mending: dict[Part, Annotated[int, Field(ge=0, le=1_000_000), WHOLE]] = field(
        default_factory=dict
    )
    strained: Parts = ()


@dataclass(frozen=True)
class Character:
    name: Name = ""
    description: Name = ""
    attributes: Attributes = Attributes()
    # None is the same as Physique.
    toughness: Code | None = None
    move: Annotated[int, Field(ge=0, le=MAX_MOVE), WHOLE] = 10
    skills: Annotated[tuple[Skill, ...], SHORT_LIST] = ()
    # The skill of a defence roll. Without one it is Agility.
    defence: Name = ""
    weapons: Annotated[tuple[Weapon, ...], SHORT_LIST] = ()
    armour: Annotated[tuple[Armour, ...], SHORT_LIST] = ()
    character_points: Points = 5
    fate_points: Points = 1
    wounds: dict[Part, Level] = field(default_factory=dict)
    condition: Condition = field(default_factory=Condition)
    appearance: Text = ""
    background: Text = ""
    equipment: Text = ""
    money: Line = ""
    notes: Text = ""
    specialisations: Annotated[tuple[Specialisation, ...], SHORT_LIST] = ()
    traits: Annotated[tuple[Trait, ...], SHORT_LIST] = ()
    spells: Annotated[tuple[Spell, ...], SHORT_LIST] = ()
    tracks: TrackValues = ()
    track_states: TrackStates = ()
    gm_modifier: GmModifier = 0

    def level(self, part: Part = Part.BODY) -> Level:
        """A file may give the general level for the head, the body or both."""
        if not self.wounds:
            return Level.UNHURT
        level = self.wounds.get(part.ladder, Level.UNHURT)
        head = None if part.is_limb else self.wounds.get(Part.HEAD)
        return head if head and head.step > level.step else level

    def can_use(self, limb: Part) -> bool:
        return self.level(limb).step < Level.INCAPACITATED.step

    @property
    def own_toughness(self) -> Code:
        return self.attributes.physique if self.toughness is None else self.toughness

    @property
    def awake(self) -> bool:
        level, condition = self.level(), self.condition
        if level is Level.DYING:
            return Part.BODY in condition.tended and not condition.doomed
        return level is not Level.DEAD and not condition.unconscious

    @property
    def can_act(self) -> bool:
        return self.awake and not self.condition.reeling

    @property
    def can_fight(self) -> bool:
        """D6-11: whoever is awake at Utslagen or worse can only stagger or crawl."""
        return self.level().step < Level.INCAPACITATED.step and not self.condition.unconscious

    def specialisation(self, title: str) -> Specialisation | None:
        for special in self.specialisations:
            if folded(special.title) == folded(title):
                return special
        return None

    def skill(self, name: str) -> Skill | None:
        for skill in self.skills:
            if skill.name == name:
                return skill
        wanted = folded(name)
        return next((each for each in self.skills if folded(each.name) == wanted), None)

    def in_condition(self, **changes: Any) -> "Character":
        return changed(self, condition=changed(self.condition, **changes))

    def unhurt(self) -> "Character":
        return changed(self, wounds={}, condition=Condition())

    def healed(self) -> "Character":
        """D6-18: a Förstörd limb does not heal."""
        lost = {limb: Level.DEAD for limb in LIMBS if self.level(limb) is Level.DEAD}
        return changed(self.unhurt(), wounds=lost)
