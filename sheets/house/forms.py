"""The GM's forms for house rules, and the form for a number on a track."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.faults import worded
from campaigns.forms.fields import ChipsField, LineField, NumberField, TextField, TickField
from campaigns.forms.merging import Row
from rulebook.house_rules import HouseRules
from rulebook.schema import Json, Malformed, dump, load
from rulebook.tracks import (
    MAX_BOXES,
    MAX_MODIFIER,
    MAX_NUMBER,
    MAX_THRESHOLDS,
    WRONG_BOXES,
    Track,
    TrackKind,
)
from sheets.house.wording import HouseWording

_PARTS = ("state", "at", "modifier")


class HouseForm(EditForm):
    """Its faults are those of the house rules as they would become, in the rulebook's words."""

    def __init__(self, data: Any, house: HouseRules, initial: Json) -> None:
        super().__init__(data, initial=initial)
        self.house = house

    def keys(self) -> Json:
        """The keys of the house rules that it changes."""
        raise NotImplementedError

    def clean(self) -> None:
        try:
            if not self.errors:
                load(type(self.house), dump(self.house) | self.keys())
        except Malformed as fault:
            self.add_error(None, f"{worded(Malformed('', fault.wording, **fault.facts))}.")


class WordsForm(HouseForm):
    words = TextField(
        _("What the players should know"),
        widget=forms.Textarea(attrs={"rows": 8}),
        help_text=_("It stands first on the rules page, under Our rules."),
    )

    def __init__(self, data: Any, house: HouseRules) -> None:
        super().__init__(data, house, {"words": house.words})

    def keys(self) -> Json:
        return {"words": self.cleaned_data["words"]}


class FiguresForm(HouseForm):
    def __init__(self, data: Any, house: HouseRules, wording: HouseWording) -> None:
        super().__init__(data, house, dump(house)["figures"])
        usual = dump(type(house)())["figures"]
        for figure in wording.figures:
            self.fields[figure.key] = NumberField(
                figure.label,
                figure.lowest,
                figure.highest,
                default=usual[figure.key],
                help_text=_("Usually %(usual)s") % {"usual": usual[figure.key]},
            )

    def keys(self) -> Json:
        return {"figures": self.cleaned_data}


class TrackForm(HouseForm):
    name = LineField(_("Name"), placeholder=_("Sanity, Honour, Debts…"))
    kind = ChipsField(
        _("On the sheet it is"),
        [
            (TrackKind.BOXES.value, _("Boxes")),
            (TrackKind.NUMBER.value, _("A number")),
            (TrackKind.TEXT.value, _("A text")),
        ],
        initial=TrackKind.BOXES.value,
    )
    boxes = NumberField(_("How many boxes"), 1, MAX_BOXES, default=10)
    start = NumberField(_("Starts at"), -MAX_NUMBER, MAX_NUMBER, default=0)
    counts = ChipsField(
        _("It counts"),
        [("down", _("Down, like KP")), ("up", _("Up, like stress"))],
        initial="down",
        required=False,
    )
    gm_only = TickField(
        _("For the GM's eyes only"),
        help_text=_("Players never see it. Its modifier is on their rolls, but has no name."),
    )

    def __init__(self, data: Any, house: HouseRules, index: int | None) -> None:
        super().__init__(data, house, {} if index is None else _as_typed(house.tracks[index]))
        self.index = index
        for row, (state, at, modifier) in enumerate(self.row_lists()[0]):
            example = _("A worse one…") if row else _("Shaken, Cursed…")
            self.fields[state] = LineField(_("State"), required=False, placeholder=example)
            self.fields[at] = NumberField(_("At"), -MAX_NUMBER, MAX_NUMBER, required=False)
            self.fields[modifier] = NumberField(
                _("Modifier"), -MAX_MODIFIER, MAX_MODIFIER, default=0
            )

    def row_lists(self) -> list[list[Row]]:
        return [[[f"{part}_{row}" for part in _PARTS] for row in range(MAX_THRESHOLDS)]]

    def threshold_rows(self) -> list[tuple[list[forms.BoundField], bool]]:
        """Each row's fields, and whether anything is typed in it."""
        rows = ([self[name] for name in row] for row in self.row_lists()[0])
        return [(row, any(f.errors for f in row) or bool(row[0].value())) for row in rows]

    def clean(self) -> None:
        given = self.cleaned_data
        if "name" in given and any(
            self.has_error("boxes", end) for end in ("min_value", "max_value")
        ):
            facts = {"track": given["name"], "most": MAX_BOXES, "boxes": self.data["boxes"]}
            del self.errors["boxes"]
            self.add_error("boxes", f"{worded(Malformed('', WRONG_BOXES, **facts))}.")
        for state, at, modifier in self._rows_in_use():
            if {state, at, modifier} & self.errors.keys():
                continue
            if given[state] and given[at] is None:
                fault = _("Say where on the track %(state)s begins.") % {"state": given[state]}
                self.add_error(at, fault)
            elif not (given[state] or self.initial.get(state)) and given[at] is not None:
                self.add_error(state, _("Name the state at %(at)s.") % {"at": given[at]})
        super().clean()

    def _rows_in_use(self) -> list[Row]:
        return [] if self.cleaned_data.get("kind") == TrackKind.TEXT else self.row_lists()[0]

    def track(self) -> Json:
        given = self.cleaned_data
        rows = (row for row in self._rows_in_use() if given[row[0]])
        return {key: given[key] for key in ("name", "kind", "boxes", "start", "gm_only")} | {
            "counts_up": given["counts"] == "up",
            "thresholds": [dict(zip(_PARTS, map(given.get, row), strict=True)) for row in rows],
        }

    def keys(self) -> Json:
        tracks, track = dump(self.house)["tracks"], self.track()
        index = self.house.place_for(load(Track, track)) if self.index is None else self.index
        return {"tracks": [*tracks[:index], track, *tracks[index + 1 :]]}


def _as_typed(track: Track) -> Json:
    rows = {
        f"{part}_{row}": value
        for row, threshold in enumerate(track.thresholds)
        for part, value in asdict(threshold).items()
    }
    return dump(track) | rows | {"counts": "up" if track.counts_up else "down"}


class NumberForm(EditForm):
    def __init__(self, data: Any, name: str, level: int) -> None:
        super().__init__(data, initial={"number": level})
        self.fields["number"] = NumberField(name, -MAX_NUMBER, MAX_NUMBER)
