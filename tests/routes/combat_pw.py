"""Fights, and the turns and rows of a Parallel Worlds fight."""

from dataclasses import replace
from functools import cached_property

from combat.models import Fight
from rulebook.pw import gear
from rulebook.pw.battle import Stray
from tests.combat.pw.fights import Melee
from tests.routes import GM, OWNER_AND_GM, TABLE, action, form, page
from tests.routes.sheets import Characters


class Fights(Characters):
    @cached_property
    def melee(self):
        """It is the owner's turn, and then two guards'."""
        self.add(name="Ingrid")
        melee = Melee(self.table)
        melee.add("2 × Vakt", kp=99)
        return melee.begin("Ingrid", "Vakt 1", "Vakt 2")

    @cached_property
    def fight(self):
        return self.melee.id

    @cached_property
    def hero(self):
        return self.melee["Ingrid"].id

    @cached_property
    def foe(self):
        return self.melee["Vakt 1"].id

    @cached_property
    def shocked(self):
        self.melee.row("Vakt 1", "pw_row_kp", change=60)
        return self.foe

    @cached_property
    def ended(self):
        self.table.gm.tap("end_fight", self.fight)
        return self.fight

    @cached_property
    def attack(self):
        self.melee.attack("Vakt 1")
        return self.table.last_entry.number

    @cached_property
    def group(self):
        self.melee.wait()
        self.melee.attack("Ingrid", group=1)
        return self.table.last_entry.number

    @cached_property
    def flight(self):
        self.table.gm.tap("pw_manoeuvre", self.fight, **self.melee.seen, deed="back_out")
        return self.table.last_entry.number

    @cached_property
    def shock_roll(self):
        self.table.gm.tap("pw_row_fate", self.fight, self.shocked, step="roll")
        return self.table.last_entry.number

    @cached_property
    def burning(self):
        self.table.gm.tap("pw_fight_hazard", self.fight, victims=self.foe, danger="fire")
        return self.foe

    @cached_property
    def hazard(self):
        assert self.burning
        return self.table.last_entry.number

    @cached_property
    def initiative(self):
        self.table.gm.tap("pw_initiative", self.fight, round=1)
        return self.table.last_entry.number

    @cached_property
    def blast(self):
        self.table.gm.tap("pw_stray", self.stray, waiting=1, inner=self.foe)
        return self.table.last_entry.number

    @cached_property
    def stray(self):
        fight = Fight.objects.get(id=self.fight)
        fight.write(replace(fight.value, strays=(Stray(self.hero, gear.weapon("Handgranat")),)))
        fight.save()
        return self.fight


SCENE = Fights
TURN, TARGET = {"round": 1, "acting": "$hero"}, {"target": "$foe"}
ACTING, ATTACKER = {"acting": "$hero"}, {"attacker": "$foe"}
VICTIM = {"victims": "$foe"}
FALL = VICTIM | {"danger": "fall", "metres": 4}
GANG = {"attackers": "$foe", "target": "$hero"}
ROUTES = {
    "fight": page(TABLE, "$campaign", given="melee"),
    "start_fight": action(GM, "$campaign"),
    "add_party": action(GM, "$fight"),
    "end_fight": form(GM, "$fight"),
    "resume_fight": action(GM, "$ended"),
    "pw_add_foes": form(GM, "$fight", post={"name": "2 × Varg"}),
    "pw_initiative": action(GM, "$fight", post={"round": 1}),
    "pw_cramped": action(GM, "$fight", post={"on": "true"}),
    "pw_attack": action(
        OWNER_AND_GM, "$fight", post=TURN | TARGET | {"weapon": 0}, ids=TARGET | ACTING
    ),
    "pw_attack_choices": page(OWNER_AND_GM, "$fight", query=TURN | TARGET | {"weapon": 0}),
    "pw_pass": action(OWNER_AND_GM, "$fight", post=TURN | {"note": "Flyr"}, ids=ACTING),
    "pw_manoeuvre": action(OWNER_AND_GM, "$fight", post=TURN | {"deed": "move"}, ids=ACTING),
    "pw_gang": form(GM, "$fight", post=GANG | {"round": 1}, ids=GANG),
    "pw_add_object": form(GM, "$fight", post={"name": "Dörr"}),
    "pw_sight": form(GM, "$fight", post={"darkness": 2}),
    "pw_stray": form(GM, "$stray", post={"waiting": 1, "inner": "$foe"}, ids={"inner": "$foe"}),
    "pw_fight_hazard": form(GM, "$fight", post=FALL, ids=VICTIM),
    "pw_correct_fight_hazard": form(GM, "$campaign", "$hazard", post=FALL, ids=VICTIM),
    "pw_row_effect": action(GM, "$fight", "$burning", post={"effect": "Burning"}),
    "pw_row_exposure": form(GM, "$fight", "$foe", post={"cover": 2}),
    "pw_row": form(GM, "$fight", "$foe", post={"kp": 5}, ids={"target": "$hero"}),
    "pw_row_remove": action(GM, "$fight", "$hero"),
    "pw_row_reorder": action(GM, "$fight", "$hero", post={"way": "down"}),
    "pw_row_reveal": action(GM, "$fight", "$foe"),
    "pw_row_mark": action(OWNER_AND_GM, "$fight", "$hero", post={"mark": "defence_et", "on": 1}),
    "pw_row_kp": action(GM, "$fight", "$foe", post={"change": 1}),
    "pw_row_fate": action(GM, "$fight", "$shocked", post={"step": "roll"}),
    "pw_correct_attack": form(GM, "$campaign", "$attack", post=TARGET, ids=TARGET),
    "pw_correct_flight": form(GM, "$campaign", "$flight", post={"modifier": 2}),
    "pw_correct_initiative": form(GM, "$campaign", "$initiative"),
    "pw_correct_stray": form(
        GM, "$campaign", "$blast", post={"inner": "$hero"}, ids={"inner": "$foe"}
    ),
    "pw_correct_row_fate": form(GM, "$campaign", "$shock_roll", post={"modifier": 2}),
    "pw_correct_group": form(
        GM, "$campaign", "$group", post=ATTACKER, ids=ATTACKER | {"target": "$hero"}
    ),
}
