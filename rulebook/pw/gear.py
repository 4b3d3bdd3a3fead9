"""Weapons, armour and things. Gear given by name alone takes its figures from the tables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from rulebook.pw import tables
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from rulebook.schema import WHOLE, Json, Line, Name, Title, Unfit, gettext_noop, load
from rulebook.text import folded, nearest, plain_signs

MAX_FIGURE = 20
MAX_COUNT = 9999
MAX_DAMAGE_DICE = 20
MAX_STRUCTURE = 999
_knowhow = lru_cache(maxsize=1024)(Knowhow)
Figure = Annotated[int, Field(ge=-MAX_FIGURE, le=MAX_FIGURE), WHOLE]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT), WHOLE]


def _reach(value: object) -> object:
    if type(value) is int and 0 <= value <= 99_999:
        return value
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,5}|Fys\*[0-9]{1,2}", value):
        return int(value) if value.isdigit() else value
    raise Unfit(gettext_noop('should be metres, or a multiple of Fysik such as "Fys*2"'))


Reach = Annotated[int | str, BeforeValidator(_reach)]


class Kind(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"


class Reload(StrEnum):
    RATE = "rate"
    MAGAZINE = "magazine"
    BY_HAND = "by hand"


class Slot(StrEnum):
    BODY = "body"
    SHIELD = "shield"
    HELMET = "helmet"


@dataclass(frozen=True, slots=True)
class Bonuses:
    """PW-22: what an item or an effect adds. An attribute's goes on every roll that uses it."""

    fysik: Figure = 0
    intelligens: Figure = 0
    motorik: Figure = 0
    narvaro: Figure = 0
    attack: Figure = 0
    defence: Figure = 0
    damage: Figure = 0
    initiative: Figure = 0


@dataclass(frozen=True, slots=True)
class Weapon:
    name: Title
    kind: Kind = Kind.MELEE
    group: Name = ""
    attack: Figure = 0
    attack_cramped: Figure | None = None
    damage: Figure = 0
    initiative: Figure = 0
    rate: Annotated[str, Field(pattern=r"^[1-9][0-9]?/[1-9][0-9]{0,2}$")] = "1/1"
    short_m: Reach | None = None
    max_m: Reach | None = None
    magazine: Count | None = None
    reload: Reload | None = None
    firearm: bool = False
    handgun: bool = False
    blast_m: Count | None = None
    note: Line = ""
    identity: Applies = Applies.NO
    skill: SkillUse | None = None
    # Spare rounds, arrows, or weapons left to throw. None is not counted.
    quantity: Count | None = None
    # The rounds in the magazine. None is a full one.
    loaded: Count | None = None
    # PW-33: rounds of reloading left before it can be fired.
    reloading: Count = 0
    # Our addition: the author's weapons all do 1T + `damage`.
    damage_dice: Annotated[int, Field(ge=1, le=MAX_DAMAGE_DICE), WHOLE] = 1

    @property
    def knowhow(self) -> Knowhow:
        return _knowhow(self.identity, self.skill)

    @property
    def ranged(self) -> bool:
        return self.kind is Kind.RANGED

    @property
    def shots_a_round(self) -> int:
        return int(self.rate.partition("/")[0])

    @property
    def rounds_a_shot(self) -> int:
        return int(self.rate.partition("/")[2])


@dataclass(frozen=True, slots=True)
class Armour:
    name: Title
    slot: Slot = Slot.BODY
    defence: Annotated[int, Field(ge=0, le=MAX_FIGURE), WHOLE] = 0
    hinders: bool = True
    stops_bullets: bool = False
    worn: bool = True
    note: Line = ""


@dataclass(frozen=True, slots=True)
class Elixir:
    """PW-22: what a dose does. It heals `heals_dice`T + `heals` KP, starts an effect, or both."""

    heals_dice: Annotated[int, Field(ge=0, le=10), WHOLE] = 0
    heals: Annotated[int, Field(ge=0, le=999), WHOLE] = 0
    effect: Name = ""
    # How long the effect lasts. With neither, it lasts until it is ended.
    rounds: Count | None = None
    hours: Count | None = None


@dataclass(frozen=True, slots=True)
class Structure:
    """PW-23: the konstruktionspoäng of a thing that can be broken, such as a vehicle."""

    max: Annotated[int, Field(ge=1, le=MAX_STRUCTURE), WHOLE]
    lost: Annotated[int, Field(ge=0, le=MAX_STRUCTURE), WHOLE] = 0

    @property
    def left(self) -> int:
        return max(0, self.max - self.lost)

    def marked(self, change: int) -> "Structure":
        return Structure(self.max, self.max - max(0, min(self.max, self.left - change)))


@dataclass(frozen=True, slots=True)
class Item:
    name: Annotated[Line, Field(min_length=1)]
    note: Line = ""
    quantity: Count | None = None
    magic: bool = False
    # They count while the thing is carried, or for an elixir while its effect lasts.
    bonuses: Bonuses | None = None
    elixir: Elixir | None = None
    structure: Structure | None = None

    @property
    def broken(self) -> bool:
        return self.structure is not None and not self.structure.left


@dataclass(frozen=True, slots=True)
class Listed:
    """A row that the GM has added to the campaign's list: a weapon, armour or any thing."""

    weapon: Weapon | None = None
    armour: Armour | None = None
    item: Item | None = None

    def __post_init__(self) -> None:
        if (self.weapon, self.armour, self.item).count(None) != 2:
            raise Unfit(gettext_noop("should be one of a weapon, a piece of armour and a thing"))

    @property
    def thing(self) -> Weapon | Armour | Item:
        thing = self.weapon or self.armour or self.item
        assert thing is not None
        return thing

    @property
    def name(self) -> str:
        return self.thing.name


_UNKNOWN = gettext_noop(
    'the name "%(name)s" is not in the tables; gear of your own needs its %(figures)s'
)
_MISSPELT = gettext_noop(
    'the name "%(name)s" is not in the tables (did you mean "%(meant)s"?); '
    "gear of your own needs its %(figures)s"
)


def _filled(given: object, rows: Mapping[str, Json], own_figures: tuple[str, ...]) -> object:
    given = {"name": given} if isinstance(given, str) else given
    if not isinstance(given, dict) or not isinstance(name := given.get("name"), str):
        return given
    if row := rows.get(folded(name)):
        return row | given | {"name": row["name"]}
    if not any(figure in given for figure in own_figures):
        meant = nearest(name, (row["name"] for row in rows.values()))
        problem = _MISSPELT if meant else _UNKNOWN
        raise Unfit(problem, name=name, meant=meant, figures="/".join(own_figures))
    return given


def damage_code(text: str) -> Json | None:
    """A weapon's keys from a whole code such as 2T+1, if that is what the text is."""
    plain = "".join(plain_signs(text).upper().split())
    found = re.fullmatch(r"([0-9]{0,3})[TD]6?([+-][0-9]{1,3})?", plain)
    return {"damage_dice": int(found[1] or 1), "damage": int(found[2] or 0)} if found else None


_ONLY_AT_RANGE = ("short_m", "max_m", "magazine", "reload", "firearm", "handgun", "blast_m")


def _weapon(given: object) -> object:
    """A gear list's word "firearm" is a kind here too, and ranged figures imply their kind."""
    given = _filled(given, tables.weapon_rows(), ("attack", "damage"))
    if not isinstance(given, dict):
        return given
    if isinstance(code := given.get("damage"), str) and (read := damage_code(code)):
        given = given | read
    kind = given.get("kind")
    if isinstance(kind, str) and folded(kind) == "firearm":
        return given | {"kind": Kind.RANGED.value, "firearm": True}
    return {"kind": Kind.RANGED.value} | given if any(map(given.get, _ONLY_AT_RANGE)) else given


TableWeapon = Annotated[Weapon, BeforeValidator(_weapon)]
TableArmour = Annotated[
    Armour, BeforeValidator(lambda given: _filled(given, tables.armour_rows(), ("defence",)))
]
NamedItem = Annotated[
    Item, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)
]


@cache
def all_weapons() -> tuple[Weapon, ...]:
    return tuple(load(Weapon, row) for row in tables.weapon_rows().values())


@cache
def all_armour() -> tuple[Armour, ...]:
    return tuple(load(Armour, row) for row in tables.armour_rows().values())


def weapon(name: str) -> Weapon:
    return load(Weapon, tables.weapon_rows()[folded(name)])


def armour(name: str) -> Armour:
    return load(Armour, tables.armour_rows()[folded(name)])


def metres(reach: int | str | None, fysik: int) -> int | None:
    """PW-30: thrown ranges depend on Fysik."""
    return fysik * int(reach.removeprefix("Fys*")) if isinstance(reach, str) else reach


def ranges_cross(short: int | str | None, longest: int | str | None, fysik: int = 0) -> bool:
    """Whether the short range is the longer. Metres against Fysik need a Fysik to tell."""
    if not fysik and isinstance(short, str) != isinstance(longest, str):
        return False
    near, far = metres(short, fysik or 1), metres(longest, fysik or 1)
    return near is not None and far is not None and near > far


UNARMED = weapon("Knytnäve")
IMPROVISED = Weapon("Tillhygge", damage=1)  # PW-27
