"""The weapons, protection and equipment of a Sisu sheet, as they change hands."""

from itertools import count

from rulebook.schema import NAME_LENGTH, Json, load
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.character import Cover, Weapon, named
from sheets.belongings.shelves import Shelf, WrittenShelf
from sheets.sisu.kraft_table import KINDS


class Weapons(Shelf[Sheet]):
    def detail(self, row: Json) -> str:
        return str(KINDS[load(Weapon, row).kind])

    def put(self, sheet: Sheet, row: Json) -> Sheet:
        """No two weapons have the same name, so a second Kniv becomes Kniv 2."""
        name, numbers = row["name"], count(2)
        while named(sheet.weapons, name):
            name = f"{row['name'][: NAME_LENGTH - 4]} {next(numbers)}"
        return super().put(sheet, row | {"name": name})


class Covers(Shelf[Sheet]):
    def detail(self, row: Json) -> str:
        return load(Cover, row).place


SHELVES = (Weapons("weapons"), Covers("cover"), WrittenShelf("equipment"))
