"""Sisu sheets: making, rolling, resting and the Kraft table."""

from functools import cached_property

from tests.routes import GM, OWNER_AND_GM, action, form, page
from tests.routes.sheets import Characters
from tests.tables import example

STAKE = {"skill": "Yxa", "condition": "Fysiskt", "dice": 2}


class SisuCharacters(Characters):
    system = "sisu"
    sheet = example("sisu-paliel")

    @cached_property
    def rival(self):
        return self.add(visitor=self.table.other, name="Rival")

    @cached_property
    def challenged(self):
        self.table.other.tap("sisu_roll", self.rival, opponent=self.character, **STAKE)
        return self.character

    @cached_property
    def rolled(self):
        self.table.owner.tap("sisu_roll", self.character, **STAKE)
        return self.table.last_entry.number

    @cached_property
    def answered(self):
        self.table.owner.tap("sisu_answer", self.challenged, **STAKE)
        return self.table.last_entry.number


SCENE = SisuCharacters
SKILL = {"skills_0_name": "Smida", "skills_0_fv": 6}
ROUTES = {
    "sisu_roll": form(OWNER_AND_GM, "$character", post=STAKE, ids={"opponent": "$rival"}),
    "sisu_answer": form(OWNER_AND_GM, "$challenged", post=STAKE),
    "sisu_mark": action(OWNER_AND_GM, "$character", 0, post={"change": 1}),
    "sisu_rest": form(GM, "$character", post={"boxes": 2}),
    "sisu_edit": form(OWNER_AND_GM, "$character", "skills", post=SKILL),
    "sisu_wizard": page(OWNER_AND_GM, "$draft", 1),
    "sisu_save_step": action(OWNER_AND_GM, "$draft", 3, post=SKILL | {"go": 4}),
    "sisu_form": page(OWNER_AND_GM, "$draft"),
    "sisu_save_form": action(OWNER_AND_GM, "$draft", post={"name": "Ny", "size": 1}),
    "sisu_rest_all": form(GM, "$campaign", post={"all": 1}, given="character"),
    "sisu_kraft": form(GM, "$campaign", post={"cutting-3": "Aj"}),
    "sisu_correct_roll": form(GM, "$campaign", "$rolled", post=STAKE),
    "sisu_correct_answer": form(GM, "$campaign", "$answered", post=STAKE),
}
