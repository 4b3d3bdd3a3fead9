"""The five-step wizard and the one-page form."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action
from rulebook.d6 import creation, tables
from rulebook.d6.character import Character as Sheet
from rulebook.d6.switches import Switches
from sheets.d6.display import SheetView
from sheets.d6.edits import FillIn, UseTemplate
from sheets.d6.forms.creation import AttributesForm, OnePageForm, SheetForm, SkillsForm
from sheets.d6.texts import STORY, TEXTS
from sheets.opened import OpenSheet
from sheets.wizard import Step, Wizard

Opened = OpenSheet[Sheet, Switches]

STEPS = (
    Step(
        1,
        "template",
        _("Template"),
        _("Start from one of these and change what you like, or go on with an empty sheet."),
    ),
    Step(
        2,
        "name",
        _("Name"),
        _("Who are you? Only the name is needed."),
        ("name", "description", "appearance", "background"),
    ),
    Step(
        3,
        "attributes",
        _("Attributes"),
        _("Share out 18T, with 1T to 5T in each. Three pips make a die. Most have no Magi."),
    ),
    Step(
        4,
        "skills",
        _("Skills"),
        _(
            "Share out 7T, at most 3T on one skill. The rest roll their attribute. "
            "Specialisations and traits come out of the same dice."
        ),
    ),
    Step(
        5,
        "gear",
        _("Equipment"),
        _("Pick weapons and armour, and write down what else you carry."),
        ("equipment", "money"),
    ),
)
_FORMS: dict[str, type[SheetForm]] = {"attributes": AttributesForm, "skills": SkillsForm}


class D6Wizard(Wizard[Sheet]):
    template = "sheets/d6/wizard.html"
    one_page_template = "sheets/d6/form.html"
    preview_template = "sheets/d6/preview.html"
    first_again = 2

    def steps_for(self, at: Opened) -> Sequence[Step]:
        """Only a draft can take a template."""
        return self.steps if at.character.is_draft else self.steps[1:]

    def form(self, data: Any, at: Opened, step: Step | None) -> SheetForm:
        if step is None:
            return OnePageForm(data, at.sheet, TEXTS)
        return _FORMS.get(step.key, SheetForm)(data, at.sheet, step.parts)

    def action(self, at: Opened, form: SheetForm, number: int | None) -> Action:
        return FillIn(at.character.id, form.keys(), number)

    def starting_point(self, at: Opened, sent: QueryDict) -> Action | None:
        for place, template in enumerate(tables.templates(get_language())):
            if sent.get("template") == str(place):
                return UseTemplate(at.character.id, template)
        return None

    def done(self, at: Opened, step: Step) -> bool:
        sheet = at.sheet
        budgets = {"attributes": creation.attribute_budget, "skills": creation.skill_budget}
        if step.key in budgets:
            budget = budgets[step.key](sheet)
            return budget.spent == budget.allowed
        if step.key == "template":
            return not creation.unrated(sheet)
        return bool(sheet.name if step.key == "name" else sheet.weapons or sheet.equipment)

    def context(self, at: Opened, form: SheetForm, step: Step | None) -> dict[str, Any]:
        context = {
            "view": SheetView(at.sheet),
            "attribute_budget": creation.attribute_budget(at.sheet),
            "skill_budget": creation.skill_budget(at.sheet),
        }
        if step is None:
            story = [form[key] for key in STORY if key != "description"]
            # A code that is half typed is a fault.
            return context | {"story": story, "as_typed": False}
        return context | {"templates": tables.templates(get_language())}


WIZARD = D6Wizard(STEPS)
