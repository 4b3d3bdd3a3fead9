"""The terms of every roll, worked out from a sheet. Pages, print and rolls all use these."""

from rulebook.dice import half
from rulebook.events import Term, terms
from rulebook.pw.character import Attribute, Character, Skill
from rulebook.pw.gear import Armour, Slot, Weapon
from rulebook.pw.knowhow import Applies, Knowhow, identity_bonus, skill_bonus
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import wound
from rulebook.text import folded

_LAST_ROW = 3


def skill_value(sheet: Character, skill: Skill, applies: Applies, switches: Switches) -> int:
    """PW-6: the fewer skills, the more each is worth."""
    if not switches.skills_keep_row:
        return skill_bonus(len(sheet.skills), applies)
    at_creation = sum(not each.bought for each in sheet.skills)
    return skill_bonus(_LAST_ROW if skill.bought else at_creation, applies)


def attribute_term(sheet: Character, attribute: Attribute) -> Term:
    return Term("pw.attribute", sheet.attributes[attribute], attribute.label)


def wound_term(sheet: Character) -> Term:
    """PW-13."""
    level = wound(sheet.kp)
    return Term("pw.wound", level.penalty, level.label)


def knowhow_terms(sheet: Character, knowhow: Knowhow, switches: Switches) -> list[Term]:
    """PW-6. A remembered skill that has left the sheet gives nothing."""
    found = [Term("pw.identity", identity_bonus(knowhow.identity), sheet.identity)]
    if use := knowhow.skill:
        for skill in sheet.skills:
            if skill.name == use.name or folded(skill.name) == folded(use.name):
                value = skill_value(sheet, skill, use.applies, switches)
                return [*found, Term("pw.skill", value, skill.name)]
    return found


def worn(sheet: Character) -> list[Armour]:
    """PW-26: one body armour, one shield and one helmet; of several, the best."""
    best: dict[Slot, Armour] = {}
    for piece in sheet.armour:
        if piece.worn and (piece.slot not in best or piece.defence > best[piece.slot].defence):
            best[piece.slot] = piece
    return list(best.values())


def armour_value(sheet: Character) -> int:
    return sum(piece.defence for piece in worn(sheet))


def hindrance(sheet: Character, switches: Switches) -> int:
    """PW-26."""
    return sum(
        piece.defence
        for piece in worn(sheet)
        if piece.hinders and (piece.slot is Slot.BODY or not switches.only_body_armour_hinders)
    )


def move(sheet: Character, switches: Switches) -> int:
    """PW-25, in metres a round."""
    return max(0, sheet.attributes.fysik * 2 - hindrance(sheet, switches))


def attack_terms(
    sheet: Character, weapon: Weapon, switches: Switches, *, cramped: bool = False
) -> tuple[Term, ...]:
    """PW-27 and PW-30."""
    attack = weapon.attack
    if cramped and weapon.attack_cramped is not None:
        attack = weapon.attack_cramped
    return terms(
        attribute_term(sheet, Attribute.MOTORIK if weapon.ranged else Attribute.FYSIK),
        *knowhow_terms(sheet, weapon.knowhow, switches),
        Term("pw.weapon", attack, weapon.name),
        Term("pw.hindrance", -half(hindrance(sheet, switches))),
        wound_term(sheet),
    )


def defence_terms(sheet: Character, switches: Switches) -> tuple[Term, ...]:
    """PW-27."""
    return terms(
        attribute_term(sheet, Attribute.FYSIK),
        *knowhow_terms(sheet, sheet.defence, switches),
        Term("pw.armour", armour_value(sheet)),
        wound_term(sheet),
    )


def damage_terms(weapon: Weapon) -> tuple[Term, ...]:
    return terms(Term("pw.weapon", weapon.damage, weapon.name))


def initiative_terms(sheet: Character, weapon: Weapon) -> tuple[Term, ...]:
    """PW-24."""
    return terms(
        attribute_term(sheet, Attribute.FYSIK),
        Term("pw.weapon", 0 if weapon.ranged else weapon.initiative, weapon.name),
        wound_term(sheet),
    )
