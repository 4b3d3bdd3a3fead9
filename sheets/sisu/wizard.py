"""The four-step wizard and the one-page form."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action
from rulebook.sisu import peoples
from rulebook.sisu.character import Character as Sheet
from sheets.sisu.display import SheetView
from sheets.sisu.edits import Become, Edit
from sheets.sisu.forms.sheet import SheetForm
from sheets.sisu.views.access import Opened
from sheets.wizard import Step, Wizard

STEPS = (
    Step(
        1,
        "people",
        _("People and name"),
        _("Pick a people, and you get grids, skills and a weapon to start from."),
        ("name", "size", "description"),
    ),
    Step(
        2,
        "conditions",
        "Tillstånd",
        _("Effort fills these grids from the top. The further down you come, the worse your die."),
        ("conditions",),
    ),
    Step(
        3,
        "skills",
        _("Skills"),
        _("A die succeeds at or under the skill's FV. Keep one to defend yourself with."),
        ("skills",),
    ),
    Step(
        4,
        "equipment",
        _("Equipment"),
        _("Weapons have no damage of their own: that comes from your successes and your Storlek."),
        ("weapons", "cover", "equipment"),
    ),
)
ONE_PAGE = (
    *("name", "people", "size", "description", "equipment", "notes"),
    *("conditions", "filled", "skills", "weapons", "cover", "wounds"),
)


class SisuWizard(Wizard[Sheet]):
    template = "sheets/sisu/wizard.html"
    one_page_template = "sheets/sisu/form.html"
    preview_template = "sheets/sisu/character_preview.html"

    def form(self, data: Any, at: Opened, step: Step | None) -> SheetForm:
        return SheetForm(data, at.sheet, step.parts if step else ONE_PAGE)

    def action(self, at: Opened, form: SheetForm, number: int | None) -> Action:
        return Edit(at.character.id, form.rewrite(), number)

    def starting_point(self, at: Opened, sent: QueryDict) -> Action | None:
        people = sent.get("go", "")
        return (
            Become(at.character.id, people, get_language()) if people in peoples.PEOPLES else None
        )

    def context(self, at: Opened, form: SheetForm, step: Step | None) -> dict[str, Any]:
        return {
            "view": SheetView(at.sheet),
            # Another people gives every field a new value.
            "form_key": at.sheet.people,
            # A row whose name is empty for a moment would be removed.
            "as_typed": step is not None and step.key == "people",
            "peoples": [(name, kind.size) for name, kind in peoples.PEOPLES.items()],
            "remarks": peoples.remarks(at.sheet),
        }


WIZARD = SisuWizard(STEPS)
