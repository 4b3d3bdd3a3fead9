"""The lists to pick from: skills, weapons, armour, traits, spells, templates and foes."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from rulebook.d6.character import Armour, Attribute, Character, Limbs, Spell, Trait, Weapon
from rulebook.schema import Json, dump, load
from rulebook.text import folded, swedish_order

T = TypeVar("T")

FIRST_AID = "Första hjälpen"
LIFTING = "Lyfta"
SORCERY = "Trolldom"
MAGIC_SKILLS = ("Fjärrverkan", "Frammaning", "Förvandling", "Spådom")


@dataclass(frozen=True, slots=True)
class ListedSkill:
    name: str
    attribute: Attribute
    limbs: Limbs = ()


@cache
def _data(name: str) -> Json:
    return tomllib.loads(files(__package__).joinpath("data", f"{name}.toml").read_text("utf-8"))


@cache
def skills() -> dict[str, ListedSkill]:
    """By folded name."""
    return {folded(row["name"]): load(ListedSkill, row) for row in _data("lists")["skills"]}


@cache
def skills_in_order() -> tuple[ListedSkill, ...]:
    """Alphabetically, for showing. Forms number their fields by the order of `skills`."""
    return tuple(sorted(skills().values(), key=lambda skill: swedish_order(skill.name)))


@cache
def weapons() -> dict[str, Weapon]:
    return {row["name"]: load(Weapon, row) for row in _data("lists")["weapons"]}


@cache
def armour() -> dict[str, Armour]:
    return {row["name"]: load(Armour, row) for row in _data("lists")["armour"]}


def _worded(value: Any, language: str) -> Any:
    return (
        value.get(language[:2], value["en"]) if isinstance(value, dict) and "en" in value else value
    )


def _listed(kind: type[T], rows: list[Json], language: str, /, **same: str) -> dict[str, T]:
    worded = ({key: _worded(value, language) for key, value in row.items()} for row in rows)
    return {row["name"]: load(kind, row | same) for row in worded}


@cache
def traits(language: str) -> dict[str, Trait]:
    found: dict[str, Trait] = {}
    for kind, rows in _data("traits").items():
        found |= _listed(Trait, rows, language, kind=kind)
    return found


@cache
def spells(language: str) -> dict[str, Spell]:
    return _listed(Spell, _data("spells")["spell"], language)


@cache
def miracles(language: str) -> dict[str, Spell]:
    return _listed(Spell, _data("spells")["miracle"], language)


def _sheet(row: Json, language: str) -> Character:
    """A row gives its attributes in order, and names what the lists already have."""
    keys = {key: _worded(value, language) for key, value in row.items()}
    keys["attributes"] = dict(zip(Attribute, row["attributes"].split(), strict=False))
    keys["skills"] = [
        {"name": name, "attribute": skills()[folded(name)].attribute, "code": code}
        for name, code in row["skills"].items()
    ]
    for key, listed in (("weapons", weapons()), ("armour", armour())):
        things = row.get(key, ())
        keys[key] = [dump(listed[each]) if isinstance(each, str) else each for each in things]
    castable = spells(language) | miracles(language)
    keys["spells"] = [dump(castable[name]) for name in row.get("spells", ())]
    return load(Character, keys)


@cache
def templates(language: str) -> tuple[Character, ...]:
    return tuple(_sheet(row, language) for row in _data("templates")["template"])


@cache
def bestiary(language: str) -> tuple[Character, ...]:
    no_points = {"character_points": 0, "fate_points": 0}
    return tuple(_sheet(row | no_points, language) for row in _data("bestiary")["foe"])


def names() -> list[str]:
    return list(_data("templates")["names"])
