"""The weapons, armour and equipment of a Parallel Worlds sheet, as they change hands."""

from django.utils.translation import gettext as _

from rulebook.pw import inventory
from rulebook.pw.character import Character as Sheet
from rulebook.pw.gear import Armour, Item, Weapon
from rulebook.schema import Json, load
from rulebook.text import signed
from sheets.belongings.shelves import Shelf
from sheets.pw import wording


class Weapons(Shelf[Sheet]):
    """A weapon goes with its ammunition."""

    def detail(self, row: Json) -> str:
        weapon = load(Weapon, row)
        attack, damage = signed(weapon.attack), signed(weapon.damage)
        return wording.joined(
            f"{_('Attack')} {attack}", f"{_('Damage')} {damage}", wording.ammunition_of(weapon)
        )

    def can_be_looted(self, sheet: Sheet, row: Json) -> bool:
        return sheet.creature is None

    def handed_over(self, row: Json) -> Json:
        return row | {"identity": "no", "skill": None}

    def without(self, sheet: Sheet, index: int) -> Sheet:
        return inventory.removed(sheet, inventory.Shelf.WEAPONS, index)

    def put(self, sheet: Sheet, row: Json) -> Sheet:
        return inventory.added(sheet, load(Weapon, row))


class Pieces(Shelf[Sheet]):
    """Armour is carried until its new owner puts it on."""

    def detail(self, row: Json) -> str:
        return f"{_('Defence')} {signed(load(Armour, row).defence)}"

    def handed_over(self, row: Json) -> Json:
        return row | {"worn": False}


class Items(Shelf[Sheet]):
    def detail(self, row: Json) -> str:
        return wording.item_detail(load(Item, row))


SHELVES = (Weapons("weapons"), Pieces("armour"), Items("equipment", counted_by="quantity"))
