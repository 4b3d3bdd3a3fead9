"""What each roll is made of: D6-5, D6-6, D6-9 to D6-11, D6-14 and D6-15."""

from dataclasses import dataclass

from rulebook.d6 import rolls, spells, tables, traits
from rulebook.d6.body import LEGS, Level, Part
from rulebook.d6.character import Attribute, Character, Kind, Limbs, Specialisation, Weapon
from rulebook.d6.codes import Code, Damage
from rulebook.d6.rolls import Handful, Share
from rulebook.d6.traits import OtherRoll
from rulebook.dice import half
from rulebook.text import folded
from rulebook.tracks import track_terms

FISTS = Weapon("Knytnävar", Damage(), "Slagsmål", blunt=True)
UNARMED = -1
MAX_ACTIONS = 6
MAX_POINTS_ON_A_ROLL = rolls.MAX_POINTS_ON_A_ROLL
MAX_EXTRA_DICE = 10
CRAWLING = 2

_OWN = ("d6.ability", "d6.strength", "d6.toughness")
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
        code = skill.code
        return Share("d6.ability", code.dice, code.pips, skill.name, (name, skill.attribute))
    if special := sheet.specialisation(name):
        return _specialised(sheet, special, otherwise)
    listed = tables.skills().get(folded(name))
    named = next((each for each in Attribute if each == name), otherwise)
    attribute = listed.attribute if listed else named
    code = sheet.attributes[attribute]
    return Share("d6.ability", code.dice, code.pips, attribute.label, (name, attribute))


def _specialised(sheet: Character, special: Specialisation, otherwise: Attribute) -> Share:
    """D6-19."""
    base = ability(sheet, special.skill, otherwise)
    code = Code.of_size(Code(base.dice, base.pips).size + special.bonus.size)
    return Share("d6.ability", code.dice, code.pips, special.title, (special.title, *base.about))


def limbs_for(sheet: Character, name: str) -> tuple[Part, ...]:
    if special := sheet.specialisation(name):
        name = special.skill
    skill = sheet.skill(name)
    if skill and skill.limbs is not None:
        return skill.limbs
    listed = tables.skills().get(folded(name))
    return listed.limbs if listed else ()


def defence_limbs(sheet: Character) -> Limbs:
    """D6-5: those of the chosen skill. Agility itself takes both legs."""
    return LEGS if sheet.defence in ("", Attribute.AGILITY) else limbs_for(sheet, sheet.defence)


def weapon_places(sheet: Character) -> tuple[int, ...]:
    """All that `weapon_at` can give: the weapons, the fists and the spells."""
    return (*range(len(sheet.weapons)), UNARMED, *spells.places(sheet))


def weapon_at(sheet: Character, index: int) -> Weapon:
    if 0 <= index < len(sheet.weapons):
        return sheet.weapons[index]
    spell = spells.spell_at(sheet, index)
    return spells.as_weapon(sheet, spell) if spell else FISTS


def weapon_ability(sheet: Character, weapon: Weapon) -> Share:
    """D6-19: with the best specialisation that is part of its name, as Svärd is of Långsvärd."""
    otherwise = Attribute.AGILITY if weapon.kind is Kind.MELEE else Attribute.COORDINATION
    fitting = [
        special
        for special in sheet.specialisations
        if folded(special.skill) == folded(weapon.skill)
        and folded(special.name) in folded(weapon.name)
    ]
    if fitting:
        return _specialised(sheet, max(fitting, key=lambda one: one.bonus.size), otherwise)
    return ability(sheet, weapon.skill, otherwise)


def penalty(level: Level) -> int:
    """In dice: −1T, −2T, and −3T for whoever is awake at Utslagen or worse."""
    return -min(level.step, Level.INCAPACITATED.step)


def unusable(sheet: Character, limbs: Limbs) -> Part | None:
    return next((limb for limb in limbs if not sheet.can_use(limb)), None)


def action_pool(sheet: Character, base: Share, effort: Effort) -> Handful:
    """D6-15: a limb's penalty adds to the general one. D6-3: a fate point doubles before both."""
    shares, stunned, general = [base], sheet.condition.stunned, sheet.level()
    if effort.fate:
        shares.append(_doubling(base))
    shares += traits.shares(sheet, *base.about)
    if general.step and not effort.unhindered:
        shares.append(Share("d6.wound", penalty(general), 0, general.label()))
    if Part.BODY in stunned or Part.HEAD in stunned:
        shares.append(Share("d6.stunned", -1, 0, "Omtöcknad"))
    lost = {limb: penalty(sheet.level(limb)) - (limb in stunned) for limb in effort.limbs}
    shares += [Share(f"d6.part.{limb}", dice) for limb, dice in lost.items() if dice]
    # A state on one of the table's own tracks counts in dice, as a wound does.
    shares += [Share(state.label, state.value, 0, state.text) for state in track_terms(sheet)]
    if effort.actions > 1:
        shares.append(Share("d6.actions", 1 - effort.actions))
    if effort.extra_dice:
        shares.append(Share("modifier", effort.extra_dice))
    return Handful(tuple(shares), effort.points)


def _doubling(own: Share) -> Share:
    return Share("d6.fate", own.dice, own.pips)


def with_fate(pool: Handful) -> Handful:
    """D6-3: doubles what is the character's own in a pool, which a weapon or armour is not."""
    own = (part for part in pool.shares if part.label in _OWN)
    return Handful((*pool.shares, *map(_doubling, own)), pool.points)


def initiative_pool(sheet: Character) -> Handful:
    own = share("d6.ability", sheet.attributes.acumen, Attribute.ACUMEN.label)
    return Handful((own, *traits.shares(sheet, Attribute.ACUMEN, OtherRoll.INITIATIVE)))


def strength(sheet: Character) -> int:
    """D6-6: half the dice of Physique or of Lyfta, whichever has more."""
    lifting = sheet.skill(tables.LIFTING)
    return half(max(sheet.attributes.physique.dice, lifting.code.dice if lifting else 0))


def weapon_damage(sheet: Character, weapon: Weapon) -> Handful:
    shares: tuple[Share, ...] = (share("d6.weapon", weapon.damage.code, weapon.name),)
    if weapon.damage.added:
        shares += (Share("d6.strength", strength(sheet)), *traits.shares(sheet, OtherRoll.DAMAGE))
    return Handful(shares)


def damage_on(damage: Handful, part: Part, *, blunt: bool) -> Handful:
    """D6-14."""
    if part is Part.HEAD:
        return Handful((*damage.shares, Share("d6.part.head", 1)))
    if blunt and part.is_limb:
        return Handful((*damage.shares, Share("d6.blunt", -1)))
    return damage


def toughness_pool(sheet: Character, part: Part | None = None, busy: Limbs = ()) -> Handful:
    """With the armour on that part, or with none. One shield counts, if its arm is not `busy`."""
    worn = [piece for piece in sheet.armour if part in piece.covers and not piece.shield]
    raised = [
        piece
        for piece in sheet.armour
        if piece.shield and piece.shield not in busy and part in piece.covers
        if sheet.can_fight and sheet.can_use(piece.shield)
    ]
    if raised:
        worn.append(max(raised, key=lambda shield: shield.code.size))
    return Handful(
        (
            share("d6.toughness", sheet.own_toughness, "Tålighet"),
            *traits.shares(sheet, OtherRoll.TOUGHNESS),
            *[share("d6.armour", piece.code, piece.name) for piece in worn],
        )
    )


def move(sheet: Character) -> int:
    """D6-15: with a leg unusable, nobody walks unaided. D6-11: the Utslagen crawl."""
    if not sheet.awake or unusable(sheet, LEGS):
        return 0
    left = max(0, sheet.move - sum(_MOVE_LOST.get(sheet.level(leg), 0) for leg in LEGS))
    return left if sheet.can_fight else min(left, CRAWLING)
