"""The D6 wizard and sheet."""

from functools import cached_property

from sheets.models import Character
from tests.routes import GM, OWNER_AND_GM, Route, action, form, page
from tests.routes.sheets import Characters
from tests.tables import example

ROLL = {"grade": "normalt", "actions": 1}


class D6Characters(Characters):
    system = "d6"
    sheet = example("d6-ragna") | {"traits": [{"name": "Berest"}], "character_points": 20}

    @cached_property
    def check(self):
        self.table.gm.tap("d6_check", self.character, query="?ability=agility", **ROLL)
        return self.table.last_entry.number

    @cached_property
    def harm(self):
        self.table.gm.tap("d6_part", self.character, "body", damage="1T")
        return self.table.last_entry.number

    @cached_property
    def failure(self):
        self.table.gm.tap("d6_check", self.character, query="?ability=agility", figure=200)
        return self.table.last_entry.number

    @cached_property
    def healing(self):
        return f"{self.character} heal left_leg"

    @cached_property
    def treated(self):
        self.table.gm.tap("d6_treat", self.character, treatment=self.healing)
        return self.table.last_entry.number

    @cached_property
    def bleeder(self):
        wounds = {"wounds": {"left_arm": "dead"}, "condition": {"bleeding": {"left_arm": 5}}}
        return self.add(name="Björn", **wounds)

    @cached_property
    def round_passed(self):
        seen = Character.objects.get(id=self.bleeder).revision
        self.table.gm.tap("d6_pass_round", self.bleeder, seen=seen)
        return self.table.last_entry.number

    @cached_property
    def time_passed(self):
        assert self.bleeder
        self.table.gm.tap("d6_pass_time", self.campaign, minutes=10, confirmed=1)
        return self.table.last_entry.number

    @cached_property
    def revision(self):
        return Character.objects.get(id=self.character).revision


SCENE = D6Characters
_ATTRIBUTES = example("d6-ragna")["attributes"]
_WEAPON = {"name": "Hacka", "damage": "+2T", "kind": "melee"}
ROUTES = {
    "d6_figures": form(OWNER_AND_GM, "$character", post=_ATTRIBUTES | {"move": 9}),
    "d6_wizard": page(OWNER_AND_GM, "$draft", 4),
    "d6_save_step": action(OWNER_AND_GM, "$draft", 3, post={"agility": 12, "go": 4}),
    "d6_form": page(OWNER_AND_GM, "$draft"),
    "d6_save_form": action(OWNER_AND_GM, "$draft", post={"name": "Liv", "skill_0": "3T"}),
    "d6_check": Route(
        OWNER_AND_GM, ("$character",), {"ability": "Ducka"}, ROLL | {"ability": "Ducka"}
    ),
    "d6_part": form(OWNER_AND_GM, "$character", "left_leg", post={"damage": "4T"}),
    "d6_add_point": action(OWNER_AND_GM, "$character", "$failure"),
    "d6_treat": form(OWNER_AND_GM, "$character", post={"treatment": "$healing"}),
    "d6_correct_treat": form(GM, "$campaign", "$treated", post={"extra_dice": 1}),
    "d6_buy_rank": action(OWNER_AND_GM, "$character", post={"trait": "Berest", "seen": 1}),
    "d6_pass_round": action(OWNER_AND_GM, "$character", post={"seen": "$revision"}),
    "d6_award": action(OWNER_AND_GM, "$character", post={"points": 1}),
    "d6_improve": form(OWNER_AND_GM, "$character", post={"what": "Närstrid", "seen": "5T+1"}),
    "d6_add_thing": form(OWNER_AND_GM, "$character", "weapons", post=_WEAPON),
    "d6_change_thing": form(OWNER_AND_GM, "$character", "weapons", 0, post=_WEAPON),
    "d6_pass_time": form(GM, "$campaign", post={"minutes": 10}, given="character"),
    "d6_correct_check": form(GM, "$campaign", "$check", post=ROLL),
    "d6_correct_round": form(GM, "$campaign", "$round_passed", post={"modifier": 2}),
    "d6_correct_time": form(GM, "$campaign", "$time_passed", post={"minutes": 10, "confirmed": 1}),
    "d6_correct_part": form(GM, "$campaign", "$harm", post={"margin": 2, "part": "head"}),
}
