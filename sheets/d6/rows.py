"""The lists of a D6 sheet: skills, weapons and armour."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.actions import Work
from rulebook.d6 import tables
from rulebook.d6.character import Character as Sheet
from rulebook.schema import Json, dump
from rulebook.text import folded
from sheets.d6 import parts
from sheets.d6.display import weapon_remarks
from sheets.d6.edits import Shelf, refuse_free_pips
from sheets.d6.forms.things import FORMS, ThingForm
from sheets.models import Character
from sheets.opened import OpenSheet
from sheets.rows import Listed, RowList


class Things(RowList[Sheet]):
    def form(self, data: Any, at: OpenSheet[Sheet, Any], row: Json) -> ThingForm:
        return FORMS[Shelf(self.key)](data, at.sheet, row)

    def written(self, form: ThingForm) -> Json:
        return form.thing()


class Skills(Things):
    def changed(self, sheet: Sheet, index: int, row: Json) -> Sheet:
        old, new = folded(sheet.skills[index].name), row["name"]
        weapons = tuple(
            replace(weapon, skill=new) if folded(weapon.skill) == old else weapon
            for weapon in sheet.weapons
        )
        defence = new if folded(sheet.defence) == old else sheet.defence
        return super().changed(replace(sheet, weapons=weapons, defence=defence), index, row)

    def permit(self, before: Sheet, after: Sheet, character: Character, work: Work) -> None:
        if len(before.skills) == len(after.skills):
            # A skill under a new name is not a new skill.
            pairs = zip(before.skills, after.skills, strict=True)
            before = replace(
                before, skills=tuple(replace(old, name=new.name) for old, new in pairs)
            )
        refuse_free_pips(character, work, before, after)


class Weapons(Things):
    def listed(self) -> list[Listed]:
        weapons = tables.weapons().values()
        return [Listed(dump(row), str(row.damage), weapon_remarks(row)) for row in weapons]


class Armour(Things):
    def listed(self) -> list[Listed]:
        pieces = tables.armour().values()
        return [Listed(dump(row), str(row.code), parts.listed(row.covers)) for row in pieces]


ROWS = (
    Skills("skills", _("Skills"), _("A new skill"), unique=True),
    Weapons("weapons", _("Weapons"), _("Add a weapon")),
    Armour("armour", _("Armour"), _("Add armour")),
)
