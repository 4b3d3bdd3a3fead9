"""D6-2: character and fate points, and the pips that they buy."""

from dataclasses import replace
from typing import NamedTuple

from rulebook.d6 import tables
from rulebook.d6.character import MAX_POINTS, Attribute, Character, Skill
from rulebook.d6.codes import Code
from rulebook.d6.creation import with_attributes
from rulebook.d6.harm import Changed
from rulebook.events import Refusal, Who, event

ATTRIBUTE_FACTOR = 10
TOUGHNESS = "toughness"


class Offer(NamedTuple):
    # A skill's name, an attribute's key, or TOUGHNESS.
    key: str
    name: str
    code: Code
    cost: int

    @property
    def improved(self) -> Code:
        return Code.of_size(self.code.size + 1)


def skill_offers(sheet: Character) -> list[Offer]:
    return [Offer(each.name, each.name, each.code, max(1, each.code.dice)) for each in sheet.skills]


def new_skill_offers(sheet: Character) -> list[Offer]:
    """An untrained skill has its attribute's dice."""
    untrained = (each for each in tables.skills().values() if not sheet.skill(each.name))
    codes = {each.name: sheet.attributes[each.attribute] for each in untrained}
    return [Offer(name, name, code, code.dice) for name, code in codes.items() if code.dice]


def attribute_offers(sheet: Character) -> list[Offer]:
    """Our ruling: Tålighet costs as an attribute does. Magi cannot be bought from nothing."""
    codes = [(each.value, each.label, sheet.attributes[each]) for each in Attribute]
    codes.append((TOUGHNESS, "Tålighet", sheet.own_toughness))
    return [Offer(*each, ATTRIBUTE_FACTOR * each[2].dice) for each in codes if each[2].dice]


def improve(sheet: Character, who: Who, key: str, seen: Code) -> Changed:
    """One more pip, provided that the code is still the one that was `seen`."""
    offers = (*attribute_offers(sheet), *skill_offers(sheet), *new_skill_offers(sheet))
    offer = next((each for each in offers if (each.key, each.code) == (key, seen)), None)
    if offer is None:
        raise Refusal("stale")
    if offer.cost > sheet.character_points:
        raise Refusal("d6.points.short", cost=offer.cost, held=sheet.character_points)
    sheet, code = (
        replace(sheet, character_points=sheet.character_points - offer.cost),
        offer.improved,
    )
    if key == TOUGHNESS:
        sheet = replace(sheet, toughness=code)
    elif key in tuple(Attribute):
        # Tålighet only starts out equal to Physique.
        sheet = replace(sheet, toughness=sheet.own_toughness)
        sheet = with_attributes(sheet, replace(sheet.attributes, **{key: code}))
    elif known := sheet.skill(key):
        skills = (replace(each, code=code) if each is known else each for each in sheet.skills)
        sheet = replace(sheet, skills=tuple(skills))
    else:
        attribute = next(each.attribute for each in tables.skills().values() if each.name == key)
        sheet = replace(sheet, skills=(*sheet.skills, Skill(key, attribute, code)))
    return sheet, [event("d6.improved", who=who, what=offer.name, code=str(code), cost=offer.cost)]


def award(sheet: Character, who: Who, points: int, fate: int) -> Changed:
    """Either may be negative. Nobody has fewer than none."""
    points = max(0, min(MAX_POINTS, sheet.character_points + points))
    fate = max(0, min(MAX_POINTS, sheet.fate_points + fate))
    if (points, fate) == (sheet.character_points, sheet.fate_points):
        return sheet, []
    said = event("d6.points.now", who=who, points=points, fate=fate)
    return replace(sheet, character_points=points, fate_points=fate), [said]
