"""The material for each setting, as read from data/: story ideas, names and archetypes."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

from rulebook.pw.character import Attribute
from rulebook.pw.knowhow import Applies
from rulebook.pw.switches import Setting
from rulebook.schema import Json, load


class Words(NamedTuple):
    """One text in both languages."""

    sv: str
    en: str

    def say(self, language: str) -> str:
        return self.sv if language.startswith("sv") else self.en


class Gender(StrEnum):
    WOMAN = "woman"
    MAN = "man"


@dataclass(frozen=True, slots=True)
class Names:
    women: tuple[str, ...]
    men: tuple[str, ...]
    # A byname that means something is translated; a surname is not.
    family: tuple[str | Words, ...]

    def draw(self, gender: Gender, language: str, random: Random) -> str:
        given = random.choice(self.women if gender is Gender.WOMAN else self.men)
        family = random.choice(self.family)
        return f"{given} {family if isinstance(family, str) else family.say(language)}"


@dataclass(frozen=True, slots=True)
class Purse:
    amounts: tuple[int, ...]
    coin: Words

    def draw(self, language: str, random: Random) -> str:
        return self.coin.say(language).format(random.choice(self.amounts))


@dataclass(frozen=True, slots=True)
class Archetype:
    """An identity with the skills, gear, names and money that go with it."""

    identity: Words
    # From best to worst.
    attributes: tuple[Attribute, Attribute, Attribute, Attribute]
    weapons: tuple[str, ...]
    skills: tuple[Words, ...]
    equipment: tuple[Words, ...]
    names: Names
    purse: Purse
    fights: Applies = Applies.NO
    armour: tuple[str, ...] = ()
    weapon_skills: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class World:
    gear: tuple[str, ...]
    archetypes: tuple[Archetype, ...]
    ideas: Mapping[str, tuple[Words, ...]]


@cache
def world(setting: Setting) -> World:
    lists, shared = _read("ideas", setting), _read("ideas", "shared")
    gear = lists.pop("gear")
    # An archetype without names or a purse of its own has those of its setting.
    usual = {key: lists.pop(key) for key in ("names", "purse") if key in lists}
    archetypes = [usual | each for each in _read("archetypes", setting)["archetype"]]
    ideas = {topic: shared.get(topic, []) + lists.get(topic, []) for topic in shared | lists}
    return load(World, {"gear": gear, "archetypes": archetypes, "ideas": ideas})


def _read(folder: str, name: str) -> Json:
    path = files(__package__) / "data" / folder / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
