"""One form for any parts of a sheet: a wizard's step, a dialog, the one page or a foe."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import STARTED, EditForm
from campaigns.forms.fields import NumberField
from rulebook.schema import Json
from rulebook.sisu.character import MAX_SIZE
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.grids import Condition
from rulebook.sisu.upkeep import Shape
from rulebook.text import as_seen
from sheets.in_place import Text, name_text
from sheets.sisu.edits import Rewrite
from sheets.sisu.forms.lists import LISTINGS, Listing

TEXTS = {
    "name": name_text(_("Name"), required=True),
    "people": name_text(_("People"), bare=True),
    "description": Text(_("Description")),
    "equipment": Text(_("Equipment")),
    "notes": Text(_("Notes"), placeholder=_("Seen by you and the GM")),
}


class SheetForm(EditForm):
    """`parts` are keys of the sheet, and "filled" if the grids' filled boxes are to be written.

    A part that is not sent keeps its value.
    """

    def __init__(self, data: Any, sheet: Sheet, parts: Sequence[str], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.sheet, self.parts = sheet, parts
        # For each list, the fields' names in each row, by their keys.
        self.rows: dict[str, list[dict[str, str]]] = {}
        for part in parts:
            if part in LISTINGS:
                self.rows[part] = list(self._add_rows(part, LISTINGS[part]))
            elif part != "filled":
                self.fields[part] = TEXTS[part].field() if part in TEXTS else _size_field()
                self.initial = {**self.initial, part: getattr(sheet, part)}

    def _add_rows(self, part: str, listing: Listing) -> Iterator[dict[str, str]]:
        things = getattr(self.sheet, part)
        first = next(iter(listing.fields(None)))
        for row in range(self._row_count(part, listing, first)):
            thing = things[row] if row < len(things) else None
            fields = listing.fields(thing)
            if part == "conditions":
                was = thing.name if thing else ""
                fields["was"] = forms.CharField(
                    widget=forms.HiddenInput, required=False, initial=was
                )
            if "filled" not in self.parts:
                fields.pop("filled", None)
            names = {key: f"{part}_{row}_{key}" for key in fields}
            self.fields.update({names[key]: field for key, field in fields.items()})
            values = asdict(thing) if thing else {}
            if thing and not values[first]:
                # A wound from a file may have no text, and must not be taken for an empty row.
                values[first] = "–"
            self.initial.update({names[key]: values[key] for key in values.keys() & names})
            yield names

    def _row_count(self, part: str, listing: Listing, first: str) -> int:
        """As many as were sent. A merge also needs room for both the stored and the new rows."""
        stored = [getattr(thing, first) for thing in getattr(self.sheet, part)]
        fields = {row: f"{part}_{row}_{first}" for row in range(listing.most)}
        sent = {row: self.data[name] for row, name in fields.items() if name in self.data}
        count = max(sent, default=-1) + 1
        if sent and STARTED not in self.data:
            return count
        new = sum(1 for name in sent.values() if name and name not in stored)
        return min(listing.most, max(count, len(stored) + max(new, listing.spare)))

    def row_lists(self) -> list[list[Sequence[str]]]:
        return [[list(row.values()) for row in rows] for rows in self.rows.values()]

    def lists(self) -> list[tuple[str, Listing, list[list[BoundField]]]]:
        return [
            (part, LISTINGS[part], [[self[name] for name in row.values()] for row in rows])
            for part, rows in self.rows.items()
        ]

    def singles(self) -> list[BoundField]:
        return [self[part] for part in self.parts if part in self.fields]

    def _first_names(self, part: str) -> list[str]:
        return [next(iter(row.values())) for row in self.rows[part]]

    def _sent(self, part: str) -> bool:
        return (self._first_names(part)[0] if part in self.rows else part) in self.data

    def clean(self) -> None:
        for part in filter(self._sent, self.rows):
            seen: set[str] = set()
            for field in self._first_names(part):
                name = as_seen(self.cleaned_data.get(field, ""))
                if name and name in seen and LISTINGS[part].unique:
                    self.add_error(field, gettext("Two cannot have the same name."))
                seen.add(name)
            if part == "conditions" and not any(seen):
                self.add_error(self._first_names(part)[0], gettext("Keep at least one tillstånd."))

    def _things(self, part: str) -> list[Json]:
        rows = (
            {key: self.cleaned_data[name] for key, name in row.items()} for row in self.rows[part]
        )
        return [
            {key: value for key, value in row.items() if value != ""}
            for row in rows
            if next(iter(row.values()))
        ]

    def rewrite(self) -> Rewrite:
        sent = [part for part in self.parts if part != "filled" and self._sent(part)]
        keys = {
            part: self._things(part) if part in self.rows else self.cleaned_data[part]
            for part in sent
        }
        grids = keys.pop("conditions", None)
        return Rewrite(keys, None if grids is None else tuple(map(_shape, grids)))


def _size_field() -> NumberField:
    hint = _("A dwarf has 0, a vätte −2 to 0 and a troll any. 5 is enormous.")
    return NumberField("Storlek", -MAX_SIZE, MAX_SIZE, default=0, help_text=hint)


def _shape(row: Json) -> Shape:
    grid = Condition(row["name"], row["columns"], row["rows"])
    return Shape(grid, row.get("was", ""), row.get("filled"))
