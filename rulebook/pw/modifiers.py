"""The terms of every roll, worked out from a sheet. Pages, print and rolls all use these."""

from collections.abc import Sequence
from functools import lru_cache

from rulebook.dice import half
from rulebook.events import Term, terms
from rulebook.pw.character import Attribute, Character, Skill
from rulebook.pw.gear import Armour, Slot, Weapon
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.knowhow import Applies, Knowhow, identity_bonus, skill_bonus
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import wound
from rulebook.text import folded
from rulebook.tracks import track_terms

_LAST_ROW = 3
# The same few terms come up in every roll, and looking one up is quicker than making it.
_term = lru_cache(maxsize=4096)(Term)


def skill_value(sheet: Character, skill: Skill, applies: Applies, switches: Switches) -> int:
    """PW-6: the fewer skills, the more each is worth."""
    if not switches.skills_keep_row:
        return skill_bonus(len(sheet.skills), applies)
    at_creation = sum(not each.bought for each in sheet.skills)
    return skill_bonus(_LAST_ROW if skill.bought else at_creation, applies)


def attribute_term(sheet: Character, attribute: Attribute) -> Term:
    return _term("pw.attribute", sheet.attributes[attribute], attribute.label)


def bonus_terms(sheet: Character, *keys: str) -> Sequence[Term]:
    """PW-22: what items and effects add, by the fields of Bonuses that bear on the roll."""
    if not (sheet.equipment or sheet.effects):
        return ()
    sources = [
        (item.name, item.bonuses)
        for item in sheet.equipment
        if item.bonuses and not item.elixir and item.quantity != 0 and not item.broken
    ]
    sources += [(each.name, each.bonuses) for each in sheet.effects if each.bonuses]
    return [
        _term("pw.bonus", sum(getattr(bonuses, key) for key in keys), name)
        for name, bonuses in sources
    ]


def wound_term(sheet: Character, figures: Figures = USUAL) -> Term:
    """PW-13."""
    level = wound(sheet.kp, figures)
    return _term("pw.wound", level.penalty, level.label)


def state_terms(sheet: Character, figures: Figures) -> tuple[Term, ...]:
    """The wound, and the states on the table's own tracks, which go on the same rolls."""
    return (wound_term(sheet, figures), *track_terms(sheet))


def knowhow_terms(sheet: Character, knowhow: Knowhow, switches: Switches) -> list[Term]:
    """PW-6. A remembered skill that has left the sheet gives nothing."""
    found = [_term("pw.identity", identity_bonus(knowhow.identity), sheet.identity)]
    if use := knowhow.skill:
        for skill in sheet.skills:
            if skill.name == use.name or folded(skill.name) == folded(use.name):
                value = skill_value(sheet, skill, use.applies, switches)
                return [*found, _term("pw.skill", value, skill.name)]
    return found


def worn(sheet: Character) -> list[Armour]:
    """PW-26: one body armour, one shield and one helmet; of several, the best."""
    best: dict[Slot, Armour] = {}
    for piece in sheet.armour:
        if piece.worn and (piece.slot not in best or piece.defence > best[piece.slot].defence):
            best[piece.slot] = piece
    return list(best.values())


def armour_against(sheet: Character, weapon: Weapon) -> int:
    """PW-30 and PW-35: what the armour adds to the difficulty of a ranged attack."""
    hide = sheet.creature.armour if sheet.creature else 0
    pieces = (piece for piece in worn(sheet) if piece.stops_bullets or not weapon.firearm)
    return hide + sum(piece.defence for piece in pieces)


def hindrance(sheet: Character, switches: Switches) -> int:
    """PW-26."""
    return sum(
        piece.defence
        for piece in worn(sheet)
        if piece.hinders and (piece.slot is Slot.BODY or not switches.only_body_armour_hinders)
    )


def move(sheet: Character, switches: Switches) -> int:
    """PW-25, in metres a round."""
    return max(0, sheet.attributes.fysik * 2 - sheet.load - hindrance(sheet, switches))


def attack_terms(
    sheet: Character, weapon: Weapon, switches: Switches, *, cramped: bool = False
) -> tuple[Term, ...]:
    """PW-27, PW-30 and PW-35."""
    attack = weapon.attack
    if cramped and weapon.attack_cramped is not None and not weapon.ranged:
        attack = weapon.attack_cramped
    if sheet.creature:
        value = _term("pw.creature", attack, weapon.name)
        return terms(value, *state_terms(sheet, switches.figures), *bonus_terms(sheet, "attack"))
    attribute = Attribute.MOTORIK if weapon.ranged else Attribute.FYSIK
    return terms(
        attribute_term(sheet, attribute),
        *knowhow_terms(sheet, weapon.knowhow, switches),
        _term("pw.weapon", attack, weapon.name),
        _term("pw.hindrance", -half(hindrance(sheet, switches))),
        _term("pw.load", -sheet.load),
        *state_terms(sheet, switches.figures),
        *bonus_terms(sheet, attribute, "attack"),
    )


def defence_terms(sheet: Character, switches: Switches, *, shield: bool = True) -> tuple[Term, ...]:
    """PW-27 and PW-35. Somebody who has turned to run has no use of a shield (PW-29)."""
    if sheet.creature:
        value = _term("pw.creature.defence", sheet.creature.defence)
        return terms(value, *state_terms(sheet, switches.figures), *bonus_terms(sheet, "defence"))
    pieces = (piece for piece in worn(sheet) if shield or piece.slot is not Slot.SHIELD)
    return terms(
        attribute_term(sheet, Attribute.FYSIK),
        *knowhow_terms(sheet, sheet.defence, switches),
        _term("pw.armour", sum(piece.defence for piece in pieces)),
        *state_terms(sheet, switches.figures),
        *bonus_terms(sheet, "fysik", "defence"),
    )


def damage_terms(sheet: Character, weapon: Weapon) -> tuple[Term, ...]:
    return terms(_term("pw.weapon", weapon.damage, weapon.name), *bonus_terms(sheet, "damage"))


def initiative_terms(
    sheet: Character, weapon: Weapon, figures: Figures = USUAL
) -> tuple[Term, ...]:
    """PW-24 and PW-35."""
    if sheet.creature:
        given, best = sheet.creature.initiative, max((w.attack for w in sheet.weapons), default=0)
        value = _term("pw.creature.initiative", best if given is None else given)
        return terms(value, *state_terms(sheet, figures), *bonus_terms(sheet, "initiative"))
    return terms(
        attribute_term(sheet, Attribute.FYSIK),
        _term("pw.weapon", 0 if weapon.ranged else weapon.initiative, weapon.name),
        *state_terms(sheet, figures),
        *bonus_terms(sheet, "fysik", "initiative"),
    )
