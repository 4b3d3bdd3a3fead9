"""D6-2: the budgets of a new character, its templates, and one made at random."""

from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from rulebook.d6 import tables, traits
from rulebook.d6.character import Attribute, Attributes, Character
from rulebook.d6.codes import PIPS_IN_A_DIE, Code
from rulebook.events import Event, event

ATTRIBUTE_BUDGET = Code(18)
SKILL_BUDGET = Code(7)
LOWEST, HIGHEST = Code(1), Code(5)
MOST_ABOVE = Code(3)
# D6-19: the pips of specialisation that one pip of skill buys.
NARROW_PIPS = 3
MUNDANE = tuple(each for each in Attribute if each is not Attribute.EXTRANORMAL)


class Budget(NamedTuple):
    spent: Code
    allowed: Code

    @property
    def left(self) -> Code:
        return Code.of_size(self.allowed.size - self.spent.size)

    @property
    def over(self) -> Code:
        return Code.of_size(self.spent.size - self.allowed.size)


def attribute_budget(sheet: Character) -> Budget:
    spent = sum(sheet.attributes[each].size for each in Attribute)
    return Budget(Code.of_size(spent), ATTRIBUTE_BUDGET)


def training(sheet: Character) -> dict[str, int]:
    """For each skill, the pips that it is above its attribute."""
    return {
        skill.name: max(0, skill.code.size - sheet.attributes[skill.attribute].size)
        for skill in sheet.skills
    }


def skill_budget(sheet: Character) -> Budget:
    """D6-19 and D6-20: specialisations and traits come out of it, and disadvantages add to it."""
    narrow = sum(special.bonus.size for special in sheet.specialisations)
    pips = sum(training(sheet).values()) + ceil(narrow / NARROW_PIPS)
    gained = min(traits.dice_gained(sheet), traits.MOST_FROM_DISADVANTAGES)
    spent = Code.of_size(pips + traits.dice_spent(sheet) * PIPS_IN_A_DIE)
    return Budget(spent, SKILL_BUDGET + Code(gained))


def with_attributes(sheet: Character, attributes: Attributes) -> Character:
    """Our ruling, as in OpenD6: a skill follows its attribute up and down."""
    skills = []
    for skill in sheet.skills:
        change = attributes[skill.attribute].size - sheet.attributes[skill.attribute].size
        code = Code.of_size(skill.code.size + change) if change else skill.code
        skills.append(replace(skill, code=code))
    return replace(sheet, attributes=attributes, skills=tuple(skills))


def unrated(sheet: Character) -> list[str]:
    """The attributes that have no dice yet."""
    return [each.label for each in MUNDANE if not sheet.attributes[each].dice]


def remarks(sheet: Character) -> list[Event]:
    found = []
    attributes, skills = attribute_budget(sheet), skill_budget(sheet)
    if attributes.over:
        found.append(event("d6.remark.attributes_over", code=str(attributes.over)))
    if attributes.left:
        found.append(event("d6.remark.attributes_left", code=str(attributes.left)))
    if skills.over:
        found.append(
            event("d6.remark.skills_over", code=str(skills.over), most=str(skills.allowed))
        )
    if skills.left:
        found.append(event("d6.remark.skills_left", code=str(skills.left)))
    high = (each for each in Attribute if sheet.attributes[each].size > HIGHEST.size)
    found += [event("d6.remark.attribute_high", what=each.label) for each in high]
    trained = (name for name, pips in training(sheet).items() if pips > MOST_ABOVE.size)
    found += [event("d6.remark.skill_high", what=name) for name in trained]
    found += [
        event("d6.remark.specialisation_high", what=special.title)
        for special in sheet.specialisations
        if special.bonus.size > MOST_ABOVE.size
    ]
    if traits.dice_gained(sheet) > traits.MOST_FROM_DISADVANTAGES:
        most = Code(traits.MOST_FROM_DISADVANTAGES)
        found.append(event("d6.remark.disadvantages", code=str(most)))
    if sheet.own_toughness != sheet.attributes.physique:
        found.append(event("d6.remark.toughness", code=str(sheet.own_toughness)))
    return found


def from_template(sheet: Character, template: Character) -> Character:
    """The template's figures and gear. What the player has written stays."""
    keys = ("name", "appearance", "background", "money", "notes", "traits")
    return replace(template, **{key: getattr(sheet, key) for key in keys})


def random_character(language: str, random: Random) -> Character:
    """A template with some pips moved between its attributes, so the budgets still hold."""
    sheet = random.choice(tables.templates(language))
    sizes = {each.value: sheet.attributes[each].size for each in MUNDANE}
    for _ in range(6):
        giver, taker = random.sample(sorted(sizes), 2)
        if sizes[giver] > LOWEST.size + 2 and sizes[taker] < HIGHEST.size:
            sizes[giver], sizes[taker] = sizes[giver] - 1, sizes[taker] + 1
    codes = {key: Code.of_size(size) for key, size in sizes.items()}
    sheet = with_attributes(sheet, replace(sheet.attributes, **codes))
    return replace(sheet, name=random.choice(tables.names()))
