"""Changing what a character carries and knows, while remembered choices keep their meaning."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from rulebook.events import Refusal
from rulebook.pw.character import MAKESHIFT, NO_WEAPON, Character, Skill
from rulebook.pw.gear import Armour, Item, Weapon
from rulebook.pw.knowhow import Knowhow
from rulebook.renames import renames
from rulebook.schema import LIST_LENGTH

Thing = Weapon | Armour | Item | Skill
Remembering = TypeVar("Remembering", Weapon, Knowhow)


class Shelf(StrEnum):
    """The lists on a sheet, by their keys."""

    WEAPONS = "weapons"
    ARMOUR = "armour"
    EQUIPMENT = "equipment"
    SKILLS = "skills"


_SHELVES = {Weapon: Shelf.WEAPONS, Armour: Shelf.ARMOUR, Item: Shelf.EQUIPMENT, Skill: Shelf.SKILLS}


def shelf_of(thing: Thing) -> Shelf:
    return _SHELVES[type(thing)]


def things(sheet: Character, shelf: Shelf) -> tuple[Thing, ...]:
    found: tuple[Thing, ...] = getattr(sheet, shelf)
    return found


def added(sheet: Character, thing: Thing) -> Character:
    shelf = _SHELVES[type(thing)]
    if len(held := things(sheet, shelf)) >= LIST_LENGTH:
        raise Refusal("list.full", most=LIST_LENGTH)
    if isinstance(thing, Weapon) and not held:
        sheet = replace(sheet, in_hand=0)
    return _wearing(_with(sheet, shelf, (*held, thing)), thing, len(held))


def changed(sheet: Character, index: int, thing: Thing) -> Character:
    shelf = _SHELVES[type(thing)]
    held = things(sheet, shelf)
    if isinstance(thing, Skill):
        sheet = _skills_renamed(sheet, {held[index].name: thing.name})
    return _wearing(_with(sheet, shelf, (*held[:index], thing, *held[index + 1 :])), thing, index)


def removed(sheet: Character, shelf: Shelf, index: int) -> Character:
    held = things(sheet, shelf)
    if shelf is Shelf.WEAPONS and index <= sheet.in_hand:
        sheet = replace(sheet, in_hand=sheet.in_hand - 1 if index < sheet.in_hand else 0)
    return _with(sheet, shelf, (*held[:index], *held[index + 1 :]))


def with_skills(sheet: Character, skills: Sequence[Skill]) -> Character:
    """The whole list at once. A renamed skill is still bought, and still helps what it helped."""
    names = renames([skill.name for skill in sheet.skills], [skill.name for skill in skills])
    bought = {names.get(skill.name, skill.name) for skill in sheet.skills if skill.bought}
    marked = (replace(skill, bought=True) if skill.name in bought else skill for skill in skills)
    return replace(_skills_renamed(sheet, names), skills=tuple(marked))


def armed(sheet: Character, index: int, knowhow: Knowhow) -> Character:
    """Takes a weapon in hand, and remembers the identity and skill chosen for it."""
    if not 0 <= index < len(sheet.weapons):
        bare = MAKESHIFT if index == MAKESHIFT else NO_WEAPON
        same = sheet.in_hand == bare and sheet.unarmed == knowhow
        return sheet if same else replace(sheet, in_hand=bare, unarmed=knowhow)
    if sheet.in_hand == index and sheet.weapons[index].knowhow == knowhow:
        return sheet
    weapon = replace(sheet.weapons[index], identity=knowhow.identity, skill=knowhow.skill)
    return replace(changed(sheet, index, weapon), in_hand=index)


def with_weapon(sheet: Character, index: int, weapon: Weapon) -> Character:
    return replace(sheet, weapons=(*sheet.weapons[:index], weapon, *sheet.weapons[index + 1 :]))


def _with(sheet: Character, shelf: Shelf, held: tuple[Thing, ...]) -> Character:
    return replace(sheet, **{shelf.value: held})  # type: ignore[arg-type]


def _wearing(sheet: Character, new: Thing, index: int) -> Character:
    """PW-26: putting on a piece of armour takes off the one in its place."""
    if not (isinstance(new, Armour) and new.worn):
        return sheet
    pieces = (
        replace(piece, worn=False) if piece.slot is new.slot and place != index else piece
        for place, piece in enumerate(sheet.armour)
    )
    return replace(sheet, armour=tuple(pieces))


def _skills_renamed(sheet: Character, names: Mapping[str, str]) -> Character:
    def follow(choice: Remembering) -> Remembering:
        if choice.skill and choice.skill.name in names:
            return replace(choice, skill=replace(choice.skill, name=names[choice.skill.name]))
        return choice

    return replace(
        sheet,
        weapons=tuple(follow(weapon) for weapon in sheet.weapons),
        defence=follow(sheet.defence),
        unarmed=follow(sheet.unarmed),
    )
