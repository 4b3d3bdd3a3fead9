"""Real dice, the rules reference, the bestiary and prepared fights."""

from functools import cached_property

from campaigns.models import Waiting
from campaigns.writing import perform
from combat.bestiary import SaveBeast
from combat.models import Beast, Screen, running_fights
from combat.preparing import PrepareFight
from sheets.models import Character, Picture
from tests.routes import ANYBODY, GM, OWNER_AND_GM, TABLE, Scene, action, form, page


class Shared(Scene):
    @cached_property
    def waiting(self):
        self.table.owner.tap("choose_dice", self.campaign, own="true")
        self.table.owner.tap("free_roll", self.campaign, code="2T")
        return Waiting.objects.get(seat=self.table.owner.seat).id

    @cached_property
    def beast(self):
        perform(self.table.gm.seat, SaveBeast({"name": "Vakt"}))
        return Beast.objects.get(campaign=self.campaign).id

    @cached_property
    def prepared(self):
        return perform(self.table.gm.seat, PrepareFight("Bakhållet")).subject

    @cached_property
    def fight(self):
        self.table.gm.tap("start_fight", self.campaign)
        return running_fights(self.campaign).get().id

    @cached_property
    def screen(self):
        self.table.gm.tap("set_screen", self.campaign)
        return Screen.objects.get(campaign=self.campaign).token

    @cached_property
    def character(self):
        return self.table.add_character({"name": "Ingrid"}).id

    @cached_property
    def pictured(self):
        character = Character.objects.filter(id=self.character)
        character.update(portrait=Picture.keep(b"a picture"))
        return self.character


SCENE = Shared
NAME, BEAST = {"name": "Bron"}, {"beast": "$beast"}
ASKED = {"characters": "$character"}
ROUTES = {
    "rules": page(ANYBODY, "parallel-worlds"),
    "campaign_rules": page(TABLE, "$campaign"),
    "rule": page(ANYBODY, "parallel-worlds", "PW-5"),
    "choose_dice": action(TABLE, "$campaign", post={"own": "true"}),
    "answer_dice": action(
        OWNER_AND_GM, "$campaign", "$waiting", post={"step": 1, "faces": "3 4", "total": ""}
    ),
    "write_note": form(GM, "$campaign", post={"text": "Bron föll."}),
    "ask_for_check": form(GM, "$campaign", post=ASKED | {"check": "fysik"}, ids=ASKED),
    "close_question": action(GM, "$campaign"),
    "set_screen": action(GM, "$campaign", post={"invitation": "true"}),
    "screen": page(ANYBODY, "$screen"),
    "screen_stream": page(ANYBODY, "$screen"),
    "screen_portrait": page(ANYBODY, "$screen", "$pictured"),
    "fights": page(GM, "$campaign", given="prepared"),
    "prepare_fight": form(GM, "$campaign", post=NAME),
    "prepared_fight": page(GM, "$prepared"),
    "begin_fight": action(GM, "$prepared"),
    "copy_fight": form(GM, "$fight", post=NAME),
    "rename_fight": form(GM, "$prepared", post=NAME),
    "delete_fight": action(GM, "$prepared"),
    "bestiary": page(GM, "$campaign", given="beast"),
    "write_beast": form(GM, "$campaign", post=NAME),
    "remove_beast": action(GM, "$campaign", "$beast"),
    "pick_beast": form(GM, "$fight", post=BEAST | {"count": 2}, ids=BEAST),
}
