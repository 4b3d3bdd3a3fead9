"""Fields for die codes and parts of the body."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.forms.fields import LineField
from campaigns.phrases import Words, sentence
from rulebook.d6.body import Part
from rulebook.d6.codes import read_built, read_code
from rulebook.events import Refusal
from rulebook.text import plain_signs
from sheets.d6.parts import NAMES


class CodeField(LineField):
    """Cleans to what `read` makes of the text, or to None if it is empty."""

    def __init__(
        self, label: Words, read: Callable[[str], object] = read_code, **kwargs: Any
    ) -> None:
        self.read = read
        super().__init__(label, **kwargs)

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.read(text) if text else None
        except Refusal as refusal:
            raise forms.ValidationError(sentence(refusal.reason)) from None


class SkillCodeField(CodeField):
    """A skill's whole code. "+2T" may mean either 2T or two dice above the attribute."""

    def __init__(self, label: Words, **kwargs: Any) -> None:
        super().__init__(label, read_built, **kwargs)

    def validate(self, value: str) -> None:
        super().validate(value)
        if plain_signs(value).startswith("+"):
            fault = _("Write the whole code, attribute included: 3T and +2T make 5T.")
            raise forms.ValidationError(fault)


class Ticks(forms.CheckboxSelectMultiple):
    template_name = "paper/chips.html"


class PartsField(forms.MultipleChoiceField):
    widget = Ticks

    def __init__(self, label: Words, parts: Iterable[Part], **kwargs: Any) -> None:
        choices = [(part.value, NAMES[part]) for part in parts]
        kwargs.setdefault("required", False)
        super().__init__(label=label, choices=choices, **kwargs)

    def clean(self, value: Any) -> Any:
        chosen = super().clean(value)
        return tuple(part for part in Part if part in chosen)
