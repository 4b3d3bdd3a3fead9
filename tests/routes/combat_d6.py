"""The turns and rows of a D6 fight."""

from functools import cached_property

from tests.combat.d6.fights import ROBBER, Skirmish
from tests.routes import GM, OWNER_AND_GM, action, form, page
from tests.routes.sheets_d6 import D6Characters


class D6Fights(D6Characters):
    @cached_property
    def skirmish(self):
        """It is the owner's turn, and then two robbers'. The owner's character is bleeding."""
        self.add(name="Ragna", wounds={"left_arm": "dead"}, condition={"bleeding": {"left_arm": 0}})
        skirmish = Skirmish(self.table).add("2 × Rövare", toughness="30T+30", damage="+0T")
        return skirmish.begin("Ragna", "Rövare 1", "Rövare 2")

    @cached_property
    def fight(self):
        return self.skirmish.id

    @cached_property
    def hero(self):
        return self.skirmish["Ragna"].id

    @cached_property
    def foe(self):
        return self.skirmish["Rövare 1"].id

    @cached_property
    def seen(self):
        return self.skirmish.seen

    @cached_property
    def aid(self):
        return f"{self.hero} staunch left_arm"

    @cached_property
    def round_over(self):
        return [self.skirmish.skip() for _ in range(3)]

    @cached_property
    def countdown(self):
        assert self.round_over
        self.skirmish.row("Ragna", "d6_row_countdown", round=1, part="left_arm")
        return self.table.last_entry.number

    @cached_property
    def new_round(self):
        assert self.round_over
        self.table.gm.tap("d6_next_round", self.fight, round=1)
        return self.table.last_entry.number

    @cached_property
    def attack(self):
        self.skirmish.attack("Rövare 1")
        return self.table.last_entry.number

    @cached_property
    def missed(self):
        """The total of the owner's attack, which the GM has made too hard."""
        self.skirmish.attack("Rövare 1", modifier=50)
        return self.skirmish["Ragna"].state.failed.roll.total

    @cached_property
    def aided(self):
        self.table.gm.tap("d6_first_aid", self.fight, seen=self.seen, aid=self.aid)
        return self.table.last_entry.number

    @cached_property
    def harm(self):
        self.skirmish.row("Rövare 1", "d6_row_part", "body", damage="1T")
        return self.table.last_entry.number

    @cached_property
    def group(self):
        self.skirmish.skip()
        self.skirmish.attack("Ragna", group=1)
        return self.table.last_entry.number


SCENE = D6Fights
_BLOW = {"target": "$foe", "weapon": 0}
_TURN = {"seen": "$seen"}
_FOE = ROBBER | {"name": "Varg"}
ROUTES = {
    "d6_next_round": action(GM, "$fight", post={"round": 1}),
    "d6_add_foes": form(GM, "$fight", post=_FOE),
    "d6_attack": action(OWNER_AND_GM, "$fight", post=_TURN | _BLOW, ids={"target": "$foe"}),
    "d6_attack_choices": page(OWNER_AND_GM, "$fight", query=_TURN | _BLOW),
    "d6_first_aid": action(
        OWNER_AND_GM, "$fight", post=_TURN | {"aid": "$aid"}, ids={"aid": "$aid"}
    ),
    "d6_pass": action(OWNER_AND_GM, "$fight", post=_TURN | {"note": "Springer"}, ids=_TURN),
    "d6_row": form(GM, "$fight", "$foe", post=_FOE),
    "d6_row_remove": action(GM, "$fight", "$foe"),
    "d6_row_reveal": action(GM, "$fight", "$foe"),
    "d6_row_stance": action(OWNER_AND_GM, "$fight", "$hero", post={"defence": "rolled"}),
    "d6_row_points": form(OWNER_AND_GM, "$fight", "$hero", post={"toughness_points": 1}),
    "d6_row_add_point": action(
        OWNER_AND_GM, "$fight", "$hero", post={"own": "action", "seen": "$missed"}
    ),
    "d6_row_leave": action(GM, "$fight", "$foe", post={"how": "fled"}),
    "d6_row_countdown": action(
        OWNER_AND_GM, "$fight", "$hero", post={"round": 1, "part": "left_arm"}, given="round_over"
    ),
    "d6_row_part": form(OWNER_AND_GM, "$fight", "$hero", "head", post={"margin": 3}),
    "d6_correct_attack": form(GM, "$campaign", "$attack", post=_BLOW, ids={"target": "$foe"}),
    "d6_correct_countdown": form(GM, "$campaign", "$countdown", post={"modifier": 2}),
    "d6_correct_next_round": form(GM, "$campaign", "$new_round"),
    "d6_correct_group": form(GM, "$campaign", "$group", post={"modifier": 5}),
    "d6_correct_first_aid": form(GM, "$campaign", "$aided", post={"extra_dice": 1}),
    "d6_correct_row": form(GM, "$campaign", "$harm", post={"margin": 2, "part": "head"}),
}
