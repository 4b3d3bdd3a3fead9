"""Forms for choosing a world's year, and for changing one part of a world."""

import re
from copy import deepcopy
from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.forms.editing import EditForm
from campaigns.forms.faults import worded
from rulebook.pw.world_changes import with_gear_renamed
from rulebook.pw.world_files import exportable
from rulebook.pw.world_format import WrittenWorld
from rulebook.schema import Json, Malformed, dump
from sheets.pw.worlds.parts import PARTS
from sheets.pw.worlds.start import YEAR_HELP, YearField
from sheets.pw.worlds.wording import year_words


class YearForm(EditForm):
    def __init__(self, data: Any, world: WrittenWorld, year: int | None) -> None:
        super().__init__(data, initial={"year": "" if year is None else str(year)})
        usual = year_words(world.usual_year)
        self.fields["year"] = YearField(_("Year"), placeholder=usual, help_text=YEAR_HELP)


def _place(data: Json, name: str) -> tuple[Any, Any]:
    """The object or list that holds a field's value, and the key in it."""
    *steps, last = name.split("__")
    holder: Any = data
    for step in steps:
        holder = holder[step]
    return holder, int(last) if isinstance(holder, list) else last


def _index(world: WrittenWorld, part: str, name: str) -> int:
    names = [row.name for row in getattr(world, part)]
    if name not in names:
        raise Http404
    return names.index(name)


def _changed(world: WrittenWorld, data: Json) -> Json:
    """The top-level keys that differ, once the whole has been checked."""
    before, after = dump(world), dump(exportable(data))
    return {key: value for key, value in after.items() if value != before[key]}


def _renaming(world: WrittenWorld, part: str, index: int, name: str) -> Json:
    is_renamed = part == "own_gear" and index < len(world.own_gear)
    if is_renamed and world.own_gear[index].name != name:
        return dump(with_gear_renamed(world, world.own_gear[index], name))
    return dump(world)


def without_row(world: WrittenWorld, part: str, name: str) -> Json:
    index = _index(world, part, name)
    data = _renaming(world, part, index, "")
    del data[part][index]
    return _changed(world, data)


class PartForm(EditForm):
    """One part of a world. In a list, `row` names the row, and without it there is a new one."""

    keys: Json

    def __init__(self, data: Any, world: WrittenWorld, part: str, row: str) -> None:
        self.world, self.part, self.index = world, part, None
        self.shown = dump(world)
        if blank := PARTS[part].blank:
            self.index = _index(world, part, row) if row else len(self.shown[part])
            self.shown = self.shown[part][self.index] if row else dump(blank)
        super().__init__(data)
        self.fields = PARTS[part].fields()
        for name in self.fields:
            holder, key = _place(self.shown, name)
            self.initial[name] = holder[key] if isinstance(holder, list) else holder.get(key)

    def folds(self) -> tuple[list[forms.BoundField], list[forms.BoundField]]:
        """The fields that are shown at once, and those that are folded away."""
        names, first = list(self.fields), PARTS[self.part].folded_from
        cut = names.index(first) if first else len(names)
        return list(self)[:cut], list(self)[cut:]

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.keys = _changed(self.world, self._whole(self._edited()))
        except Malformed as fault:
            self._blame(fault)

    def _edited(self) -> Json:
        edited = deepcopy(self.shown)
        for name in self.changed_data:
            holder, key = _place(edited, name)
            holder[key] = self.cleaned_data[name]
            if name.startswith("figures__") and holder[key] in (None, ""):
                del holder[key]
        return edited

    def _whole(self, edited: Json) -> Json:
        if self.index is None:
            return edited
        whole = _renaming(self.world, self.part, self.index, edited["name"])
        whole[self.part][self.index : self.index + 1] = [edited]
        return whole

    def _blame(self, fault: Malformed) -> None:
        """Puts the fault by its field. One in another part of the world is named by its key."""
        key = fault.key.removeprefix(f"{self.part}[{self.index}].")
        name = re.sub(r"\[[0-9]+\]", "", key).replace(".", "__")
        if name in self.fields:
            self.add_error(name, worded(Malformed("", fault.wording, **fault.facts)))
        else:
            self.add_error(None, worded(fault))
