"""The lists of a Parallel Worlds sheet: weapons, armour, equipment and skills."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.actions import Work
from campaigns.phrases import Words
from rulebook.pw import inventory
from rulebook.pw.character import Character as Sheet
from rulebook.pw.character import Skill
from rulebook.pw.gear import Armour, Item, Weapon
from rulebook.pw.inventory import Shelf, Thing
from rulebook.schema import Json, load
from sheets.models import Character
from sheets.pw.edits import refuse_free_skills
from sheets.pw.forms.gear import FORMS, ThingForm
from sheets.pw.views.access import Opened
from sheets.rows import RowList

_KINDS: dict[str, type[Thing]] = {
    Shelf.WEAPONS: Weapon,
    Shelf.ARMOUR: Armour,
    Shelf.EQUIPMENT: Item,
    Shelf.SKILLS: Skill,
}


class Things(RowList[Sheet]):
    def form(self, data: Any, at: Opened, row: Json) -> ThingForm:
        return FORMS[Shelf(self.key)](data, row, at.sheet, at.switches)

    def written(self, form: ThingForm) -> Json:
        return form.changes()

    def added(self, sheet: Sheet, row: Json) -> Sheet:
        return inventory.added(sheet, load(_KINDS[self.key], row))

    def changed(self, sheet: Sheet, index: int, row: Json) -> Sheet:
        return inventory.changed(sheet, index, load(_KINDS[self.key], row))

    def removed(self, sheet: Sheet, index: int) -> Sheet:
        return inventory.removed(sheet, Shelf(self.key), index)

    def permit(self, before: Sheet, after: Sheet, character: Character, work: Work) -> None:
        refuse_free_skills(before, after, character, work)


def _things(shelf: Shelf, title: Words, new_title: Words) -> Things:
    unique = shelf is Shelf.SKILLS
    return Things(shelf.value, title, new_title, unique=unique, template=FORMS[shelf].template)


ROWS = (
    _things(Shelf.WEAPONS, _("Weapons"), _("A weapon of your own")),
    _things(Shelf.ARMOUR, _("Armour"), _("Armour of your own")),
    _things(Shelf.EQUIPMENT, _("Equipment"), _("Equipment")),
    _things(Shelf.SKILLS, _("Skills"), _("A new skill")),
)
