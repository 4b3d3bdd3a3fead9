"""One skill, weapon or piece of armour. The fields are its keys in a file."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, TickField, set_choices
from rulebook.d6 import pools, tables
from rulebook.d6.body import LIMBS, Part
from rulebook.d6.character import Attribute, Kind
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import read_damage
from rulebook.schema import Json
from sheets.d6.edits import Shelf
from sheets.d6.forms.fields import CodeField, PartsField


class ThingForm(Form):
    name = LineField(_("Name"))

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, initial=thing)

    def thing(self) -> Json:
        given = self.cleaned_data
        return given | {key: str(given[key]) for key in ("code", "damage") if key in given}


class SkillForm(ThingForm):
    attribute = ChipsField(_("Attribute"), [(each.value, each.label) for each in Attribute])
    code = CodeField(_("The whole code"), placeholder="4T+1")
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
        help_text=_("With + in front, half of Fysik is added."),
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
        names = [each.name for each in sheet.skills] + [e.name for e in tables.skills().values()]
        names += [thing.get("skill", ""), ""]
        set_choices(self, "skill", [(name, name or "–") for name in dict.fromkeys(names)])


class ArmourForm(ThingForm):
    code = CodeField(_("Adds to Tålighet"), placeholder="1T+1")
    covers = PartsField(_("Covers"), Part, required=True, initial=[Part.BODY.value])


FORMS: dict[Shelf, type[ThingForm]] = {
    Shelf.SKILLS: SkillForm,
    Shelf.WEAPONS: WeaponForm,
    Shelf.ARMOUR: ArmourForm,
}
