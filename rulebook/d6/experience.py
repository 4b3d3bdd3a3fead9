"""D6-2: character and fate points, and the pips that they buy."""

from dataclasses import replace
from typing import NamedTuple

from rulebook.d6 import pools, tables
from rulebook.d6.character import MAX_POINTS, MAX_RANK, Attribute, Character, Skill, TraitKind
from rulebook.d6.codes import Code
from rulebook.d6.creation import with_attributes
from rulebook.d6.harm import Changed
from rulebook.dice import half
from rulebook.events import Refusal, Who, event

ATTRIBUTE_FACTOR = 10
MAGIC_FACTOR = 2
RANK_FACTOR = 5
RIDDANCE_FACTOR = 10
TOUGHNESS = "toughness"


class Offer(NamedTuple):
    # A skill's name, a specialisation's title, an attribute's key, or TOUGHNESS.
    key: str
    name: str
    code: Code
    cost: int

    @property
    def improved(self) -> Code:
        return Code.of_size(self.code.size + 1)


class RankOffer(NamedTuple):
    """D6-20: one rank more of a trait, or one less of a disadvantage."""

    name: str
    rank: int
    improved: int
    cost: int


def _pip_cost(dice: int, *, magic: bool) -> int:
    return max(1, dice) * (MAGIC_FACTOR if magic else 1)


def _skill_offer(name: str, code: Code, attribute: Attribute) -> Offer:
    return Offer(name, name, code, _pip_cost(code.dice, magic=attribute is Attribute.EXTRANORMAL))


def skill_offers(sheet: Character) -> list[Offer]:
    return [_skill_offer(skill.name, skill.code, skill.attribute) for skill in sheet.skills]


def specialisation_offers(sheet: Character) -> list[Offer]:
    """D6-19: half the dice, rounded up."""
    offers = []
    for special in sheet.specialisations:
        whole = pools.ability(sheet, special.title)
        cost = _pip_cost(half(whole.dice), magic=Attribute.EXTRANORMAL in whole.about)
        offers.append(Offer(special.title, special.title, Code(whole.dice, whole.pips), cost))
    return offers


def rank_offers(sheet: Character) -> list[RankOffer]:
    offers = []
    for trait in sheet.traits:
        name, rank = trait.name, trait.rank
        if trait.kind is TraitKind.DISADVANTAGE:
            offers.append(RankOffer(name, rank, rank - 1, RIDDANCE_FACTOR))
        elif rank < MAX_RANK:
            base = trait.cost if trait.kind is TraitKind.SPECIAL_ABILITY else 1
            offers.append(RankOffer(name, rank, rank + 1, RANK_FACTOR * (base + rank)))
    return offers


def new_skill_offers(sheet: Character) -> list[Offer]:
    """An untrained skill has its attribute's dice."""
    return [
        _skill_offer(listed.name, sheet.attributes[listed.attribute], listed.attribute)
        for listed in tables.skills_in_order()
        if sheet.attributes[listed.attribute].dice and not sheet.skill(listed.name)
    ]


def attribute_offers(sheet: Character) -> list[Offer]:
    """Our ruling: Tålighet costs as an attribute does. Magi cannot be bought from nothing."""
    codes = [(each.value, each.label, sheet.attributes[each]) for each in Attribute]
    codes.append((TOUGHNESS, "Tålighet", sheet.own_toughness))
    return [Offer(*each, ATTRIBUTE_FACTOR * each[2].dice) for each in codes if each[2].dice]


def improve(sheet: Character, who: Who, key: str, seen: Code) -> Changed:
    """One more pip, provided that the code is still the one that was `seen`."""
    offers = attribute_offers(sheet) + skill_offers(sheet)
    offers += specialisation_offers(sheet) + new_skill_offers(sheet)
    offer = next((each for each in offers if (each.key, each.code) == (key, seen)), None)
    if offer is None:
        raise Refusal("stale")
    sheet, code = _paid(sheet, offer.cost), offer.improved
    if key == TOUGHNESS:
        sheet = replace(sheet, toughness=code)
    elif key in tuple(Attribute):
        # Tålighet only starts out equal to Physique.
        sheet = replace(sheet, toughness=sheet.own_toughness)
        sheet = with_attributes(sheet, replace(sheet.attributes, **{key: code}))
    elif known := sheet.skill(key):
        skills = (replace(each, code=code) if each is known else each for each in sheet.skills)
        sheet = replace(sheet, skills=tuple(skills))
    elif special := sheet.specialisation(key):
        raised = replace(special, bonus=Code.of_size(special.bonus.size + 1))
        specials = (raised if other is special else other for other in sheet.specialisations)
        sheet = replace(sheet, specialisations=tuple(specials))
    else:
        attribute = next(each.attribute for each in tables.skills().values() if each.name == key)
        sheet = replace(sheet, skills=(*sheet.skills, Skill(key, attribute, code)))
    return sheet, [event("d6.improved", who=who, what=offer.name, code=str(code), cost=offer.cost)]


def buy_rank(sheet: Character, who: Who, name: str, seen: int) -> Changed:
    """Provided that the trait still has the rank that was `seen`. At rank 0 it is gone."""
    offer = next((one for one in rank_offers(sheet) if (one.name, one.rank) == (name, seen)), None)
    if offer is None:
        raise Refusal("stale")
    traits = list(sheet.traits)
    at = next(at for at, trait in enumerate(traits) if (trait.name, trait.rank) == (name, seen))
    traits[at : at + 1] = [replace(traits[at], rank=offer.improved)] if offer.improved else []
    kind = "d6.rank.bought" if offer.improved else "d6.rank.gone"
    said = event(kind, who=who, what=name, rank=offer.improved, cost=offer.cost)
    return replace(_paid(sheet, offer.cost), traits=tuple(traits)), [said]


def _paid(sheet: Character, cost: int) -> Character:
    if cost > sheet.character_points:
        raise Refusal("d6.points.short", cost=cost, held=sheet.character_points)
    return replace(sheet, character_points=sheet.character_points - cost)


def award(sheet: Character, who: Who, points: int, fate: int) -> Changed:
    """Either may be negative. Nobody has fewer than none."""
    points = max(0, min(MAX_POINTS, sheet.character_points + points))
    fate = max(0, min(MAX_POINTS, sheet.fate_points + fate))
    if (points, fate) == (sheet.character_points, sheet.fate_points):
        return sheet, []
    said = event("d6.points.now", who=who, points=points, fate=fate)
    return replace(sheet, character_points=points, fate_points=fate), [said]
