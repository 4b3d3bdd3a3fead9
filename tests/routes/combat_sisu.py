"""The attacks and rows of a Sisu fight."""

from functools import cached_property

from tests.combat.sisu.fights import Brawl
from tests.routes import GM, OWNER_AND_GM, action, form
from tests.routes.sheets_sisu import STAKE, SisuCharacters

# With FV 20 every die succeeds, and with FV 0 none does.
SURE, HOPELESS = {"fv": 20}, {"fv": 0}
FOE_STAKE = STAKE | {"skill": "Hacka"}


class Fights(SisuCharacters):
    @cached_property
    def brawl(self):
        self.add()
        return Brawl(self.table).add("2 × Vakt")

    @cached_property
    def fight(self):
        return self.brawl.id

    @cached_property
    def hero(self):
        return self.brawl["Paliel"].id

    @cached_property
    def foe(self):
        return self.brawl["Vakt 1"].id

    @cached_property
    def declared(self):
        self.brawl.declare("Vakt 1", "Paliel")
        self.brawl.declare("Paliel", "Vakt 1")
        return 2

    @cached_property
    def asked(self):
        self.brawl.declare("Vakt 1", "Paliel", go=1)
        return 1

    @cached_property
    def hit(self):
        return self.brawl.strike("Paliel", "Vakt 1", **SURE).attack.number

    @cached_property
    def miss(self):
        return self.brawl.strike("Paliel", "Vakt 1", **HOPELESS).attack.number

    @cached_property
    def dodged(self):
        self.brawl.declare("Paliel", "Vakt 1", go=1, influence=-30)
        self.brawl.defend(1, manoeuvre="Undvika", influence=30)
        return 1

    @cached_property
    def hit_entry(self):
        return self.hit and self.table.last_entry.number

    @cached_property
    def stray_entry(self):
        self.table.gm.tap("sisu_stray", self.fight, self.miss)
        return self.table.last_entry.number

    @cached_property
    def foe_roll(self):
        self.table.gm.tap("sisu_row_roll", self.fight, self.foe, **FOE_STAKE)
        return self.table.last_entry.number


SCENE = Fights
TARGET = {"target": "$foe"}
ATTACK = STAKE | TARGET | {"aim": "huvud"}
DEFENCE = STAKE | {"manoeuvre": "Undvika"}
ROUTES = {
    "sisu_add_foes": form(GM, "$fight", post={"name": "2 × Råtta"}),
    "sisu_go": action(GM, "$fight", given="declared"),
    "sisu_time": action(GM, "$fight", post={"seen": 0}),
    "sisu_row": form(GM, "$fight", "$foe", post={"name": "Vakt", "tokens": 2}),
    "sisu_attack": form(OWNER_AND_GM, "$fight", "$hero", post=ATTACK, ids=TARGET),
    "sisu_row_roll": form(GM, "$fight", "$foe", post=FOE_STAKE),
    "sisu_row_mark": action(GM, "$fight", "$foe", post={"change": 1}),
    "sisu_row_remove": action(GM, "$fight", "$hero"),
    "sisu_row_up": action(GM, "$fight", "$foe"),
    "sisu_row_reveal": action(GM, "$fight", "$foe"),
    "sisu_withdraw": action(OWNER_AND_GM, "$fight", "$declared"),
    "sisu_earlier": action(GM, "$fight", "$declared"),
    "sisu_unaware": action(GM, "$fight", "$declared", post={"on": "true"}),
    "sisu_defend": form(OWNER_AND_GM, "$fight", "$asked", post=DEFENCE),
    "sisu_wound": form(GM, "$fight", "$hit", post={"text": "Aj", "limit": 1}),
    "sisu_momentum": action(GM, "$fight", "$dodged"),
    "sisu_stray": form(GM, "$fight", "$miss"),
    "sisu_correct_attack": form(GM, "$campaign", "$hit_entry", post=ATTACK, ids=TARGET),
    "sisu_correct_stray": form(GM, "$campaign", "$stray_entry"),
    "sisu_correct_roll_for": form(GM, "$campaign", "$foe_roll", post=FOE_STAKE),
}
