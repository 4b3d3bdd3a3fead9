"""PW-23, with our addition: a thing on a sheet keeps its konstruktionspoäng between fights.

They are stored on its owner's sheet. In a fight it is an object that points at them.
"""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.events import Event, Fact, Veil, Who, event
from rulebook.fighters import Side
from rulebook.foes import FOE_NAME_LENGTH
from rulebook.pw import inventory
from rulebook.pw.battle import Battle, Belonging, Combatant, Fighter
from rulebook.pw.character import Character, Creature, Kp
from rulebook.pw.gear import Item, Structure


def mark(sheet: Character, who: Who, index: int, change: int) -> tuple[Character, list[Event]]:
    """Takes konstruktionspoäng off a thing, or mends it when `change` is negative."""
    item = sheet.equipment[index]
    if not item.structure or (after := item.structure.marked(change)).left == item.structure.left:
        return sheet, []
    facts: dict[str, Fact] = {"thing": item.name, "left": after.left, "max": after.max}
    said = event("pw.thing.marked", who=who, secret=who.veil is not Veil.OPEN, **facts)
    return inventory.changed(sheet, index, replace(item, structure=after)), [said]


def on_offer(battle: Battle) -> Iterator[tuple[Fighter, Item, Combatant]]:
    """Each breakable thing that somebody in the fight has, and that is not in it, as an object."""
    present = {fighter.state.belonging for fighter in battle.fighters.values()}
    for owner in battle.in_order:
        side = Side.FOE if owner.state.side is Side.FOE else Side.ALLY
        for item in owner.sheet.equipment:
            if item.structure and (belonging := Belonging(owner.id, item.name)) not in present:
                present.add(belonging)
                name, kp = item.name[:FOE_NAME_LENGTH], _as_kp(item.structure)
                sheet = Character(name=name, kp=kp, creature=Creature(inert=True))
                yield owner, item, Combatant(side, sheet, belonging=belonging)


def read_from_sheets(battle: Battle) -> Battle:
    """Gives each such object the konstruktionspoäng that its owner's sheet has now."""
    for thing, _owner, _index, item in list(_linked(battle)):
        if item.structure and (kp := _as_kp(item.structure)) != thing.sheet.kp:
            battle = battle.having(thing.holding(replace(thing.sheet, kp=kp)))
    return battle


def written_to_sheets(battle: Battle) -> Battle:
    for thing, owner, index, item in list(_linked(battle)):
        if (structure := Structure(thing.sheet.kp.max, thing.sheet.kp.lost)) != item.structure:
            sheet = battle.fighters[owner].sheet
            sheet = inventory.changed(sheet, index, replace(item, structure=structure))
            battle = battle.having(battle.fighters[owner].holding(sheet))
    return battle


def _linked(battle: Battle) -> Iterator[tuple[Fighter, str, int, Item]]:
    """An object whose owner has left, or no longer has it, goes on with figures of its own."""
    for thing in battle.fighters.values():
        if (link := thing.state.belonging) and (owner := battle.fighters.get(link.owner)):
            for index, item in enumerate(owner.sheet.equipment):
                if item.name == link.name and item.structure:
                    yield thing, owner.id, index, item
                    break


def _as_kp(structure: Structure) -> Kp:
    return Kp(structure.max, structure.max - structure.left)
