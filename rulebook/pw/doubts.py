"""What a hand-written file may hold that is valid, but is unlikely to be what was meant."""

from rulebook.events import Event, event
from rulebook.pw.character import Attribute, Character
from rulebook.pw.gear import ranges_cross
from rulebook.text import folded


def doubts(sheet: Character) -> list[Event]:
    held = {folded(each.name) for each in sheet.skills}
    choices = (*(each.knowhow for each in sheet.weapons), sheet.defence, sheet.unarmed)
    names = dict.fromkeys(each.skill.name for each in choices if each.skill)
    found = [event("pw.doubt.skill", name=name) for name in names if folded(name) not in held]
    return found + [
        event("pw.doubt.range", weapon=weapon.name)
        for weapon in sheet.weapons
        if weapon.ranged and ranges_cross(weapon.short_m, weapon.max_m, sheet.attributes.fysik)
    ]


def unrated(sheet: Character) -> list[str]:
    """PW-35: a creature has no attributes."""
    return [each.label for each in Attribute if not (sheet.creature or sheet.attributes[each])]
