"""The 13-step wizard and the one-page form."""

from typing import Any

from campaigns.actions import Action
from rulebook.pw import creation, ideas
from rulebook.pw.character import Character as Sheet
from rulebook.pw.character import Method
from rulebook.pw.knowhow import Applies, skill_bonus
from sheets.pw.display import SheetView
from sheets.pw.edits import FillStep
from sheets.pw.forms.creation import DraftForm, OnePageForm, TypedDiceForm
from sheets.pw.steps import PORTRAIT, STEPS, under
from sheets.pw.texts import STORY
from sheets.pw.views.access import Opened, catalogue_for
from sheets.wizard import Step, Wizard


class PwWizard(Wizard[Sheet]):
    template = "sheets/pw/wizard.html"
    one_page_template = "sheets/pw/form.html"
    preview_template = "sheets/pw/preview.html"

    def steps_for(self, at: Opened) -> list[Step]:
        fixed_kp = not at.switches.rolled_kp
        return [PORTRAIT if step.key == "kp" and fixed_kp else step for step in self.steps]

    def form(self, data: Any, at: Opened, step: Step | None) -> DraftForm:
        if step is None:
            return OnePageForm(data, at.sheet, at.switches)
        skill_rows = at.switches.figures.skills if step.key == "skill" else 0
        return DraftForm(data, at.sheet, step.parts, skill_rows)

    def action(self, at: Opened, form: DraftForm, number: int | None) -> Action:
        return FillStep(at.character.id, form.keys(), number)

    def done(self, at: Opened, step: Step) -> bool:
        if step.key in ("attributes", "kp"):
            return step.key not in creation.missing(at.sheet, at.switches)
        if step == PORTRAIT:
            return bool(at.character.portrait)
        lists = {"skill": ("skills",), "equipment": ("weapons", "armour", "equipment", "money")}
        return any(getattr(at.sheet, key) for key in lists.get(step.key, step.parts))

    def context(self, at: Opened, form: DraftForm, step: Step | None) -> dict[str, Any]:
        sheet, figures = at.sheet, at.switches.figures
        context = {
            "view": SheetView(sheet, at.switches),
            "found": lambda: catalogue_for(at).search(""),
        }
        if step is None:
            return context | {"story": [form[key] for key in (*STORY, "injuries", "notes")]}
        with_dice = sheet.creation.method is Method.DICE
        # A level that has been bought since stands in for its die.
        faces = sheet.attributes.levels if sheet.creation.dice else ()
        return context | {
            "step": under(step, figures),
            "figures": figures,
            "has_ideas": step.key in ideas.TOPICS,
            "worth": [
                (held, skill_bonus(held, Applies.DIRECTLY), skill_bonus(held, Applies.INDIRECTLY))
                for held in range(1, figures.skills + 1)
            ],
            "points_left": figures.points - sum(sheet.attributes.levels),
            "points_over": sum(sheet.attributes.levels) - figures.points,
            "levels": sorted(set(faces) - {0})
            if with_dice
            else range(1, figures.highest_at_start + 1),
            # A skill whose name is empty for a moment would be removed, and its bonuses with it.
            "as_typed": step.key != "skill" or (at.character.is_draft and not sheet.weapons),
            "dice_form": TypedDiceForm(),
        }


WIZARD = PwWizard(STEPS)
