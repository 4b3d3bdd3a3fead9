"""A world in one year, as material for play: its gear, ideas, names, archetypes and foes.

What was not yet invented in that year is left out here, so that no user of a World needs to check.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache, lru_cache
from random import Random
from typing import TypeVar

from rulebook.notation import Words, in_year, words_of
from rulebook.pw import gear, tables
from rulebook.pw.character import Attribute
from rulebook.pw.gear import Armour, Weapon
from rulebook.pw.knowhow import Applies
from rulebook.pw.switches import Setting
from rulebook.pw.world_files import nearest_setting, packaged, setting_in, shipped
from rulebook.pw.world_format import (
    Carried,
    Foe,
    Ideas,
    Money,
    NameLists,
    OwnGear,
    WrittenArchetype,
    WrittenWorld,
)
from rulebook.schema import load
from rulebook.text import folded
from rulebook.years import Span, distance, has_begun, holds

__all__ = ["Archetype", "Armoury", "Gender", "Names", "Purse", "Words", "World", "in_play", "world"]

Dated = TypeVar("Dated", WrittenArchetype, Foe)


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
        family = random.choice(self.family or ("",))
        forms = (family if isinstance(family, str) else family.say(language)).split("/")
        form = forms[0 if gender is Gender.WOMAN else -1].strip()
        return (form.replace("{}", given, 1) if "{}" in form else f"{given} {form}").strip()


@dataclass(frozen=True, slots=True)
class Purse:
    amounts: tuple[int, ...]
    coin: Words

    def draw(self, language: str, random: Random) -> str:
        coin = self.coin.say(language)
        if not (self.amounts and coin):
            return coin.replace("{}", "").strip()
        amount = str(random.choice(self.amounts))
        return coin.replace("{}", amount, 1) if "{}" in coin else f"{amount} {coin}"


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
    genders: tuple[Gender, ...] = tuple(Gender)
    ages: tuple[int, int] = (22, 52)
    # If there are any, they take the place of the world's.
    backgrounds: tuple[Words, ...] = ()


@dataclass(frozen=True, slots=True)
class Armoury:
    """The tables and a world's own gear, as they are in one year."""

    own: tuple[OwnGear, ...] = ()
    year: int | None = None

    def _own(self, name: str) -> OwnGear | None:
        return next((own for own in self.own if own.is_called(name)), None)

    def span(self, name: str) -> Span:
        own = self._own(name)
        return own.years if own else tables.years().get(folded(name), ())

    def thing(self, name: str, language: str) -> Weapon | Armour:
        if own := self._own(name):
            return own.thing(language)
        return gear.armour(name) if folded(name) in tables.armour_rows() else gear.weapon(name)

    def weapons(self, names: Iterable[str], language: str) -> list[Weapon]:
        things = (self.thing(name, language) for name in names)
        return [thing for thing in things if isinstance(thing, Weapon)]

    def armour(self, names: Iterable[str], language: str) -> tuple[Armour, ...]:
        things = (self.thing(name, language) for name in names)
        return tuple(thing for thing in things if isinstance(thing, Armour))

    def at_hand(self, names: Iterable[str]) -> tuple[str, ...]:
        """Those that have been invented, with any that have gone out of use last."""
        invented = (name for name in names if has_begun(self.span(name), self.year))
        return tuple(sorted(invented, key=lambda name: distance(self.span(name), self.year)))

    def carried(self, lines: Iterable[str]) -> dict[str, str]:
        """What each line of an archetype or a foe comes to, with the skill that goes with it."""
        read = map(Carried.read, lines)
        return {name: line.skill for line in read for name in self.at_hand(line.choices)[:1]}


@dataclass(frozen=True, slots=True)
class World:
    gear: tuple[str, ...]
    archetypes: tuple[Archetype, ...]
    ideas: Mapping[str, tuple[Words, ...]]
    foes: tuple[Foe, ...] = ()
    armoury: Armoury = Armoury()


@lru_cache(maxsize=64)
def world(setting: Setting, year: int | None = None) -> World:
    """One of the shipped worlds, in that year or else in its usual one."""
    return in_play(shipped(setting_in(setting, year)), year)


def in_play(written: WrittenWorld, year: int | None = None) -> World:
    """A part that the world leaves out is borrowed from the shipped world nearest in time."""
    year = written.usual_year if year is None else year
    is_whole = written.archetypes and written.foes and written.gear and _has_names(written)
    spare = written if is_whole else _lender(year)
    armoury = Armoury(written.own_gear + (() if is_whole else spare.own_gear), year)
    listed = (*(written.gear or spare.gear), *(words_of(own.name).sv for own in written.own_gear))
    names = written.names if _named(written.names) else spare.names
    archetypes = (
        _archetype(row, armoury, names, written.money if written.money.coin else spare.money)
        for row in _of_the_time(written.archetypes or spare.archetypes, year)
    )
    return World(
        armoury.at_hand({armoury.thing(name, "sv").name: None for name in listed}),
        tuple(archetypes),
        _ideas(written.ideas, year),
        _of_the_time(written.foes or spare.foes, year),
        armoury,
    )


def _lender(year: int | None) -> WrittenWorld:
    return shipped(Setting.FANTASY if year is None else nearest_setting(year))


def _named(names: NameLists) -> bool:
    return bool(names.women or names.men)


def _has_names(written: WrittenWorld) -> bool:
    return _named(written.names) or all(_named(row.names) for row in written.archetypes)


def _of_the_time(rows: Sequence[Dated], year: int | None) -> tuple[Dated, ...]:
    """Those that belong in the year. If none does, those of its past, or else all."""
    present = [row for row in rows if holds(row.years, year)]
    return tuple(present or [row for row in rows if has_begun(row.years, year)] or rows)


def _archetype(
    row: WrittenArchetype, armoury: Armoury, names: NameLists, money: Money
) -> Archetype:
    year, weapons = armoury.year, armoury.carried(row.weapons)
    coins = in_year(row.money.coin or money.coin, year)
    return Archetype(
        identity=words_of(row.name),
        attributes=row.attributes,
        weapons=tuple(weapons),
        skills=in_year(row.skills, year),
        equipment=in_year(row.equipment, year),
        names=_names(row.names, names, year),
        purse=Purse(row.money.amounts or money.amounts, coins[0] if coins else Words("", "")),
        fights=row.fights,
        armour=tuple(armoury.carried(row.armour)),
        weapon_skills={name: words_of(skill) for name, skill in weapons.items() if skill},
        genders=(Gender(row.gender),) if row.gender else tuple(Gender),
        ages=row.ages,
        backgrounds=in_year(row.background, year),
    )


def _names(own: NameLists, usual: NameLists, year: int | None) -> Names:
    """An archetype with given names of its own does not take the world's family names."""
    lists = own if _named(own) else usual
    women, men = (
        tuple(name.sv for name in in_year(given, year) or in_year(given, None))
        for given in (lists.women, lists.men)
    )
    return Names(women or men, men or women, in_year(own.family or lists.family, year))


def _ideas(own: Ideas, year: int | None) -> dict[str, tuple[Words, ...]]:
    return {
        topic.name: in_year(getattr(own, topic.name) + getattr(_shared_ideas(), topic.name), year)
        for topic in fields(Ideas)
    }


@cache
def _shared_ideas() -> Ideas:
    return load(Ideas, packaged("ideas.toml"))
