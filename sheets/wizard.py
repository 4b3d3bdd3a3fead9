"""What a game says about making a character: the wizard's steps, and the one-page form.

The views in sheets/views/wizard.py are the same for every game.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.http import QueryDict

from campaigns.actions import Action
from campaigns.phrases import Words
from sheets.actions import Fill
from sheets.figures import Fields, FieldsForm
from sheets.opened import OpenSheet

Sheet = TypeVar("Sheet")


@dataclass(frozen=True)
class Step:
    number: int
    # Names the step in the game's own code and templates.
    key: str
    title: Words
    help: Words
    # The keys of the sheet that the step's form has fields for.
    parts: tuple[str, ...] = ()


class Wizard(Generic[Sheet]):
    """Plain fields for each step's parts. In every method, a `step` of None is the one page."""

    template = "sheets/wizard.html"
    one_page_template = "sheets/one_page.html"
    # The character as it takes shape, and when it is finished. It extends sheets/preview.html.
    preview_template = "sheets/plain_preview.html"
    # Where a finished character starts when going through the steps again.
    first_again = 1

    def __init__(self, steps: Sequence[Step], fields: Fields | None = None) -> None:
        self.steps, self.fields = steps, fields or {}

    def steps_for(self, at: OpenSheet[Sheet, Any]) -> Sequence[Step]:
        """The steps as they are for this character at this table. Each has something to choose."""
        return self.steps

    def form(self, data: Any, at: OpenSheet[Sheet, Any], step: Step | None) -> Any:
        fields = {key: self.fields[key] for key in (step.parts if step else self.fields)}
        return FieldsForm(data, fields, at.character.data, draft=at.character.is_draft)

    def action(self, at: OpenSheet[Sheet, Any], form: Any, number: int | None) -> Action:
        """Saves a valid form, and notes that a draft has come to step `number`."""
        return Fill(at.character.id, form.keys(), number)

    def starting_point(self, at: OpenSheet[Sheet, Any], sent: QueryDict) -> Action | None:
        """Fills the sheet from the template that was tapped, if any, after the form is saved."""
        return None

    def done(self, at: OpenSheet[Sheet, Any], step: Step) -> bool:
        """Whether the step is ticked off in the list of steps."""
        return step.number < at.character.step or not at.character.is_draft

    def context(self, at: OpenSheet[Sheet, Any], form: Any, step: Step | None) -> dict[str, Any]:
        """What the game's own templates need."""
        return {}
