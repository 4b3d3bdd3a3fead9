"""The weapons, armour and equipment of a D6 sheet, as they change hands."""

from rulebook.d6.character import Armour, Weapon
from rulebook.d6.character import Character as Sheet
from rulebook.schema import Json, load
from sheets.belongings.shelves import Shelf, WrittenShelf


class Arms(Shelf[Sheet]):
    def can_be_looted(self, sheet: Sheet, row: Json) -> bool:
        """Whatever bites is a beast, whose weapons and armour are part of it."""
        return all(weapon.limbs for weapon in sheet.weapons)


class Weapons(Arms):
    def detail(self, row: Json) -> str:
        return str(load(Weapon, row).damage)


class Pieces(Arms):
    def detail(self, row: Json) -> str:
        return str(load(Armour, row).code)


SHELVES = (Weapons("weapons"), Pieces("armour"), WrittenShelf("equipment"))
