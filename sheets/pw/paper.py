"""A character as the words and figures of templates/sheets/pw/rollformular.typ.

Totals are those of an unhurt character. The wound penalty is read off the KP track instead, so
that nothing printed turns false when boxes are ticked or rubbed out with a pencil.
"""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.events import Term
from rulebook.pw import harm, modifiers
from rulebook.pw.character import MAX_ET, MAX_KP, NO_WEAPON, Attribute, Character, Fate, Kp, Skill
from rulebook.pw.checks import Grade
from rulebook.pw.gear import Armour, Item, Weapon, metres
from rulebook.pw.house_rules import Figures
from rulebook.pw.knowhow import Applies, identity_bonus
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import Wound, wound
from rulebook.schema import Json
from rulebook.text import folded, signed
from sheets.pw import wording

_AS_WRITTEN = (
    *("name", "appearance", "age", "gender", "identity", "personality", "motivation", "quirk"),
    *("quote", "background", "contact", "money", "injuries", "notes"),
)
# Room on a blank sheet for KP that were rolled (PW-4), or given by the GM.
_SPARE_BOXES = 5


def paper(sheet: Character | None, switches: Switches, *, unhurt: bool) -> Json:
    blank = sheet is None
    sheet = sheet or Character()
    whole = replace(sheet, kp=Kp(sheet.kp.max), effects=(), track_states=(), gm_modifier=0)
    return {
        **{key: getattr(sheet, key) for key in _AS_WRITTEN},
        "blank": blank,
        "words": _headings() | _help(),
        "attributes": [
            {"name": attribute.label, "level": str(sheet.attributes[attribute] or "")}
            for attribute in Attribute
        ],
        "identity_bonus": {applies.value: signed(identity_bonus(applies)) for applies in Applies},
        "skill_rows": switches.figures.skills,
        "skills": [_skill(sheet, skill, switches) for skill in sheet.skills],
        "kp": _blank_kp(switches) if blank else _kp(sheet, switches, unhurt=unhurt),
        "et": {"held": sheet.et, "most": MAX_ET, "waiting": sheet.et_waiting},
        "weapons": [] if blank else [_weapon(whole, weapon, switches) for weapon in _arms(sheet)],
        **_protection(whole, switches),
        "armour": [_armour(sheet, piece) for piece in sheet.armour],
        "equipment": [_item(item) for item in sheet.equipment],
        "difficulties": [_difficulty(grade, switches) for grade in Grade],
    }


def _skill(sheet: Character, skill: Skill, switches: Switches) -> Json:
    name = _remarked(skill.name, pgettext("paper", "innate") if skill.innate else "")
    return {"name": name} | {
        applies.value: signed(modifiers.skill_value(sheet, skill, applies, switches))
        for applies in Applies
    }


def _kp(sheet: Character, switches: Switches, *, unhurt: bool) -> Json:
    most, fysik = sheet.kp.max, sheet.attributes.fysik
    shock = (most + 1) // 2 if switches.shock_at_half else most // 2 + 1  # PW-15
    # There is no shock roll at 0 KP, so somebody with very few never makes one.
    rules = [_shock_rule(_("at least %(kp)s KP") % {"kp": shock})] if shock < most else []
    death = _code(2, harm.death_pool(replace(sheet, effects=()), switches).bonus)
    effects = (_remarked(effect.name, wording.effect_detail(effect)) for effect in sheet.effects)
    return _track(Kp(most) if unhurt else sheet.kp, switches.figures) | {
        "max": str(most),
        "state": "" if unhurt else wording.joined(_state(sheet.condition.fate), *effects),
        "rules": [
            *rules,
            _death_rule(death if fysik else _any_death_roll(switches)),
            _subduing_rule(),
        ],
    }


def _blank_kp(switches: Switches) -> Json:
    usual = min(switches.figures.kp, MAX_KP - _SPARE_BOXES)
    half = _("half your KP") if switches.shock_at_half else _("over half your KP")
    return _track(Kp(usual + _SPARE_BOXES), switches.figures, spare=_SPARE_BOXES) | {
        "max": "",
        "state": "",
        "rules": [
            _("The dashed boxes are for more than %(kp)s KP.") % {"kp": usual},
            _shock_rule(half),
            _death_rule(_any_death_roll(switches)),
            _subduing_rule(),
        ],
    }


def _shock_rule(loss: str) -> str:
    return _("Lose %(loss)s in one attack: roll 1T, and a 1 knocks you out.") % {"loss": loss}


def _any_death_roll(switches: Switches) -> str:
    return "2T + Fysik − 2" if switches.wounds_on_death_roll else "2T + Fysik"


def _death_rule(roll: str) -> str:
    return _("At 0 KP: roll %(roll)s; under 10, or all ones, is death. An ET adds a die.") % {
        "roll": roll
    }


def _subduing_rule() -> str:
    return _("Ring KP lost to subduing.")


def _item(item: Item) -> str:
    name = item.name if item.quantity is None else f"{item.name} ×{item.quantity}"
    return _remarked(name, wording.item_detail(item))


def _track(kp: Kp, figures: Figures, spare: int = 0) -> Json:
    """Each box with the KP left and the wound once it is ticked, and the run of each wound."""
    wounds = [wound(Kp(kp.max, lost), figures) for lost in range(1, kp.max + 1)]
    boxes = [
        {"ticked": at < kp.lost, "left": kp.max - at - 1, "penalty": level.penalty}
        | {"spare": at < spare, "ringed": kp.lost - kp.subdued <= at < kp.lost}
        for at, level in enumerate(wounds)
    ]
    zones = [
        {
            "first": wounds.index(level),
            "last": wounds.index(level) + wounds.count(level) - 1,
            "name": f"{level.label} {signed(level.penalty)}",
            "short": signed(level.penalty),
        }
        for level in (Wound.SKRAMA, Wound.SARAD)
        if level in wounds
    ]
    return {"boxes": boxes, "zones": zones}


def _state(fate: Fate) -> str:
    if fate is Fate.AWAKE:
        return ""
    if fate is Fate.DEAD:
        return pgettext("paper", "Dead")
    if fate in (*harm.OUT_COLD, Fate.SPARED):
        return pgettext("paper", "Unconscious")
    return pgettext("paper", "Between life and death")


def _arms(sheet: Character) -> list[Weapon]:
    """The weapons to print, with the fists added unless the sheet lists them."""
    fists = sheet.weapon(NO_WEAPON)
    listed = any(folded(weapon.name) == folded(fists.name) for weapon in sheet.weapons)
    return [*sheet.weapons] if listed else [*sheet.weapons, fists]


def _weapon(sheet: Character, weapon: Weapon, switches: Switches) -> Json:
    """One row of the weapon table. A total is left blank while its attribute is not chosen."""
    fysik = sheet.attributes.fysik
    known = sheet.attributes.motorik if weapon.ranged else fysik
    attack = modifiers.attack_terms(sheet, weapon, switches)
    cramped = modifiers.attack_terms(sheet, weapon, switches, cramped=True)
    blast = _("radius %(metres)s m") % {"metres": weapon.blast_m} if weapon.blast_m else ""
    counted = weapon.loaded is not None or weapon.quantity is not None
    count = wording.ammunition_of(weapon) if counted else ""
    row = {
        "name": weapon.name,
        "working": wording.joined(_working(attack) if known else "", blast, count, weapon.note),
        "attack": _roll(2, attack) if known else "",
        "cramped": _roll(2, cramped) if known else "",
        "damage": _roll(weapon.damage_dice, modifiers.damage_terms(sheet, weapon)),
        "initiative": _roll(1, modifiers.initiative_terms(sheet, weapon)) if fysik else "",
        **dict.fromkeys(("range", "rate", "magazine"), ""),
    }
    if not weapon.ranged:
        return row
    return row | {
        "cramped": "",
        "range": _range(weapon, fysik),
        "rate": weapon.rate,
        "magazine": str(weapon.magazine or ""),
    }


def _range(weapon: Weapon, fysik: int) -> str:
    reaches = (weapon.short_m, weapon.max_m)
    if reaches == (None, None):
        return ""
    shown = (metres(reach, fysik) if fysik else reach for reach in reaches)
    return " / ".join("–" if reach is None else str(reach) for reach in shown) + " m"


def _protection(sheet: Character, switches: Switches) -> Json:
    if not sheet.attributes.fysik:
        return dict.fromkeys(("defence", "defence_working", "move", "hindrance"), "")
    defence = modifiers.defence_terms(sheet, switches)
    return {
        "defence": _roll(2, defence),
        "defence_working": f"{pgettext('paper', 'Defence')}: {_working(defence)}",
        "move": f"{modifiers.move(sheet, switches)} m",
        "hindrance": str(modifiers.hindrance(sheet, switches)),
    }


def _armour(sheet: Character, piece: Armour) -> Json:
    counts = any(piece is other for other in modifiers.worn(sheet))
    remarks = wording.joined(
        "" if counts else pgettext("paper", "not worn"),
        pgettext("paper", "stops bullets") if piece.stops_bullets else "",
        "" if piece.hinders else pgettext("paper", "does not hinder"),
        piece.note,
    )
    value = signed(piece.defence)
    return {"name": piece.name, "remarks": remarks, "defence": value if counts else f"({value})"}


def _difficulty(grade: Grade, switches: Switches) -> Json:
    value = _code(2, grade.above_dice) if switches.rolled_difficulty else str(grade.value)
    return {"name": grade.label, "value": value}


def _code(dice: int, bonus: int) -> str:
    return f"{dice}T{signed(bonus) if bonus else ''}"


def _roll(dice: int, terms: Iterable[Term]) -> str:
    return _code(dice, sum(term.value for term in terms))


def _working(terms: Iterable[Term]) -> str:
    # The weapon's name is on the line above, and an identity can be a whole sentence.
    names = {
        "pw.weapon": pgettext("paper", "weapon"),
        "pw.identity": pgettext("paper", "identity"),
        "pw.armour": pgettext("paper", "armour"),
        "pw.hindrance": pgettext("paper", "hindrance"),
        "pw.load": _("load"),
        "pw.creature.defence": _("defence value"),
    }
    return " ".join(f"{signed(term.value)} {names.get(term.label, term.text)}" for term in terms)


def _remarked(name: str, remark: str) -> str:
    return f"{name} ({remark})" if remark else name


def _headings() -> dict[str, str]:
    """Column headings. They are translated apart, as a narrow column may need a shorter word."""
    return {
        "name": pgettext("paper", "Name"),
        "appearance": pgettext("paper", "Appearance"),
        "age": pgettext("paper", "Age"),
        "gender": pgettext("paper", "Gender"),
        "identity": pgettext("paper", "Identity"),
        "skills": pgettext("paper", "Skills"),
        "directly": pgettext("paper", "directly"),
        "indirectly": pgettext("paper", "indirectly"),
        "attributes": pgettext("paper", "Attributes"),
        "kp": "Kroppspoäng",
        "et": "Erfarenhetstärningar",
        "personality": pgettext("paper", "Personality"),
        "motivation": pgettext("paper", "Motivation"),
        "quirk": pgettext("paper", "Quirk"),
        "quote": pgettext("paper", "Quote"),
        "background": pgettext("paper", "Background"),
        "contact": pgettext("paper", "Contact"),
        "equipment": pgettext("paper", "Equipment"),
        "weapons": pgettext("paper", "Weapons"),
        "attack": pgettext("paper", "attack"),
        "cramped": pgettext("paper", "cramped"),
        "damage": pgettext("paper", "damage"),
        "initiative": pgettext("paper", "initiative"),
        "range": pgettext("paper", "range"),
        "rate": pgettext("paper", "rate"),
        "magazine": pgettext("paper", "magazine"),
        "defence": pgettext("paper", "Defence"),
        "move": pgettext("paper", "Move"),
        "hindrance": pgettext("paper", "Hindrance"),
        "armour": pgettext("paper", "Armour"),
        "protection": pgettext("paper", "protection"),
        "money": pgettext("paper", "Money"),
        "injuries": pgettext("paper", "Lasting injuries"),
        "notes": pgettext("paper", "Notes"),
        "difficulty": pgettext("paper", "Difficulty"),
    }


def _help() -> dict[str, str]:
    return {
        "kp_help": _("The last cross sets the penalty on checks, attack, defence and initiative."),
        "et_help": _("Each ET is one extra die a night. Fill in its ring when it is used."),
        "et_waiting": _("One more ET is waiting."),
        "totals_help": _("Totals are before Skråma and Sårad."),
        "hindrance_help": _("Hindrance comes off Fysik checks that need agility."),
        "skill_sums": _("One skill gives +3/+2, two give +2/+1 each, and three +1/0."),
        "weapon_sums": _(
            "Attack: 2T + Fysik (Motorik at range) + identity + skill + weapon − half hindrance. "
            "Damage: 1T + weapon. Initiative: 1T + Fysik + weapon."
        ),
        "defence_sums": _(
            "Defence: 2T + Fysik + identity + skill + armour.\nMove: Fysik × 2 − hindrance."
        ),
        "check_help": _(
            "Roll higher with 2T + attribute + identity + skill. "
            "If every die shows 1, roll one more: another 1 is a fumble."
        ),
        "credit": _("Parallel Worlds is a role-playing game by Tomas Arfert."),
    }
