"""The wizard's steps, the one-page form and the figures. Each gives top-level keys of the sheet."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.forms.editing import STARTED, EditForm
from campaigns.forms.fields import NumberField, set_choices
from rulebook.d6 import creation, tables
from rulebook.d6.character import MAX_MOVE, MAX_POINTS, Attribute, Attributes, Skill
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import Code, read_built
from rulebook.schema import Json, dump
from rulebook.text import folded, swedish_order
from sheets.d6.forms.fields import CodeField, SkillCodeField
from sheets.d6.texts import TEXTS


class SheetForm(EditForm):
    """A form with a field for each of the given texts. A subclass adds other fields in `build`."""

    def __init__(self, data: Any, sheet: Sheet, texts: Iterable[str] = ()) -> None:
        super().__init__(data)
        self.sheet, self.texts = sheet, tuple(texts)
        for key in self.texts:
            self.add(key, TEXTS[key].field(), getattr(sheet, key))
        self.build()

    def add(self, name: str, field: forms.Field, initial: object) -> None:
        self.fields[name], self.initial[name] = field, initial

    def build(self) -> None:
        """Adds the other fields."""

    def filled(self) -> Sheet:
        """The sheet with the form's values. A text that was not sent is left as it is."""
        sent = {key: self.cleaned_data[key] for key in self.texts if key in self.data}
        return replace(self.sheet, **sent)

    def keys(self) -> Json:
        """The top-level keys of the sheet that the form changes, in their JSON form."""
        before = dump(self.sheet)
        return {key: value for key, value in dump(self.filled()).items() if value != before[key]}


def _sizes(
    label: str, sizes: Iterable[int], present: int, above: Code | None = None
) -> forms.Field:
    """A list of codes by their size in pips. With `above`, each says what it comes to."""

    def words(size: int) -> str:
        if not size:
            return "–"
        if not above:
            return str(Code.of_size(size))
        return f"{Code.of_size(above.size + size)} (+{str(Code.of_size(size)).lstrip('+')})"

    choices = [(size, words(size)) for size in sorted({0, present, *sizes})]
    field = forms.TypedChoiceField(label=label, choices=choices, coerce=int, required=False)
    field.empty_value = present  # type: ignore[assignment]
    return field


class AttributesForm(SheetForm):
    def build(self) -> None:
        sizes = range(creation.LOWEST.size, creation.HIGHEST.size + 1)
        for attribute in Attribute:
            present = self.sheet.attributes[attribute].size
            self.add(attribute.value, _sizes(attribute.label, sizes, present), present)

    def filled(self) -> Sheet:
        codes = {
            attribute.value: Code.of_size(self.cleaned_data[attribute]) for attribute in Attribute
        }
        return creation.with_attributes(self.sheet, Attributes(**codes))


class WithSkills(SheetForm):
    """A field for each listed skill, and for each of the sheet's own."""

    def build(self) -> None:
        listed = {key: Skill(e.name, e.attribute, Code()) for key, e in tables.skills().items()}
        known = listed | {folded(skill.name): skill for skill in self.sheet.skills}
        # An own skill's place moves when another is removed, so its field is named after it.
        # A request without starting values names it by its place.
        by_place = self.is_bound and STARTED not in self.data
        self.skills = {
            f"skill_{at if by_place or key in listed else key.encode().hex()}": skill
            for at, (key, skill) in enumerate(known.items())
        }

    def groups(self) -> list[tuple[str, Code, list[forms.BoundField]]]:
        in_order = sorted(self.skills.items(), key=lambda pair: swedish_order(pair[1].name))
        return [
            (
                attribute.label,
                self.sheet.attributes[attribute],
                [self[name] for name, skill in in_order if skill.attribute is attribute],
            )
            for attribute in Attribute
        ]

    def having(self, codes: dict[str, Code | None]) -> tuple[Skill, ...]:
        """The skills that have a code, with those already on the sheet where they were."""
        places = {skill.name: at for at, skill in enumerate(self.sheet.skills)}
        skills = (replace(self.skills[name], code=code) for name, code in codes.items() if code)
        return tuple(sorted(skills, key=lambda skill: places.get(skill.name, len(places))))


class SkillsForm(WithSkills):
    def build(self) -> None:
        super().build()
        training, sizes = creation.training(self.sheet), range(creation.MOST_ABOVE.size + 1)
        for name, skill in self.skills.items():
            present, above = training.get(skill.name, 0), self.sheet.attributes[skill.attribute]
            self.add(name, _sizes(skill.name, sizes, present, above), present)

    def filled(self) -> Sheet:
        codes: dict[str, Code | None] = {}
        for name, skill in self.skills.items():
            pips = self.cleaned_data[name]
            code = (
                Code.of_size(self.sheet.attributes[skill.attribute].size + pips) if pips else None
            )
            codes[name] = skill.code if pips == self.initial[name] else code
        return replace(self.sheet, skills=self.having(codes))


class FiguresForm(SheetForm):
    def build(self) -> None:
        super().build()
        sheet = self.sheet
        for attribute in Attribute:
            self.add(
                attribute.value,
                CodeField(attribute.label, read_built, required=False),
                sheet.attributes[attribute] or "",
            )
        toughness = CodeField("Tålighet", read_built, required=False, placeholder=_("as Fysik"))
        self.add("toughness", toughness, sheet.toughness)
        self.add("move", NumberField("Förflyttning", 0, MAX_MOVE, sheet.move), sheet.move)
        names = dict.fromkeys((*(skill.name for skill in sheet.skills), sheet.defence))
        choices = [("", Attribute.AGILITY.label), *((name, name) for name in names if name)]
        defence = forms.ChoiceField(label=_("Defends with"), choices=choices, required=False)
        self.add("defence", defence, sheet.defence)

    def filled(self) -> Sheet:
        given = self.cleaned_data
        attributes = Attributes(
            **{attribute.value: given[attribute] or Code() for attribute in Attribute}
        )
        sheet = creation.with_attributes(super().filled(), attributes)
        return replace(sheet, **{key: given[key] for key in ("toughness", "move", "defence")})


class OnePageForm(FiguresForm, WithSkills):
    def build(self) -> None:
        super().build()
        for name, skill in self.skills.items():
            self.add(name, SkillCodeField(skill.name, required=False), skill.code or "")
        labels = {"character_points": _("Character points"), "fate_points": _("Fate points")}
        for key, label in labels.items():
            held = getattr(self.sheet, key)
            self.add(key, NumberField(label, 0, MAX_POINTS, held), held)
        # The page is not drawn anew as skills are typed in, so any of them can be picked.
        names = [(skill.name, skill.name) for skill in self.skills.values()]
        set_choices(self, "defence", [("", Attribute.AGILITY.label), *names])

    def filled(self) -> Sheet:
        given = self.cleaned_data
        return replace(
            super().filled(),
            skills=self.having({name: given[name] for name in self.skills}),
            character_points=given["character_points"],
            fate_points=given["fate_points"],
        )
