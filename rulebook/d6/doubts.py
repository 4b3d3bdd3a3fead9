"""What a hand-written file may hold that is valid, but is unlikely to be what was meant."""

from rulebook.d6 import tables
from rulebook.d6.body import Level
from rulebook.d6.character import Attribute, Character
from rulebook.d6.traits import OtherRoll
from rulebook.events import Event, event
from rulebook.text import folded


def doubts(sheet: Character) -> list[Event]:
    skills = [weapon.skill for weapon in sheet.weapons] + [spell.skill for spell in sheet.spells]
    skills += [special.skill for special in sheet.specialisations]
    used = dict.fromkeys((*skills, sheet.defence))
    found = [event("d6.doubt.skill", name=name) for name in used if not _known(sheet, name)]
    found += [
        event("d6.doubt.trait", name=trait.name, roll=roll)
        for trait in sheet.traits
        for roll in trait.rolls
        if not (roll in tuple(OtherRoll) or _known(sheet, roll))
    ]
    low = (each for each in sheet.skills if each.code.size < sheet.attributes[each.attribute].size)
    found += [event("d6.doubt.low", name=each.name, code=str(each.code)) for each in low]
    if sheet.level() is Level.INCAPACITATED and sheet.awake:
        found.append(event("d6.doubt.awake"))
    return found


def _known(sheet: Character, name: str) -> bool:
    listed = folded(name) in tables.skills() or name in tuple(Attribute)
    return bool(not name or listed or sheet.skill(name) or sheet.specialisation(name))
