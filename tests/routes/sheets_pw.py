"""A Parallel Worlds sheet and its wizard."""

from functools import cached_property

from sheets.models import Gear
from tests.routes import ANYBODY, GM, OWNER_AND_GM, action, form, page
from tests.routes.sheets import Characters


class Sheets(Characters):
    @cached_property
    def opponent(self):
        return self.add(visitor=self.table.other)

    @cached_property
    def dying(self):
        return self.add(kp={"lost": 10}, condition={"due": "death"})

    @cached_property
    def spared(self):
        return self.add(kp={"lost": 10}, condition={"fate": "spared"})

    @cached_property
    def changed(self):
        return self.add(own_changes=[{"attribute": "fysik", "was": 3, "now": 4}])

    @cached_property
    def seasoned(self):
        return self.add(et=7)

    @cached_property
    def learner(self):
        return self.add(et=7, skill_wish={"name": "Rida", "cost": 4})

    @cached_property
    def check(self):
        self.table.owner.tap("pw_check", self.character, "fysik", grade=11)
        return self.table.last_entry.number

    @cached_property
    def death_roll(self):
        self.table.owner.tap("pw_fate", self.dying, step="roll")
        return self.table.last_entry.number

    @cached_property
    def burning(self):
        return self.add(effects=[{"name": "Eld", "burns": 1}])

    @cached_property
    def thirsty(self):
        return self.add(equipment=[{"name": "Dryck", "elixir": {"heals": 2}}])

    @cached_property
    def driver(self):
        return self.add(equipment=[{"name": "Bil", "structure": {"max": 20}}])

    @cached_property
    def hazard(self):
        self.table.gm.tap("pw_hazard", self.campaign, victims=self.character, danger="fire")
        return self.table.last_entry.number

    @cached_property
    def listed(self):
        self.table.gm.tap("pw_add_listed", self.campaign, "weapons", **WEAPON)
        return Gear.objects.get(campaign=self.campaign).id


SCENE = Sheets
BOTH = OWNER_AND_GM
OPPONENT = {"opponent": "$opponent"}
OPPOSED = {"grade": "opposed"} | OPPONENT
LEVELS = {"fysik": 4, "intelligens": 4, "motorik": 4, "narvaro": 4, "kp_max": 10}
SKILL, WEAPON = {"name": "Rida", "cost": 4}, {"name": "Påk", "kind": "melee"}
VICTIM = {"victims": "$character"}
FALL = VICTIM | {"danger": "fall", "metres": 4}
ROUTES = {
    "pw_screen": page(ANYBODY),
    "pw_wizard": page(BOTH, "$draft", 5),
    "pw_save_step": action(BOTH, "$draft", 4, post={"skill_0": "Rida", "go": 5}),
    "pw_mark_thing": action(BOTH, "$driver", 0, post={"change": 1, "was": "Bil"}),
    "pw_preview": page(BOTH, "$draft"),
    "pw_idea": page(BOTH, "$draft", "quirk"),
    "pw_form": page(BOTH, "$draft"),
    "pw_save_form": action(BOTH, "$draft", post=LEVELS | {"kp_lost": 1, "et": 1, "name": "Ada"}),
    "pw_method": action(BOTH, "$draft", post={"method": "dice"}),
    "pw_level": action(BOTH, "$draft", post={"attribute": "fysik", "level": 2}),
    "pw_roll_attributes": action(BOTH, "$draft", post={"dice": "3 5 2 6", "confirmed": 1}),
    "pw_roll_kp": action(BOTH, "$draft", post={"face": 3}),
    "pw_mark_kp": action(BOTH, "$character", post={"change": 1}),
    "pw_fate": action(BOTH, "$dying", post={"step": "roll"}),
    "pw_injury": form(GM, "$spared", post={"injury": "Halt"}),
    "pw_check": form(BOTH, "$character", "fysik", post=OPPOSED, ids=OPPONENT),
    "pw_correct_check": form(GM, "$campaign", "$check", post=OPPOSED, ids=OPPONENT),
    "pw_correct_fate": form(GM, "$campaign", "$death_roll", post={"modifier": 2}),
    "pw_mark_et": action(BOTH, "$character", post={"change": 1}),
    "pw_spend": form(BOTH, "$seasoned", post={"name": "Simma"}),
    "pw_buy_level": action(BOTH, "$learner", post={"attribute": "fysik", "level": 5}),
    "pw_buy_skill": action(BOTH, "$learner", post=SKILL),
    "pw_allow_skill": form(GM, "$learner", post=SKILL),
    "pw_drop_wish": action(BOTH, "$learner"),
    "pw_accept_changes": action(GM, "$changed"),
    "pw_effect": action(BOTH, "$burning", post={"effect": "Eld"}),
    "pw_state": form(BOTH, "$character", post={"load": 1, "care": "simple"}),
    "pw_use_thing": action(BOTH, "$thirsty", "equipment", 0, post={"was": "Dryck"}),
    "pw_hazard": form(GM, "$campaign", post=FALL, ids=VICTIM),
    "pw_correct_hazard": form(GM, "$campaign", "$hazard", post=FALL, ids=VICTIM),
    "pw_time": form(GM, "$campaign", post={"days": 3}, given="character"),
    "pw_gear_list": page(GM, "$campaign"),
    "pw_offer_group": action(GM, "$campaign", post={"group": "Pistoler"}),
    "pw_add_listed": form(GM, "$campaign", "weapons", post=WEAPON),
    "pw_change_listed": form(GM, "$campaign", "$listed", post=WEAPON | {"attack": 2}),
    "pw_figures": form(BOTH, "$character", post=LEVELS),
    "pw_defence": form(BOTH, "$character", post={"identity": "directly"}),
    "pw_pick": form(BOTH, "$character", post={"q": "Svärd"}),
    "pw_add_thing": form(BOTH, "$character", "weapons", post=WEAPON),
    "pw_change_thing": form(BOTH, "$character", "weapons", 0, post=WEAPON | {"was": "Värja"}),
}
