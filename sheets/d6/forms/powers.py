"""One specialisation, trait or spell. The fields are its keys in a file."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, LineField, NumberField, set_choices
from rulebook.d6.character import MAX_DIFFICULTY, MAX_RANK, TraitKind
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import read_built, read_modifier
from rulebook.d6.tables import SORCERY
from rulebook.schema import LINE_LENGTH, Json
from sheets.d6.display import ROLL_NAMES, TRAIT_KINDS
from sheets.d6.forms.fields import CodeField, Ticks
from sheets.d6.forms.things import ThingForm, skill_names


class SpecialisationForm(ThingForm):
    skill = forms.ChoiceField(label=_("Skill"))
    name = LineField(
        _("Specialised in"),
        placeholder="Svärd",
        help_text=_("A weapon or spell with this in its name uses it by itself."),
    )
    bonus = CodeField(
        _("Above the skill"),
        read_built,
        required=False,
        placeholder="+1T",
        help_text=_("Once the character is approved, leave this empty and buy its pips."),
    )
    field_order = ("skill", "name", "bonus")

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, sheet, thing)
        set_choices(self, "skill", skill_names(sheet, thing.get("skill", SORCERY)))

    def thing(self) -> Json:
        thing = super().thing()
        return thing | {"bonus": thing["bonus"] or "0"}


class TraitForm(ThingForm):
    kind = ChipsField(
        _("Kind of trait"),
        [(kind.value, words) for kind, words in TRAIT_KINDS.items()],
        initial=TraitKind.ADVANTAGE.value,
    )
    rank = NumberField(_("Rank"), 1, MAX_RANK, 1)
    cost = NumberField(_("Skill dice for each rank"), 0, MAX_RANK, 1)
    note = LineField(_("What it means"), LINE_LENGTH, required=False)
    modifier = CodeField(
        _("Modifier for each rank"), read_modifier, required=False, placeholder="+1T, −2"
    )
    rolls = forms.MultipleChoiceField(label=_("It goes on"), widget=Ticks, required=False)

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, sheet, thing)
        titles = (special.title for special in sheet.specialisations)
        skills = dict(skill_names(sheet, *titles, *thing.get("rolls", ())))
        set_choices(self, "rolls", ({**ROLL_NAMES, **skills} | ROLL_NAMES).items())

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and given["modifier"] and not given["rolls"]:
            self.add_error("rolls", gettext("Tick the rolls that the modifier goes on."))


class SpellForm(ThingForm):
    skill = forms.ChoiceField(label=_("Skill"), required=False, initial=SORCERY)
    difficulty = NumberField(_("Difficulty"), 0, MAX_DIFFICULTY, 11)
    damage = CodeField(_("Damage, if any"), required=False, placeholder="4T")
    note = LineField(_("What it does"), LINE_LENGTH, required=False)

    def __init__(self, data: Any, sheet: Sheet, thing: Json) -> None:
        super().__init__(data, sheet, thing)
        set_choices(self, "skill", skill_names(sheet, thing.get("skill", SORCERY)))
