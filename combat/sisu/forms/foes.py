"""A foe's figures: for the bestiary, for adding some to a fight, and on a combatant's row."""

from typing import Any, ClassVar
from uuid import UUID

from django import forms

from campaigns.forms.fields import NumberField
from combat.forms import BeastForm, NewFoesForm, SideForm
from combat.sisu.row_actions import AddFoes, EditRow
from rulebook.fighters import Side
from rulebook.sisu.battle import MAX_TOKENS, Fighter
from rulebook.sisu.character import Character
from sheets.sisu.forms.sheet import SheetForm

_FIGURES = ("name", "size", "conditions", "skills", "weapons", "cover")


class FoeForm(SheetForm, BeastForm):
    template = "sheets/sisu/edit.html"
    rules: ClassVar = {"size": "SI-16", "tokens": "SI-10"}

    def __init__(self, data: Any, sheet: Character, parts: tuple[str, ...] = _FIGURES) -> None:
        super().__init__(data, sheet, parts)
        if "name" in self.fields:
            self.fields["name"].required = True

    def beast(self) -> Character:
        return self.rewrite().of(self.sheet)[0]


class AddFoesForm(NewFoesForm, FoeForm):
    template = "combat/sisu/foe.html"

    def action(self, fight_id: UUID) -> AddFoes:
        given = self.cleaned_data
        return AddFoes(fight_id, self.beast(), given["count"], given["hidden"], self.side)


class RowForm(SideForm, FoeForm):
    """Edits one combatant. A player's character has only its wounds and tidsmarker here."""

    template = AddFoesForm.template

    tokens = NumberField("Tidsmarker", 0, MAX_TOKENS, default=0)
    # What the form showed, so that tidsmarker taken since then still count.
    seen = forms.IntegerField(
        min_value=0, max_value=MAX_TOKENS, required=False, widget=forms.HiddenInput
    )
    taken_as_sent = ("tokens", "seen")

    def __init__(self, data: Any, fighter: Fighter) -> None:
        foe = ("name", "size", "wounds", "filled", *_FIGURES[2:])
        super().__init__(data, fighter.sheet, ("wounds",) if fighter.player else foe)
        self.fighter, state = fighter, fighter.state
        self.initial = {
            **self.initial,
            "tokens": state.tokens,
            "seen": state.tokens,
            "hidden": state.hidden,
            "allied": state.side is Side.ALLY,
        }
        if fighter.player:
            del self.fields["hidden"], self.fields["allied"]

    def action(self, fight_id: UUID) -> EditRow:
        given = self.cleaned_data
        tokens, hidden = given["tokens"] - (given["seen"] or 0), given.get("hidden")
        return EditRow(fight_id, self.fighter.id, self.rewrite(), tokens, hidden, self.side)
