"""Form fields that state their limits, keep what was typed and read numbers as people type them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from rulebook.schema import NAME_LENGTH, TEXT_LENGTH
from rulebook.text import as_seen, plain_signs


class Form(forms.Form):
    """The server says what is wrong, in the page's language, so the browser is not asked to."""

    use_required_attribute = False

    def is_mistyped(self) -> bool:
        """Whether something wrong has been typed, as opposed to something not yet chosen."""
        typed = (field for field in self if isinstance(field.field.widget, forms.TextInput))
        return any(field.errors and field.data for field in typed)


class LineField(forms.CharField):
    default_error_messages = {  # noqa: RUF012
        "max_length": _("At most %(limit_value)d characters; this has %(show_value)d."),
    }

    def __init__(self, label: Words = "", limit: int = NAME_LENGTH, **kwargs: Any) -> None:
        self.placeholder = kwargs.pop("placeholder", "")
        super().__init__(label=label, max_length=limit, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength attribute: it would silently cut what is pasted in.
        return {"autocomplete": "off"} | (
            {"placeholder": self.placeholder} if self.placeholder else {}
        )

    def to_python(self, value: Any) -> str:
        line = " ".join((super().to_python(value) or "").split())
        if line and not as_seen(line):
            raise forms.ValidationError(_("Write something that can be seen."), "invisible")
        return line


class TextField(LineField):
    widget = forms.Textarea(attrs={"rows": 2})

    def __init__(self, label: Words = "", limit: int = TEXT_LENGTH, **kwargs: Any) -> None:
        super().__init__(label, limit, **{"required": False} | kwargs)

    def to_python(self, value: Any) -> str:
        return str(value or "").replace("\r\n", "\n").strip()


class Stepper(forms.TextInput):
    """A number between − and + buttons, as phone keypads have no minus."""

    template_name = "paper/stepper.html"


def _range_wording(lowest: int, highest: int) -> str:
    wrong = _("Write a whole number from %(lowest)s to %(highest)s.")
    return wrong % {"lowest": lowest, "highest": highest}


_out_of_range = lazy(_range_wording, str)


class NumberField(forms.IntegerField):
    """Reads +2, ±0 and −1. With a `default`, an empty field means that."""

    widget = Stepper

    def __init__(
        self, label: Words, lowest: int, highest: int, default: int | None = None, **kwargs: Any
    ) -> None:
        self.default = default
        if default is not None:
            kwargs = {"initial": default, "required": False} | kwargs
        super().__init__(label=label, min_value=lowest, max_value=highest, **kwargs)
        message = _out_of_range(lowest, highest)
        self.error_messages |= dict.fromkeys(("invalid", "min_value", "max_value"), message)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        limits = {"data-min": self.min_value, "data-max": self.max_value}
        return limits | {"inputmode": "numeric", "autocomplete": "off"}

    def to_python(self, value: Any) -> int | None:
        text = "".join(plain_signs(str("" if value is None else value)).split())
        return super().to_python(text) if text else self.default


class Chips(forms.RadioSelect):
    """A few choices side by side, each one tap."""

    template_name = "paper/chips.html"


class ChipsField(forms.ChoiceField):
    widget = Chips

    def __init__(
        self, label: Words, choices: Iterable[tuple[Any, Words]] = (), **kwargs: Any
    ) -> None:
        super().__init__(label=label, choices=list(choices), **kwargs)


class TickField(forms.BooleanField):
    def __init__(self, label: Words = "", **kwargs: Any) -> None:
        super().__init__(label=label, required=False, **kwargs)


def set_choices(form: forms.BaseForm, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
    field = form.fields[name]
    if not isinstance(field, forms.ChoiceField):
        raise TypeError(f"{name} has no choices")
    field.choices = list(choices)


def chip(name: object, detail: object) -> SafeString:
    """The label of one choice, with a figure or a few words in small print."""
    return _chip_html(str(name), str(detail))


@lru_cache(maxsize=4000, typed=True)
def _chip_html(name: str, detail: str) -> SafeString:
    return format_html("{} <small>{}</small>", name, detail)
