"""A table's own rules."""

from functools import cached_property

from campaigns.writing import perform
from sheets.house.actions import SaveTrack
from tests.routes import GM, OWNER_AND_GM, Route, action, form
from tests.routes.sheets import Characters


class WithTrack(Characters):
    @cached_property
    def track(self):
        perform(self.table.gm.seat, SaveTrack({"name": "Ära", "kind": "number"}))
        return 0


SCENE = WithTrack
TRACK, NAMED = {"name": "Förstånd", "kind": "boxes"}, {"track": "Ära"}
ROUTES = {
    "house_words": form(GM, "$campaign", post={"words": "Inga mobiler."}),
    "house_figures": form(GM, "$campaign", post={"kp": 12}),
    "add_track": form(GM, "$campaign", post=TRACK),
    "change_track": form(GM, "$campaign", "$track", post=TRACK),
    "remove_track": action(GM, "$campaign", "$track"),
    "mark_track": action(OWNER_AND_GM, "$character", post=NAMED | {"change": 1}, given="track"),
    "write_track": Route(
        OWNER_AND_GM, ("$character",), get=NAMED, post=NAMED | {"number": 3}, given="track"
    ),
}
