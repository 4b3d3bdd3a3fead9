"""What the GM decides after a roll: the wound, or who is in the way of a miss."""

from dataclasses import asdict
from typing import Any, ClassVar

from django.forms import BoundField

from campaigns.forms.fields import Form, NumberField, TickField
from combat.sisu.results import LineView
from rulebook.sisu import strays
from rulebook.sisu.battle import Battle, Blow
from rulebook.sisu.body import MAX_DISTANCE
from rulebook.sisu.character import Outcome, Wound
from sheets.sisu.forms.lists import wound_fields


class WoundForm(Form):
    rules: ClassVar = {"limit": "SI-17", "outcome": "SI-17"}

    def __init__(self, data: Any, suggested: Wound) -> None:
        super().__init__(data, initial=asdict(suggested))
        self.fields.update(wound_fields())
        self.fields["text"].required = True

    def wound(self) -> Wound:
        given = self.cleaned_data
        return Wound(given["text"], given["limit"], Outcome(given["outcome"] or Outcome.HURT))


class LineForm(Form):
    """SI-15. To begin with, all who are not hidden are in view, as far away as the target."""

    def __init__(
        self, data: Any, battle: Battle, blow: Blow, in_view: dict[str, int] | None
    ) -> None:
        super().__init__(data)
        self.battle, self.others = battle, strays.bystanders(battle, blow)
        distance = blow.attack.strike.distance
        if in_view is None:
            in_view = {other.id: distance for other in self.others if not other.state.hidden}
        for fighter in self.others:
            self.fields[f"in_{fighter.id}"] = TickField(
                fighter.sheet.name, initial=fighter.id in in_view
            )
            self.fields[f"at_{fighter.id}"] = NumberField(
                f"Avstånd: {fighter.sheet.name}",
                -MAX_DISTANCE,
                MAX_DISTANCE,
                default=in_view.get(fighter.id, distance),
            )

    def rows(self) -> list[tuple[BoundField, BoundField]]:
        return [(self[f"in_{other.id}"], self[f"at_{other.id}"]) for other in self.others]

    def in_view(self) -> dict[str, int]:
        initial = {name: field.initial for name, field in self.fields.items()}
        given = initial | (self.cleaned_data if self.is_bound else {})
        return {
            other.id: given[f"at_{other.id}"] for other in self.others if given[f"in_{other.id}"]
        }

    def line(self) -> LineView:
        self.is_valid()
        return LineView(self.battle, strays.line_of(self.others, self.in_view()))
