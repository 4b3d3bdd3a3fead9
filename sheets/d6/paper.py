"""A character as the words and figures of templates/sheets/d6/rollformular.typ.

Codes are those of an unhurt character. Penalties are read off the ladders instead, so that
nothing printed turns false when boxes are ticked or rubbed out with a pencil.
"""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.d6 import pools, tables
from rulebook.d6.body import LADDERS, LEVELS, Part
from rulebook.d6.character import Attribute, Character
from rulebook.d6.rolls import Handful
from rulebook.d6.switches import Switches
from rulebook.schema import Json
from sheets.d6 import figure, parts, states
from sheets.d6.display import SheetView, skills_under
from sheets.d6.game import GAME
from sheets.d6.reference import WOUND_TABLE
from sheets.d6.texts import TEXTS


def paper(sheet: Character | None, switches: Switches, *, unhurt: bool) -> Json:
    blank, sheet = sheet is None, sheet or Character()
    sheet = sheet.healed() if unhurt else sheet
    view, move = SheetView(sheet.unhurt()), pools.move(sheet)

    def shown(value: object) -> str:
        return "" if blank else str(value)

    return {
        **{key: getattr(sheet, key) for key in TEXTS},
        "blank": blank,
        "words": {key: str(text.label) for key, text in TEXTS.items()} | _words(),
        "attributes": [_attribute(sheet, attribute) for attribute in Attribute],
        "figures": [
            ("Tålighet", shown(sheet.own_toughness)),
            ("Förflyttning", shown(sheet.move if move == sheet.move else f"{move} ({sheet.move})")),
            (_("Character points"), shown(sheet.character_points)),
            (_("Fate points"), shown(sheet.fate_points)),
        ],
        "defence": shown(view.defence),
        "figure": figure.printed(figure.levels_of(sheet)),
        "parts": {
            part.value: {
                "name": str(parts.NAMES[part]),
                "level": sheet.level(part).label(part) if sheet.level(part).step else "",
                "toughness": shown(pools.toughness_pool(sheet, part).code),
            }
            for part in Part
        },
        "ladders": [(str(parts.ladder_name(part)), sheet.level(part).step) for part in LADDERS],
        "rungs": [[level.label(part) for level in LEVELS[1:]] for part in LADDERS[:2]],
        "running": [note.word for note in states.notes(sheet)],
        "weapons": [(e.attack.name, e.remarks, e.attack.code, e.damage) for e in view.weapons],
        "armour": view.armour,
        "spells": [
            (spell.cast.name, spell.remarks, spell.cast.code, str(spell.difficulty), spell.damage)
            for spell in view.spells
        ],
        "traits": [(name, remarks, str(rank)) for name, rank, remarks in view.traits],
        "difficulties": list(switches.difficulties.items()),
        "wound_table": WOUND_TABLE.rows,
    }


def _attribute(sheet: Character, attribute: Attribute) -> Json:
    """Listed skills that the character lacks are named too, in small print."""
    listed = (skill.name for skill in tables.skills_in_order() if skill.attribute is attribute)
    own = skills_under(sheet, attribute)
    return {
        "name": attribute.label,
        "code": str(sheet.attributes[attribute] or ""),
        "skills": [(name, str(Handful((pools.ability(sheet, name),)).code)) for name in own],
        "untrained": [name for name in listed if not sheet.skill(name)],
    }


def _words() -> dict[str, str]:
    return {
        "credit": str(GAME.credit),
        "attributes": _("Attributes and skills"),
        "attributes_help": _(
            "18T of attributes and 7T of skills. An untrained skill rolls its attribute."
        ),
        "wounds": _("Wounds"),
        "wounds_help": _("Beside each part: its Tålighet with armour."),
        "wound_rules": _(
            "Skadad is −1T and Allvarligt skadad −2T; a leg also costs 2 or 5 of Förflyttning. "
            "A limb that becomes Obrukbar gives one general wound. Döende rolls 2T each round and "
            "bleeding 3T: a total below the count of rounds goes badly."
        ),
        "weapons": _("Weapons"),
        "attack": _("Attack"),
        "damage": _("Damage"),
        "armour": _("Armour"),
        "spells": _("Spells, miracles"),
        "roll": pgettext("a spell on paper", "Roll"),
        "needed": _("against"),
        "traits": _("Advantages, disadvantages, abilities"),
        "rank": _("Rank"),
        "defence": _("Defends with"),
        "difficulty": _("Difficulty"),
        "difficulty_help": _("An equal total is enough."),
        "wound_table": str(WOUND_TABLE.head[0]),
        "wound_table_help": _("The head takes +1T. Limbs take −1T from blunt weapons."),
    }
