"""The lists of a D6 sheet: skills, specialisations, weapons, armour, traits and spells."""

from dataclasses import replace
from typing import Any

from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Work
from rulebook.d6 import tables
from rulebook.d6.character import Character as Sheet
from rulebook.d6.character import Spell, Trait
from rulebook.d6.traits import price
from rulebook.events import Refusal
from rulebook.schema import Json, dump
from rulebook.text import folded
from sheets.d6.display import armour_remarks, trait_remarks, weapon_remarks
from sheets.d6.edits import Shelf, must_buy, refuse_free_pips
from sheets.d6.forms.powers import SpecialisationForm, SpellForm, TraitForm
from sheets.d6.forms.things import FORMS, ThingForm
from sheets.models import Character
from sheets.opened import OpenSheet
from sheets.rows import Listed, RowList

_FORMS: dict[Shelf, type[ThingForm]] = FORMS | {
    Shelf.SPECIALISATIONS: SpecialisationForm,
    Shelf.TRAITS: TraitForm,
    Shelf.SPELLS: SpellForm,
}


class Things(RowList[Sheet]):
    def form(self, data: Any, at: OpenSheet[Sheet, Any], row: Json) -> ThingForm:
        return _FORMS[Shelf(self.key)](data, at.sheet, row)

    def written(self, form: ThingForm) -> Json:
        return form.thing()


class Skills(Things):
    def changed(self, sheet: Sheet, index: int, row: Json) -> Sheet:
        old, new = folded(sheet.skills[index].name), row["name"]

        def renamed(name: str) -> str:
            return str(new) if folded(name) == old else name

        users: dict[str, Any] = {
            key: tuple(replace(user, skill=renamed(user.skill)) for user in getattr(sheet, key))
            for key in ("weapons", "spells", "specialisations")
        }
        traits = (replace(trait, rolls=tuple(map(renamed, trait.rolls))) for trait in sheet.traits)
        sheet = replace(sheet, defence=renamed(sheet.defence), traits=tuple(traits), **users)
        return super().changed(sheet, index, row)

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
        return [Listed(dump(row), str(row.code), armour_remarks(row)) for row in pieces]


class Specialisations(Things):
    def permit(self, before: Sheet, after: Sheet, character: Character, work: Work) -> None:
        """D6-19: once approved, a player may name one, but buys its pips."""
        had, has = before.specialisations, after.specialisations
        for special in (special for special in has if special not in had):
            if sum(folded(other.title) == folded(special.title) for other in has) > 1:
                raise Refusal("sheet.duplicate", who=character.who, name=special.title)
            was = sum(
                old.bonus.size for old in had if old not in has and old.skill == special.skill
            )
            if special.bonus.size > was and must_buy(character, work):
                raise Refusal("d6.needs_gm")


class Traits(Things):
    def listed(self) -> list[Listed]:
        traits = tables.traits(get_language()).values()
        return [Listed(dump(row), _price(row), trait_remarks(row)) for row in traits]

    def permit(self, before: Sheet, after: Sheet, character: Character, work: Work) -> None:
        """D6-20: once approved, a player can change only the words."""
        old = [replace(trait, name="", note="") for trait in before.traits]
        new = [replace(trait, name="", note="") for trait in after.traits]
        if old != new and must_buy(character, work):
            raise Refusal("d6.trait.needs_gm")


def _price(trait: Trait) -> str:
    """In skill dice."""
    words = gettext("gives %(dice)s") if price(trait) < 0 else gettext("costs %(cost)s")
    dice = f"{abs(price(trait))}T"
    return words % {"dice": dice, "cost": dice}


class Spells(Things):
    def listed(self) -> list[Listed]:
        language = get_language()
        return [
            Listed(dump(spell), str(spell.difficulty), _spell_remarks(spell))
            for spell in (tables.spells(language) | tables.miracles(language)).values()
        ]


def _spell_remarks(spell: Spell) -> str:
    damage = gettext("damage") + f" {spell.damage}" if spell.damage else ""
    return " · ".join(remark for remark in (spell.skill, damage, spell.note) if remark)


ROWS = (
    Skills("skills", _("Skills"), _("A new skill"), unique=True),
    Weapons("weapons", _("Weapons"), _("Add a weapon")),
    Armour("armour", _("Armour"), _("Add armour")),
    Specialisations("specialisations", _("Specialisations"), _("A new specialisation")),
    Traits(
        "traits",
        _("Advantages, disadvantages, abilities"),
        _("Add a trait"),
        unique=True,
        template="sheets/d6/trait.html",
    ),
    Spells("spells", _("Spells and miracles"), _("Add a spell or miracle"), unique=True),
)
