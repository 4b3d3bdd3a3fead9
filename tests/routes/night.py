"""A game night: attendance, recaps, counters, things that change hands and the stash."""

from functools import cached_property

from campaigns.writing import perform
from rulebook.nights import Thing
from sheets.belongings.actions import AddToStash
from sheets.models import Stashed
from sheets.night.counters import SaveCounter
from sheets.nights import EndNight, StartNight
from tests.routes import GM, OWNER_AND_GM, TABLE, Scene, action, form, page
from tests.tables import example


class Nights(Scene):
    @cached_property
    def character(self):
        return self.table.add_character(example("pw-ingrid") | {"money": "20 kr"}).id

    @cached_property
    def friend(self):
        return self.table.add_character({"name": "Björn"}, self.table.other).id

    @cached_property
    def night(self):
        return perform(self.table.gm.seat, StartNight(0)).night

    @cached_property
    def ended(self):
        return perform(self.table.gm.seat, EndNight(self.night, (), title="Bron")).night

    @cached_property
    def counter(self):
        return perform(self.table.gm.seat, SaveCounter("Ritualen", 6, hidden=False)).subject

    @cached_property
    def stashed(self):
        perform(self.table.gm.seat, AddToStash(Thing("equipment", {"name": "Rep"})))
        return Stashed.objects.get(campaign=self.campaign).id


SCENE = Nights
AWAY, TO = {"away": "$character"}, {"to": "$friend"}
COUNTER = {"name": "Jakten", "steps": 4, "seen_by": "hidden"}
ROUTES = {
    "mark_away": form(GM, "$campaign", post={"night": "$night"} | AWAY, ids=AWAY),
    "close_night_notice": action(TABLE, "$campaign", given="night"),
    "nights": page(TABLE, "$campaign", given="ended"),
    "edit_recap": form(GM, "$campaign", "$ended", post={"title": "Bron", "recap": "Den föll."}),
    "add_counter": form(GM, "$campaign", post=COUNTER),
    "change_counter": form(GM, "$campaign", "$counter", post=COUNTER),
    "step_counter": action(GM, "$campaign", "$counter", post={"change": 1}),
    "stash": page(TABLE, "$campaign", given="stashed"),
    "add_to_stash": form(TABLE, "$campaign", post={"name": "Lykta"}),
    "take_from_stash": form(
        TABLE, "$campaign", "$stashed", post={"removing": 1}, ids={"character": "$character"}
    ),
    "pocket_pdf": page(OWNER_AND_GM, "$character"),
    "give_thing": form(OWNER_AND_GM, "$character", post={"thing": "weapons:0:Värja"} | TO, ids=TO),
    "money": form(OWNER_AND_GM, "$character", post={"amount": "5"} | TO, ids=TO),
}
