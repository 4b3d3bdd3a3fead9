"""D6-20: what advantages, disadvantages and special abilities cost, and add to rolls."""

from enum import StrEnum

from rulebook.d6.character import Character, Trait, TraitKind
from rulebook.d6.rolls import Share
from rulebook.text import folded

MOST_FROM_DISADVANTAGES = 10


class OtherRoll(StrEnum):
    """What a trait can modify, besides skills and attributes."""

    TOUGHNESS = "toughness"
    DAMAGE = "damage"
    INITIATIVE = "initiative"
    RECOVERY = "recovery"


def shares(sheet: Character, *rolls: str) -> tuple[Share, ...]:
    """The modifier of each trait that names any of those rolls, once."""
    if not sheet.traits:
        return ()
    wanted, found = {folded(roll) for roll in rolls}, []
    for trait in sheet.traits:
        if trait.modifier and any(folded(roll) in wanted for roll in trait.rolls):
            code, sign = trait.modifier.times(trait.rank).code, trait.modifier.sign
            found.append(Share("d6.trait", sign * code.dice, sign * code.pips, trait.name))
    return tuple(found)


def price(trait: Trait) -> int:
    """In a new character's skill dice. That of a disadvantage is negative."""
    return trait.rank * trait.cost * (-1 if trait.kind is TraitKind.DISADVANTAGE else 1)


def dice_spent(sheet: Character) -> int:
    return sum(max(0, price(trait)) for trait in sheet.traits)


def dice_gained(sheet: Character) -> int:
    return sum(max(0, -price(trait)) for trait in sheet.traits)
