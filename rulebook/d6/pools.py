"""What each roll is made of: D6-5, D6-6, D6-9 to D6-11, D6-14 and D6-15."""

from dataclasses import dataclass

from rulebook.d6 import tables
from rulebook.d6.body import LEGS, Level, Part
from rulebook.d6.character import Attribute, Character, Kind, Limbs, Weapon
from rulebook.d6.codes import Code, Damage
from rulebook.d6.rolls import Handful, Share
from rulebook.dice import half
from rulebook.text import folded

FISTS = Weapon("Knytnävar", Damage(), "Slagsmål", blunt=True)
UNARMED = -1
MAX_ACTIONS = 6
MAX_POINTS_ON_A_ROLL = 5
MAX_EXTRA_DICE = 10

_MOVE_LOST = {Level.WOUNDED: 2, Level.SEVERELY_WOUNDED: 5}


@dataclass(frozen=True, slots=True)
class Effort:
    """The choices that any action's roll has."""

    limbs: Limbs = ()
    actions: int = 1
    # D6-10: the general wound could not affect this action.
    unhindered: bool = False
    points: int = 0
    fate: bool = False
    extra_dice: int = 0


def share(label: str, code: Code, text: str = "") -> Share:
    return Share(label, code.dice, code.pips, text)


def ability(sheet: Character, name: str, otherwise: Attribute = Attribute.AGILITY) -> Share:
    """A skill or an attribute by name. D6-2: an untrained skill rolls its attribute."""
    if skill := sheet.skill(name):
        return share("d6.ability", skill.code, skill.name)
    listed = tables.skills().get(folded(name))
    named = next((each for each in Attribute if each == name), otherwise)
    attribute = listed.attribute if listed else named
    return share("d6.ability", sheet.attributes[attribute], attribute.label)


def limbs_for(sheet: Character, name: str) -> tuple[Part, ...]:
    skill = sheet.skill(name)
    if skill and skill.limbs is not None:
        return skill.limbs
    listed = tables.skills().get(folded(name))
    return listed.limbs if listed else ()


def weapon_at(sheet: Character, index: int) -> Weapon:
    return sheet.weapons[index] if 0 <= index < len(sheet.weapons) else FISTS


def weapon_ability(sheet: Character, weapon: Weapon) -> Share:
    melee = weapon.kind is Kind.MELEE
    return ability(sheet, weapon.skill, Attribute.AGILITY if melee else Attribute.COORDINATION)


def penalty(level: Level) -> int:
    """In dice: −1T, −2T, and −3T for whoever is awake at Utslagen or worse."""
    return -min(level.step, Level.INCAPACITATED.step)


def unusable(sheet: Character, limbs: Limbs) -> Part | None:
    return next((limb for limb in limbs if not sheet.can_use(limb)), None)


def action_pool(sheet: Character, base: Share, effort: Effort) -> Handful:
    """D6-15: a limb's penalty adds to the general one. D6-3: a fate point doubles before both."""
    shares, stunned, general = [base], sheet.condition.stunned, sheet.level()
    if effort.fate:
        shares.append(Share("d6.fate", base.dice))
    if general.step and not effort.unhindered:
        shares.append(Share("d6.wound", penalty(general), 0, general.label()))
    if Part.BODY in stunned or Part.HEAD in stunned:
        shares.append(Share("d6.stunned", -1, 0, "Omtöcknad"))
    lost = {limb: penalty(sheet.level(limb)) - (limb in stunned) for limb in effort.limbs}
    shares += [Share(f"d6.part.{limb}", dice) for limb, dice in lost.items() if dice]
    if effort.actions > 1:
        shares.append(Share("d6.actions", 1 - effort.actions))
    if effort.extra_dice:
        shares.append(Share("modifier", effort.extra_dice))
    return Handful(tuple(shares), effort.points)


def initiative_pool(sheet: Character) -> Handful:
    return Handful((share("d6.ability", sheet.attributes.acumen, Attribute.ACUMEN.label),))


def weapon_damage(sheet: Character, weapon: Weapon) -> Handful:
    shares: tuple[Share, ...] = (share("d6.weapon", weapon.damage.code, weapon.name),)
    if weapon.damage.added:
        shares += (Share("d6.strength", half(sheet.attributes.physique.dice)),)
    return Handful(shares)


def damage_on(damage: Handful, part: Part, *, blunt: bool) -> Handful:
    """D6-14."""
    if part is Part.HEAD:
        return Handful((*damage.shares, Share("d6.part.head", 1)))
    if blunt and part.is_limb:
        return Handful((*damage.shares, Share("d6.blunt", -1)))
    return damage


def toughness_pool(sheet: Character, part: Part | None = None) -> Handful:
    """With the armour on that part, or with none."""
    worn = [
        share("d6.armour", each.code, each.name) for each in sheet.armour if part in each.covers
    ]
    return Handful((share("d6.toughness", sheet.own_toughness, "Tålighet"), *worn))


def move(sheet: Character) -> int:
    """D6-15: with a leg unusable, nobody walks unaided."""
    if not sheet.awake or unusable(sheet, LEGS):
        return 0
    return max(0, sheet.move - sum(_MOVE_LOST.get(sheet.level(leg), 0) for leg in LEGS))
