"""A foe's figures: for the bestiary, for adding some to a fight, and on a combatant's row."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NumberField, TickField
from combat.registry import BeastForm
from rulebook.fighters import Side
from rulebook.foes import MOST_AT_ONCE, count_and_name
from rulebook.sisu.battle import MAX_TOKENS, Fighter
from rulebook.sisu.character import Character
from sheets.sisu.forms.sheet import SheetForm

_FIGURES = ("name", "size", "conditions", "skills", "weapons", "cover")


class FoeForm(SheetForm, BeastForm):
    template = "sheets/sisu/edit.html"

    def __init__(self, data: Any, sheet: Character, parts: tuple[str, ...] = _FIGURES) -> None:
        super().__init__(data, sheet, parts)
        if "name" in self.fields:
            self.fields["name"].required = True

    def beast(self) -> Character:
        return self.rewrite().of(self.sheet)[0]


class _Sided(FoeForm):
    hidden = TickField(_("Hidden from the players"))
    allied = TickField(_("On the party's side"))

    @property
    def side(self) -> Side:
        return Side.ALLY if self.cleaned_data.get("allied") else Side.FOE


class AddFoesForm(_Sided):
    count = NumberField(_("How many"), 1, MOST_AT_ONCE, default=1)

    def clean_name(self) -> str:
        """The count can also be written before the name, as in 6 × Vakt."""
        count, name = count_and_name(self.cleaned_data["name"])
        if count is not None and not 1 <= count <= MOST_AT_ONCE:
            fault = gettext("Add 1 to %(most)s at a time.") % {"most": MOST_AT_ONCE}
            raise forms.ValidationError(fault)
        if count:
            self.cleaned_data["count"] = count
        return name


class RowForm(_Sided):
    """A player's character is otherwise edited on its sheet."""

    tokens = NumberField("Tidsmarker", 0, MAX_TOKENS, default=0)
    # What the form showed, so that tidsmarker taken since then still count.
    seen = forms.IntegerField(
        min_value=0, max_value=MAX_TOKENS, required=False, widget=forms.HiddenInput
    )

    def __init__(self, data: Any, fighter: Fighter) -> None:
        foe = ("name", "size", "wounds", "filled", *_FIGURES[2:])
        super().__init__(data, fighter.sheet, ("wounds",) if fighter.player else foe)
        state = fighter.state
        self.initial = {
            **self.initial,
            "tokens": state.tokens,
            "seen": state.tokens,
            "hidden": state.hidden,
            "allied": state.side is Side.ALLY,
        }
        if fighter.player:
            del self.fields["hidden"], self.fields["allied"]
