"""Characters and fights for the tests of the D6 rules."""

from rulebook.d6.battle import Combatant, Fight, Fighter, assemble
from rulebook.d6.body import Part
from rulebook.d6.character import Attribute, Character
from rulebook.d6.harm import wound
from rulebook.d6.switches import Switches
from rulebook.dice import ScriptedDice
from rulebook.events import Veil, Who
from rulebook.fighters import Side
from rulebook.rounds import Turns
from rulebook.schema import load

RULES = Switches()
HERO, FOE = Who("Ragna", "r"), Who("Rövare", "f", Veil.FOE)


class Always:
    """Every die shows the same."""

    def __init__(self, face):
        self.face = face

    def throw(self, ask):
        return (self.face,) * ask.count


def rolls(*faces):
    return ScriptedDice(faces)


def person(code="3T", **keys):
    """With that code in every attribute, and a sword of 4T."""
    attributes = dict.fromkeys(list(Attribute)[:6], code) | keys.pop("attributes", {})
    weapons = [{"name": "Svärd", "damage": "4T"}]
    return load(Character, {"name": "Ragna", "attributes": attributes, "weapons": weapons} | keys)


def hit(sheet, margin, part=Part.BODY, who=FOE, rules=RULES, dice=None):
    return wound(sheet, who, part, margin, rules, dice or Always(4))[0]


def fighter(name, sheet=None, **state):
    """Those whose names start with F are foes."""
    side = Side.FOE if name.startswith("F") else Side.PARTY
    return Fighter(name, sheet or person(name=name), Combatant(side, **state))


def battle(*fighters, acting=None, rules=RULES):
    ids = tuple(each.id for each in fighters)
    acting = acting or ids[0]
    return assemble(Fight(ids, Turns(1, acting, ids[: ids.index(acting)])), fighters, rules)
