"""What a game says about a list on its sheet, such as weapons, whose rows each have a dialog.

The views in sheets/views/rows.py and the actions in sheets/row_actions.py are the same for all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from campaigns.actions import Work
from campaigns.phrases import Words
from rulebook.schema import Json, dump, load
from sheets.figures import Fields, FieldsForm
from sheets.models import Character
from sheets.opened import OpenSheet

Sheet = TypeVar("Sheet")


@dataclass(frozen=True)
class Listed:
    """A ready-made row from the game's tables, which is added with one tap."""

    row: Json
    figure: str = ""
    remarks: str = ""


@dataclass(frozen=True)
class RowList(Generic[Sheet]):
    """A tuple of dataclasses under `key` on the sheet. Every row has a `name`."""

    key: str
    title: Words
    new_title: Words
    # The fields of the default form, by their keys in a row.
    fields: Fields = field(default_factory=dict)
    # No two rows may have the same name.
    unique: bool = False
    template: str = "sheets/row.html"

    def form(self, data: Any, at: OpenSheet[Sheet, Any], row: Json) -> Any:
        """A form that starts from `row`. It is empty for a new one."""
        return FieldsForm(data, self.fields, row)

    def written(self, form: Any) -> Json:
        """The keys that a valid form writes in its row."""
        keys: Json = form.keys()
        return keys

    def listed(self) -> Sequence[Listed]:
        return ()

    def added(self, sheet: Sheet, row: Json) -> Sheet:
        return self._holding(sheet, [*dump(sheet)[self.key], row])

    def changed(self, sheet: Sheet, index: int, row: Json) -> Sheet:
        """If other parts of the sheet name the row, override this to make them follow it."""
        rows = dump(sheet)[self.key]
        return self._holding(sheet, [*rows[:index], row, *rows[index + 1 :]])

    def removed(self, sheet: Sheet, index: int) -> Sheet:
        rows = dump(sheet)[self.key]
        return self._holding(sheet, [*rows[:index], *rows[index + 1 :]])

    def permit(self, before: Sheet, after: Sheet, character: Character, work: Work) -> None:
        """Raises a Refusal if `work.seat` may not make this change by hand."""

    def _holding(self, sheet: Sheet, rows: list[Json]) -> Sheet:
        return load(type(sheet), dump(sheet) | {self.key: rows})
