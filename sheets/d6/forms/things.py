"""One skill, weapon or piece of armour. The fields are its keys in a file."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, LineField, TickField, set_choices
from rulebook.d6 import pools, tables
from rulebook.d6.body import ARMS, LIMBS, Part
from rulebook.d6.character import Attribute, Kind
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import read_damage
from rulebook.schema import Json
from sheets.d6.edits import Shelf
from sheets.d6.forms.fields import CodeField, PartsField, SkillCodeField
from sheets.d6.parts import NAMES


class ThingForm(EditForm):
    name = LineField(_("Name"))

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, initial=thing)

    def thing(self) -> Json:
        given = self.cleaned_data
        codes = (key for key, field in self.fields.items() if isinstance(field, CodeField))
        return given | {key: None if given[key] is None else str(given[key]) for key in codes}


def skill_names(sheet: Sheet, *more: str) -> list[tuple[str, str]]:
    """As choices: the sheet's own skills, then the listed ones, then `more`."""
    names = [skill.name for skill in sheet.skills]
    names += [skill.name for skill in tables.skills_in_order()]
    return [(name, name or "–") for name in dict.fromkeys((*names, *more))]


class SkillForm(ThingForm):
    attribute = ChipsField(
        _("Attribute"), [(attribute.value, attribute.label) for attribute in Attribute]
    )
    code = SkillCodeField(_("The whole code"), placeholder="4T+1")
    limbs = PartsField(_("Limbs used"), LIMBS)

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(
            data, sheet, thing | {"limbs": pools.limbs_for(sheet, thing.get("name", ""))}
        )


class WeaponForm(ThingForm):
    damage = CodeField(
        _("Damage"),
        read_damage,
        placeholder="+2T+1",
        help_text=_("With + in front, half of Fysik or Lyfta is added."),
    )
    kind = ChipsField(
        _("Kind of weapon"),
        [
            (Kind.MELEE.value, _("Hand to hand")),
            (Kind.THROWN.value, _("Is thrown")),
            (Kind.SHOOTING.value, _("Shoots")),
        ],
        initial=Kind.MELEE.value,
    )
    skill = forms.ChoiceField(label=_("Skill"), required=False, initial="Närstrid")
    limbs = PartsField(_("Limbs used"), LIMBS, initial=[Part.RIGHT_ARM.value])
    range = LineField(_("Short, medium and long range"), required=False, placeholder="10/30/60 m")
    blunt = TickField(_("Blunt, like a fist or a wooden club"))

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, sheet, thing)
        set_choices(self, "skill", skill_names(sheet, thing.get("skill", ""), ""))


class ArmourForm(ThingForm):
    code = CodeField(_("Adds to Tålighet"), placeholder="1T+1")
    covers = PartsField(_("Covers"), Part, required=True, initial=[Part.BODY.value])
    shield = ChipsField(
        _("A shield, on"),
        [("", _("Not a shield")), *((arm.value, NAMES[arm]) for arm in reversed(ARMS))],
        required=False,
    )

    def thing(self) -> Json:
        return super().thing() | {"shield": self.cleaned_data["shield"] or None}


FORMS: dict[Shelf, type[ThingForm]] = {
    Shelf.SKILLS: SkillForm,
    Shelf.WEAPONS: WeaponForm,
    Shelf.ARMOUR: ArmourForm,
}
