"""D6-21: spells and miracles. One is picked as a weapon is, by a place after the weapons'."""

from rulebook.d6.character import Character, Kind, Spell, Weapon
from rulebook.d6.codes import Code, Damage
from rulebook.d6.rolls import against, meets
from rulebook.d6.tables import MAGIC_SKILLS, SORCERY
from rulebook.events import Event, Roll, Who, event
from rulebook.schema import LIST_LENGTH
from rulebook.text import folded

# No list of weapons reaches this far.
FIRST_SPELL = LIST_LENGTH
UNTRAINED = 5


def places(sheet: Character) -> range:
    return range(FIRST_SPELL, FIRST_SPELL + len(sheet.spells))


def spell_at(sheet: Character, place: int | None) -> Spell | None:
    if place is None or not 0 <= place - FIRST_SPELL < len(sheet.spells):
        return None
    return sheet.spells[place - FIRST_SPELL]


def skill_for(sheet: Character, spell: Spell) -> str:
    """Our ruling: Trolldom stands in for a skill of magic that the caster lacks."""
    magic = not spell.skill or folded(spell.skill) in map(folded, MAGIC_SKILLS)
    if magic and not sheet.skill(spell.skill) and (sheet.skill(SORCERY) or not spell.skill):
        return SORCERY
    return spell.skill


def difficulty(sheet: Character, spell: Spell) -> int:
    return spell.difficulty + (0 if sheet.skill(skill_for(sheet, spell)) else UNTRAINED)


def as_weapon(sheet: Character, spell: Spell) -> Weapon:
    """It has a range, takes no limb and gets nothing from strength."""
    damage = Damage(spell.damage or Code(), added=False)
    return Weapon(spell.name, damage, skill_for(sheet, spell), Kind.SHOOTING, limbs=())


def outcome(who: Who, name: str, roll: Roll, needed: int, damage: str = "") -> Event:
    """Of a casting that is aimed at nobody in a fight. Its `damage` is the GM's to deal."""
    if not meets(roll, needed):
        return event("d6.cast.failure", roll, against(needed), who=who, what=name, damage=damage)
    kind = "d6.cast.success.harmful" if damage else "d6.cast.success"
    return event(kind, roll, against(needed), who=who, what=name, damage=damage)
