"""A world as it is written: the dataclasses of a world file, which a campaign also stores.

Texts stay in the notation of rulebook/notation.py. worlds.py turns them into material for play.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from rulebook.notation import (
    COMMAS,
    LISTED,
    NamePart,
    OneLine,
    Pitch,
    Remark,
    Sentence,
    Short,
    checked,
    words_of,
)
from rulebook.pw import tables
from rulebook.pw.character import MAX_KP, MAX_LEVEL, Attribute
from rulebook.pw.gear import MAX_FIGURE, Armour, Weapon, damage_code
from rulebook.pw.house_rules import HouseRules
from rulebook.pw.knowhow import Applies
from rulebook.pw.switches import Switches
from rulebook.schema import (
    NAME_LENGTH,
    SHORT_LIST,
    WHOLE,
    Json,
    Malformed,
    Unfit,
    gettext_noop,
    load,
)
from rulebook.text import folded, nearest, plain_signs
from rulebook.years import Year, Years, holds

MOST_GEAR = 200
MOST_CARRIED = 10
MOST_ATTACKS = 5
# The switches that a world can turn on.
RULE_SWITCHES = tuple(switch.name for switch in fields(Switches) if switch.default is False)

_ATTACK = re.compile(r"([+-]?[0-9]{1,2}) ?/ ?([+-]?[0-9]{1,2})(?: ([0-9]{1,5})-([0-9]{1,5}) ?m?)?")


class Carried(NamedTuple):
    """A line such as "Colt 1911, kaliber 45 / Derringer, kaliber 41: Skytte | Shooting"."""

    # The first of these that is in use in the campaign's year is taken.
    choices: tuple[str, ...]
    skill: str

    @classmethod
    def read(cls, line: str) -> Self:
        names, _colon, skill = line.partition(":")
        return cls(tuple(name.strip() for name in names.split(" / ")), skill.strip())

    def __str__(self) -> str:
        return ": ".join(filter(None, (" / ".join(self.choices), self.skill)))


class Attack(NamedTuple):
    """A creature's attack, written "Bett | Bite: 4/1", and with a range as "Eld: 7/5 10-30"."""

    name: str
    attack: int
    damage: int
    # Short and longest, for one that is not melee.
    reach: tuple[int, int] | None

    @classmethod
    def read(cls, line: str) -> Self:
        name, _colon, figures = line.rpartition(":")
        found = _ATTACK.fullmatch(plain_signs(figures).strip())
        if not found or max(abs(int(found[1])), abs(int(found[2]))) > MAX_FIGURE:
            problem = gettext_noop(
                '"%(text)s" should be a name, attack and damage of at most %(most)s, '
                'such as "Bite: 4/1"'
            )
            raise Unfit(problem, text=line, most=MAX_FIGURE)
        near, far = sorted((int(found[3] or 0), int(found[4] or 0)))
        reach = (near, far) if found[3] else None
        return cls(checked(name.strip(), NAME_LENGTH), int(found[1]), int(found[2]), reach)


def _carried(line: str) -> str:
    checked(Carried.read(line).skill, NAME_LENGTH, may_be_empty=True)
    return line


def _attack(line: str) -> str:
    Attack.read(line)
    return line


def _ranked(given: object) -> object:
    """Takes the attributes by name or first letter, and puts any that are left out last."""
    named = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(named, list | tuple):
        return given
    ranked = []
    for word in map(str, named):
        start = folded(word).replace("ä", "a")
        matches = [attribute for attribute in Attribute if attribute.value.startswith(start)]
        if len(matches) != 1:
            problem = gettext_noop('"%(text)s" is not Fysik, Intelligens, Motorik or Närvaro')
            raise Unfit(problem, text=word)
        ranked += matches
    return tuple(dict.fromkeys((*ranked, *Attribute)))


def _gear_name(name: str) -> str:
    if ":" in name or " / " in name:
        raise Unfit(gettext_noop("holds a character that is not allowed"))
    return name


def _ages(ages: tuple[int, int]) -> tuple[int, int]:
    return min(ages), max(ages)


Shorts = Annotated[tuple[Short, ...], SHORT_LIST, LISTED]
Sentences = Annotated[tuple[Sentence, ...], SHORT_LIST, LISTED]
NameParts = Annotated[tuple[NamePart, ...], SHORT_LIST, COMMAS]
Load = Annotated[
    tuple[Annotated[OneLine, AfterValidator(_carried)], ...], Field(max_length=MOST_CARRIED), LISTED
]
Age = Annotated[int, Field(ge=1, le=9999), WHOLE]
Level = Annotated[int, Field(ge=0, le=MAX_LEVEL), WHOLE]
Amount = Annotated[int, Field(ge=0, le=999_999_999), WHOLE]


@dataclass(frozen=True)
class NameLists:
    women: NameParts = ()
    men: NameParts = ()
    # "Ulfsdotter/Ulfsson" differs by gender, and "Takeda {}" stands before the given name.
    family: NameParts = ()


@dataclass(frozen=True)
class Money:
    amounts: Annotated[tuple[Amount, ...], SHORT_LIST, COMMAS] = ()
    # The first that belongs in the year is used. The amount goes first, or where the text has {}.
    coin: Shorts = ()


@dataclass(frozen=True)
class Ideas:
    """They come on top of the archetypes' identities, skills and equipment."""

    identity: Shorts = ()
    skill: Shorts = ()
    equipment: Sentences = ()
    appearance: Sentences = ()
    personality: Sentences = ()
    motivation: Sentences = ()
    quirk: Sentences = ()
    quote: Sentences = ()
    background: Sentences = ()
    contact: Sentences = ()


@dataclass(frozen=True)
class OwnGear:
    """A weapon or a piece of armour that is not in the tables."""

    name: Annotated[Short, AfterValidator(_gear_name)]
    # The row of the tables that it takes its figures from.
    like: OneLine = ""
    years: Years = ()
    # Keys of a weapon or a piece of armour in a character file.
    figures: Mapping[str, bool | int | str] = field(default_factory=dict)

    @property
    def is_armour(self) -> bool:
        return folded(self.like) in tables.armour_rows() if self.like else "defence" in self.figures

    def is_called(self, name: str) -> bool:
        """In either language."""
        return folded(name) in map(folded, words_of(self.name))

    def thing(self, language: str) -> Weapon | Armour:
        rows = tables.armour_rows() if self.is_armour else tables.weapon_rows()
        row: Json = {**rows.get(folded(self.like), {}), **self.figures}
        row["name"] = words_of(self.name).say(language)
        if isinstance(code := row.get("damage"), str):
            row |= damage_code(code) or {}
        row["note"] = words_of(str(row.get("note", ""))).say(language)
        if self.is_armour:
            return load(Armour, row)
        return load(Weapon, ({"kind": "ranged"} if "max_m" in row else {}) | row)


@dataclass(frozen=True)
class WrittenArchetype:
    name: Short
    skills: Annotated[Shorts, Field(min_length=1)]
    # From best to worst.
    attributes: Annotated[
        tuple[Attribute, Attribute, Attribute, Attribute], BeforeValidator(_ranked)
    ] = (Attribute.FYSIK, Attribute.INTELLIGENS, Attribute.MOTORIK, Attribute.NARVARO)
    fights: Applies = Applies.NO
    weapons: Load = ()
    armour: Load = ()
    equipment: Sentences = ()
    # For somebody whom the world's backgrounds would not fit.
    background: Sentences = ()
    years: Years = ()
    gender: Literal["", "woman", "man"] = ""
    ages: Annotated[tuple[Age, Age], COMMAS, AfterValidator(_ages)] = (22, 52)
    # Left out, these are the world's.
    names: NameLists = NameLists()
    money: Money = Money()


@dataclass(frozen=True)
class Foe:
    """With `attacks` it is a creature, and otherwise a person."""

    name: Short
    kp: Annotated[int, Field(ge=1, le=MAX_KP), WHOLE] = 10
    # Fysik, Intelligens, Motorik and Närvaro.
    levels: Annotated[tuple[Level, Level, Level, Level], COMMAS] = (3, 3, 3, 3)
    traits: Remark = ""
    years: Years = ()
    fights: Applies = Applies.NO
    weapons: Load = ()
    armour: Load = ()
    attacks: Annotated[
        tuple[Annotated[OneLine, AfterValidator(_attack)], ...],
        Field(max_length=MOST_ATTACKS),
        LISTED,
    ] = ()
    defence: Annotated[int, Field(ge=-MAX_FIGURE, le=MAX_FIGURE), WHOLE] = 0
    hide: Annotated[int, Field(ge=0, le=MAX_FIGURE), WHOLE] = 0
    size: Annotated[int, Field(ge=-2, le=2), WHOLE] = 0


@dataclass(frozen=True)
class WrittenWorld:
    name: Short
    pitch: Pitch = ""
    years: Years = ()
    # The year of a campaign that names none. Left out, it is the last of `years`.
    year: Year | None = None
    # What is offered first, most useful first.
    gear: Annotated[tuple[OneLine, ...], Field(max_length=MOST_GEAR), LISTED] = ()
    money: Money = Money()
    names: NameLists = NameLists()
    ideas: Ideas = Ideas()
    own_gear: Annotated[tuple[OwnGear, ...], SHORT_LIST] = ()
    archetypes: Annotated[tuple[WrittenArchetype, ...], SHORT_LIST] = ()
    foes: Annotated[tuple[Foe, ...], SHORT_LIST] = ()
    house_rules: HouseRules = HouseRules()
    switches: Annotated[tuple[OneLine, ...], SHORT_LIST, COMMAS] = ()

    __pydantic_config__ = ConfigDict(extra="forbid")

    @property
    def usual_year(self) -> int | None:
        return self.years[-1] if self.year is None and self.years else self.year

    @model_validator(mode="after")
    def _refuse_faults(self) -> Self:
        """Raises Malformed itself, since pydantic would not know the key."""
        if fault := next(_faults(self), None):
            raise fault
        return self


def _faults(world: WrittenWorld) -> Iterator[Malformed]:
    if not holds(world.years, world.year):
        yield Malformed("year", gettext_noop("should be within the world's years"))
    for place, switch in enumerate(world.switches):
        if switch not in RULE_SWITCHES:
            problem = gettext_noop("should be one of: %(all)s")
            yield Malformed(f"switches[{place}]", problem, all=", ".join(RULE_SWITCHES))
    yield from _own_gear_faults(world)
    yield from _namesakes(world)
    yield from _unknown_gear(world)


def _own_gear_faults(world: WrittenWorld) -> Iterator[Malformed]:
    for place, own in enumerate(world.own_gear):
        key, rows = f"own_gear[{place}]", tables.weapon_rows() | tables.armour_rows()
        if own.like and folded(own.like) not in rows:
            yield _not_known(f"{key}.like", own.like, [row["name"] for row in rows.values()])
        known = {figure.name for figure in fields(Armour if own.is_armour else Weapon)} - {"name"}
        for figure in sorted(own.figures.keys() - known):
            yield Malformed(f"{key}.figures.{figure}", gettext_noop("is not a known key"))
        try:
            own.thing("sv"), own.thing("en")
        except Malformed as fault:
            yield Malformed(f"{key}.figures.{fault.key}".rstrip("."), fault.wording, **fault.facts)


def _namesakes(world: WrittenWorld) -> Iterator[Malformed]:
    for part in ("own_gear", "archetypes", "foes"):
        names = [words_of(row.name).sv for row in getattr(world, part)]
        for place, name in enumerate(names):
            if folded(name) in map(folded, names[:place]):
                problem = gettext_noop('"%(name)s" is there twice')
                yield Malformed(f"{part}[{place}].name", problem, name=name)


def _unknown_gear(world: WrittenWorld) -> Iterator[Malformed]:
    weapons = {key: row["name"] for key, row in tables.weapon_rows().items()}
    armour = {key: row["name"] for key, row in tables.armour_rows().items()}
    for own in world.own_gear:
        for name in words_of(own.name):
            (weapons if own.is_armour else armour).pop(folded(name), None)
            (armour if own.is_armour else weapons)[folded(name)] = name
    either = weapons | armour
    named = [(f"gear[{place}]", name, either) for place, name in enumerate(world.gear)]
    named += [
        (f"{part}[{place}].{shelf}", name, known)
        for part in ("archetypes", "foes")
        for place, row in enumerate(getattr(world, part))
        for shelf, known in (("weapons", weapons), ("armour", armour))
        for line in getattr(row, shelf)
        for name in Carried.read(line).choices
    ]
    for key, name, known in named:
        if folded(name) in either and folded(name) not in known:
            problem = gettext_noop('"%(name)s" is in the wrong list: weapons and armour go apart')
            yield Malformed(key, problem, name=name)
        elif folded(name) not in known:
            yield _not_known(key, name, list(known.values()))


def _not_known(key: str, name: str, known: list[str]) -> Malformed:
    unknown = gettext_noop('"%(name)s" is neither in the tables nor the world\'s own gear')
    misspelt = gettext_noop(
        '"%(name)s" is neither in the tables nor the world\'s own gear (did you mean "%(meant)s"?)'
    )
    meant = nearest(name, known)
    return Malformed(key, misspelt if meant else unknown, name=name, meant=meant)
