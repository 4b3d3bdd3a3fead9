"""The lists of a sheet as rows of fields. A row whose first field is empty is not there."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import LineField, NumberField
from campaigns.phrases import Words
from rulebook.schema import LINE_LENGTH, LIST_LENGTH
from rulebook.sisu.body import BODY, FINEST, PLACES
from rulebook.sisu.character import MAX_CONDITIONS, MAX_FV, MAX_LIMIT, Kind, Outcome
from rulebook.sisu.grids import MAX_COLUMNS, MAX_ROWS, MAX_SIDES, MIN_SIDES, usual_rows
from sheets.sisu.kraft_table import KINDS
from sheets.sisu.states import OUTCOMES


class DiceField(LineField):
    """Each row's die, as in "T2 T6 T10 T20", or only how many rows there are."""

    def prepare_value(self, value: Any) -> Any:
        return " ".join(f"T{sides}" for sides in value) if isinstance(value, tuple) else value

    def clean(self, value: Any) -> tuple[int, ...]:
        words = re.split(r"[ ,;]+", super().clean(value).strip(",; ") or "4")
        if len(words) == 1 and words[0] in map(str, range(1, MAX_ROWS + 1)):
            return usual_rows(int(words[0]))
        found = (re.fullmatch(r"(?:1?[TtDd])?([0-9]{1,3})", word) for word in words)
        dice = tuple(int(match[1]) if match else 0 for match in found)
        if len(dice) > MAX_ROWS or not all(MIN_SIDES <= sides <= MAX_SIDES for sides in dice):
            fault = gettext("Write one die from T2 to T20 for each row, for at most %(most)s rows.")
            raise forms.ValidationError(fault % {"most": MAX_ROWS})
        if list(dice) != sorted(dice):
            raise forms.ValidationError(gettext("Put the smallest die first."))
        return dice


def _name(label: Words, example: Words) -> LineField:
    return LineField(label, required=False, placeholder=example)


def _select(label: Words, choices: dict[Any, Words], initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=list(choices.items()), initial=initial, required=False
    )


def _grid(thing: Any) -> dict[str, forms.Field]:
    return {
        "name": _name("Tillstånd", _("Another tillstånd")),
        "columns": NumberField(_("Columns"), 1, MAX_COLUMNS, default=5),
        "rows": DiceField(_("Each row's die"), required=False, initial=usual_rows(4)),
        "filled": NumberField(_("Filled boxes"), 0, MAX_COLUMNS * MAX_ROWS, default=0),
    }


def _skill(thing: Any) -> dict[str, forms.Field]:
    return {
        "name": _name(_("Skill"), _("Another skill")),
        "fv": NumberField("FV", 0, MAX_FV, default=5),
    }


def _weapon(thing: Any) -> dict[str, forms.Field]:
    return {
        "name": _name(_("Weapon"), _("Another weapon")),
        "kind": _select(_("Kind of harm"), KINDS, Kind.CRUSHING),
        "finest_level": NumberField(_("Finest level"), 0, FINEST, default=FINEST),
    }


def _cover(thing: Any) -> dict[str, forms.Field]:
    # A file may have named a place of its own.
    places = (*PLACES, thing.place) if thing else PLACES
    return {
        "name": _name(_("Protection"), _("More protection")),
        "place": _select(_("Covers"), {place: place for place in places}, BODY),
    }


def wound_fields(thing: Any = None) -> dict[str, forms.Field]:
    return {
        "text": LineField(_("Wound"), LINE_LENGTH, required=False, placeholder=_("A new wound")),
        "limit": NumberField("Ansträngningsgräns", 0, MAX_LIMIT, default=1),
        "outcome": _select(_("Outcome"), OUTCOMES, Outcome.HURT),
    }


@dataclass(frozen=True)
class Listing:
    title: Words
    help: Words
    # Makes a row's fields, for the thing that it holds if any.
    fields: Callable[[Any], dict[str, forms.Field]]
    spare: int = 3
    most: int = LIST_LENGTH
    unique: bool = True


LISTINGS = {
    "conditions": Listing(
        "Tillstånd",
        _(
            "More columns allow a higher stake, and each die lasts longer. A grid has at most 20 "
            "columns and 10 rows."
        ),
        _grid,
        spare=2,
        most=MAX_CONDITIONS,
    ),
    "skills": Listing(
        _("Skills"),
        _("Name any skills you like. FV is usually 4 to 7, and above 9 a roll hardly ever fails."),
        _skill,
        spare=8,
    ),
    "weapons": Listing(
        _("Weapons"),
        _("The finest level is how exactly it can be aimed: 1 is a whole body and 5 an eye."),
        _weapon,
    ),
    "cover": Listing(
        _("Protection"),
        _("It covers its place and every place within that."),
        _cover,
        unique=False,
    ),
    "wounds": Listing(
        _("Wounds"),
        _("Each point of Ansträngningsgräns cancels one success on every roll."),
        wound_fields,
        spare=2,
        unique=False,
    ),
}
