"""The wizard's steps and the one-page form. Nothing is required, as drafts save as you go."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import Form, LineField, NumberField, TickField
from rulebook.pw.character import MAX_ET, MAX_KP, Character, Method, Skill
from rulebook.pw.switches import Switches
from rulebook.schema import Json, dump
from rulebook.text import as_seen
from sheets.pw.forms.figures import FiguresForm
from sheets.pw.texts import TEXTS


class DraftForm(EditForm):
    """Some of a sheet's texts, and rows for its skills."""

    def __init__(
        self, data: Any, sheet: Character, texts: Iterable[str], skill_rows: int = 0
    ) -> None:
        super().__init__(data)
        self.sheet, self.texts = sheet, tuple(texts)
        for key in self.texts:
            self.fields[key] = TEXTS[key].field()
            self.initial[key] = getattr(sheet, key)
        self.rows = range(max(skill_rows, len(sheet.skills)) if skill_rows else 0)
        for row in self.rows:
            skill = sheet.skills[row] if row < len(sheet.skills) else None
            label = _("Skill %(number)s") % {"number": row + 1}
            self.fields[f"skill_{row}"] = LineField(
                label, required=False, initial=skill and skill.name
            )
            self.fields[f"innate_{row}"] = TickField(_("Innate"), initial=skill and skill.innate)

    def row_lists(self) -> list[list[Sequence[str]]]:
        return [[(f"skill_{row}", f"innate_{row}") for row in self.rows]]

    def skill_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"skill_{row}"], self[f"innate_{row}"]) for row in self.rows]

    def clean(self) -> None:
        seen = set()
        for row in self.rows:
            name = as_seen(self.cleaned_data.get(f"skill_{row}", ""))
            if name and name in seen:
                self.add_error(f"skill_{row}", _("That skill is already on the list."))
            seen.add(name)

    def keys(self) -> Json:
        """The top-level keys to write. A text that was not sent is left as it is."""
        given = self.cleaned_data
        keys: Json = {key: given[key] for key in self.texts if key in self.data}
        if "skill_0" in self.data and self.rows:
            bought = {skill.name for skill in self.sheet.skills if skill.bought}
            named = [(given[f"skill_{row}"], given[f"innate_{row}"]) for row in self.rows]
            keys["skills"] = [
                dump(Skill(name, innate, name in bought)) for name, innate in named if name
            ]
        return keys


class OnePageForm(DraftForm, FiguresForm):
    """For somebody copying a paper sheet, who may be experienced and hurt."""

    kp_lost = NumberField(_("KP lost"), 0, MAX_KP, default=0)
    et = NumberField("ET", 0, MAX_ET, default=0)

    def __init__(self, data: Any, sheet: Character, switches: Switches) -> None:
        super().__init__(data, sheet, TEXTS, skill_rows=switches.figures.skills + 1)
        self.switches = switches
        self.initial.update({key: level or None for key, level in asdict(sheet.attributes).items()})
        self.initial.update({"kp_max": sheet.kp.max, "kp_lost": sheet.kp.lost, "et": sheet.et})
        for field in self.fields.values():
            field.required = False

    def clean(self) -> None:
        super().clean()
        if "kp_max" in self.cleaned_data and self.cleaned_data.get("kp_lost", 0) > self._kp_max:
            self.add_error("kp_lost", _("That is more than the full KP."))

    @property
    def _kp_max(self) -> int:
        return int(self.cleaned_data["kp_max"] or self.switches.figures.kp)

    def keys(self) -> Json:
        creation, lost = dump(self.sheet.creation), self.cleaned_data["kp_lost"]
        # A figure copied from paper stands for the roll.
        creation["kp_rolls"] = creation["kp_rolls"] or int(self.switches.rolled_kp)
        return super().keys() | {
            "attributes": dump(self.attributes()),
            "kp": {"max": self._kp_max, "lost": lost, "subdued": min(lost, self.sheet.kp.subdued)},
            "et": self.cleaned_data["et"],
            "creation": creation,
        }


class MethodForm(Form):
    method = forms.TypedChoiceField(choices=[(method, method) for method in Method], coerce=Method)


class TypedDiceForm(Form):
    dice = LineField(_("Your four dice"), placeholder="3 5 2 6")

    def clean_dice(self) -> tuple[int, ...]:
        faces = re.sub(r"[\s,;.+/-]", "", self.cleaned_data["dice"])
        if not re.fullmatch(r"[1-6]{4}", faces):
            raise forms.ValidationError(_("Write four dice from 1 to 6, such as 3 5 2 6."))
        return tuple(map(int, faces))


class KpDieForm(Form):
    face = forms.IntegerField(min_value=1, max_value=6, required=False)
