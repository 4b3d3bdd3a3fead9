"""Whole numbers on a sheet, and a form for any mix of them and texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import NumberField
from campaigns.phrases import Words
from rulebook.schema import Json
from sheets.in_place import Text


@dataclass(frozen=True)
class Figure:
    label: Words
    lowest: int
    highest: int
    # An attribute: it can be rolled as a check, and a random character gets a random one.
    rolled: bool = False

    def field(self) -> NumberField:
        return NumberField(self.label, self.lowest, self.highest)


Fields = Mapping[str, Text | Figure]


class FieldsForm(EditForm):
    """One field for each key in `fields`, starting from `values`.

    A field that is not sent keeps its value. Only in a `draft` may a required text be empty.
    """

    def __init__(self, data: Any, fields: Fields, values: Json, *, draft: bool = False) -> None:
        super().__init__(data, initial=values)
        for key, kind in fields.items():
            if isinstance(kind, Text):
                self.fields[key] = kind.field(required=kind.required and not draft)
            else:
                self.fields[key] = kind.field()
            if self.is_bound and key in values and key not in self.data:
                self.fields[key].required = False

    def keys(self) -> Json:
        return {key: value for key, value in self.cleaned_data.items() if key in self.data}
