"""The GM's forms for the whole table: rest, and the Kraft table."""

from typing import Any, ClassVar

from django.forms import BoundField
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, set_choices
from rulebook.sisu.character import Kind
from rulebook.sisu.grids import MAX_COLUMNS, MAX_ROWS
from rulebook.sisu.kraft import TOP, line_key
from rulebook.sisu.switches import Switches
from sheets.sisu.kraft_table import KINDS, kraft_label, our_line

# Leaves room for the place in the wound that is suggested.
_LINE_LENGTH = 200


class RestForm(Form):
    only = ChipsField("Tillstånd", required=False, initial="")
    boxes = NumberField(_("Boxes to free"), 1, MAX_COLUMNS * MAX_ROWS, default=5)
    rules: ClassVar = {"only": "SI-2", "boxes": "SI-3"}

    def __init__(self, data: Any, grids: list[str]) -> None:
        super().__init__(data)
        set_choices(self, "only", [("", gettext("Every one")), *((grid, grid) for grid in grids)])


class KraftForm(EditForm):
    """The campaign's own Kraft table. An empty field keeps the translated default line."""

    def __init__(self, data: Any, switches: Switches) -> None:
        super().__init__(data, initial=switches.kraft_lines)
        for kraft in range(1, TOP + 1):
            for kind in Kind:
                self.fields[line_key(kind, kraft)] = LineField(
                    f"{KINDS[kind]} {kraft_label(kraft)}",
                    _LINE_LENGTH,
                    required=False,
                    placeholder=our_line(kind, kraft),
                )

    def rows(self) -> list[list[BoundField]]:
        return [[self[line_key(kind, kraft)] for kind in Kind] for kraft in range(1, TOP + 1)]

    def lines(self) -> dict[str, str]:
        return {key: text for key, text in self.cleaned_data.items() if text}
