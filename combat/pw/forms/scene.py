"""PW-30 and PW-34: sight, how good a target somebody is, and who is near a blast."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, TickField, chip
from campaigns.phrases import Words
from rulebook.pw.battle import Combatant, Fighter, Position
from rulebook.schema import Json
from rulebook.text import signed
from sheets.pw.forms.fields import TicksField


def _chips(*rows: tuple[Any, Words, int]) -> list[tuple[Any, str]]:
    return [(value, chip(name, signed(figure))) for value, name, figure in rows]


def size_field() -> ChipsField:
    names = (_("Tiny"), _("Small"), _("Human"), _("Large"), _("Huge"))
    rows = ((size, name, -size) for size, name in enumerate(names, -2))
    return ChipsField(_("Size"), _chips(*rows), initial=0, required=False)


class ChangesForm(EditForm):
    """Says which fields were changed, also for a request without EditForm's starting values."""

    def remember_what_is_shown(self) -> None:
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changed(self, *names: str) -> bool:
        return any(name in self.changed_data for name in names)


class SightForm(EditForm):
    def __init__(self, data: Any, darkness: int, fog: bool) -> None:
        super().__init__(data, initial={"darkness": darkness, "fog": fog})
        rows = ((0, _("Light"), 0), (2, _("Dusk"), 2), (3, _("Night"), 3), (4, _("Pitch dark"), 4))
        self.fields["darkness"] = ChipsField(_("Darkness"), _chips(*rows))
        self.fields["fog"] = TickField(_("Dense fog (+1)"))


class ExposureForm(ChangesForm):
    def __init__(self, data: Any, state: Combatant) -> None:
        shown = {name: getattr(state, name) for name in ("cover", "size", "moving", "blinded")}
        super().__init__(data, initial=shown | {"position": state.position.value})
        covers = (_("In the open"), _("Some"), _("Half"), _("Nearly all"))
        paces = (_("Still or walking"), _("Running"), _("Galloping"), _("Driving"))
        positions = zip(Position, (_("Standing"), _("Kneeling"), _("Lying")), strict=True)
        self.fields = {
            "cover": ChipsField(_("Cover"), _chips(*((n, w, n) for n, w in enumerate(covers)))),
            "position": ChipsField(
                _("Position"), _chips(*((p.value, w, n) for n, (p, w) in enumerate(positions)))
            ),
            "moving": ChipsField(_("Movement"), _chips(*((n, w, n) for n, w in enumerate(paces)))),
            "size": size_field(),
            "blinded": TickField(_("Blinded (+5 on their own shots)")),
        }
        for field in self.fields.values():
            field.required = False
        self.remember_what_is_shown()

    def state_keys(self) -> Json:
        given = self.cleaned_data
        return {name: given[name] for name in self.changed_data if given[name] != ""}


class NearForm(Form):
    def add_near(
        self, fighters: Sequence[Fighter], chosen: Mapping[str, int], radius: int | None
    ) -> None:
        names = [(fighter.id, fighter.sheet.name) for fighter in fighters]
        for name, label, inside in (
            ("inner", _("Within the radius: full damage"), True),
            ("outer", _("Within twice the radius: half"), False),
        ):
            initial = [key for key, far in chosen.items() if (far <= (radius or 0)) == inside]
            self.fields[name] = TicksField(label, names, initial=initial, required=False)

    def near(self, radius: int) -> dict[str, int]:
        given = self.cleaned_data
        outer = dict.fromkeys(given.get("outer", ()), 2 * radius)
        return outer | dict.fromkeys(given.get("inner", ()), radius)
