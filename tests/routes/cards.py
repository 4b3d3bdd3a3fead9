"""Cards and the search."""

from functools import cached_property

from campaigns.writing import perform
from cards import pictures
from cards.actions import MakeCard, SetPicture
from cards.models import Audience, Kind
from cards.people import SetFigures
from cards.showing import Show
from combat.models import Screen
from combat.preparing import PrepareFight
from combat.screen import SetScreen
from tests.routes import ANYBODY, GM, OWNER, OWNER_AND_GM, TABLE, Scene, action, form, page
from tests.tables import example
from tests.uploads import held, photo


class Cards(Scene):
    def _made(self, visitor, **more):
        card = perform(visitor.seat, MakeCard("Enok", Kind.PERSON, "Mager", **more)).subject
        kept = pictures.keep(self.table.campaign, *pictures.converted(photo()))
        perform(visitor.seat, SetPicture(card, *kept))
        return card

    @cached_property
    def shown(self):
        """The GM's, which only the owner has been shown."""
        card = self._made(self.table.gm, secret_part="Ljuger")
        perform(self.table.gm.seat, SetFigures(card, {"kp": {"max": 6}}))
        perform(self.table.gm.seat, Show(card, (self.table.owner.seat.id,), on_screen=True))
        return card

    @cached_property
    def own(self):
        return self._made(self.table.owner)

    @cached_property
    def partys(self):
        return self._made(self.table.owner, audience=Audience.ALL)

    @cached_property
    def reader(self):
        return self.table.owner.seat.id

    @cached_property
    def fight(self):
        return perform(self.table.gm.seat, PrepareFight("Bakhåll")).subject

    @cached_property
    def character(self):
        return self.table.add_character(example("pw-ingrid") | {"contact": "Mor Tilda"}).id

    @cached_property
    def token(self):
        perform(self.table.gm.seat, SetScreen(False, False))
        return Screen.objects.get(campaign=self.campaign).token


_WRITTEN = {"title": "Enok", "kind": "person", "text": "Se [[Enok]]"}
_FIGURES = {"fysik": 3, "intelligens": 3, "motorik": 3, "narvaro": 3, "kp": 8}

SCENE = Cards
ROUTES = {
    "cards": page(TABLE, "$campaign", query={"kind": "person", "page": "1"}, given="shown"),
    "search": page(
        TABLE, "$campaign", query={"q": "enok", "page": "1", "before": "99"}, given="shown"
    ),
    "new_card": form(TABLE, "$campaign", post=_WRITTEN),
    "invent_person": action(GM, "$campaign"),
    "contact_card": action(OWNER_AND_GM, "$character"),
    "card": page(OWNER_AND_GM, "$shown"),
    "open_card": page(OWNER, "$own"),
    "print_card": page(OWNER_AND_GM, "$shown"),
    "card_picture": page(OWNER_AND_GM, "$shown"),
    "card_portrait": page(OWNER_AND_GM, "$shown"),
    "screen_picture": page(ANYBODY, "$token", given="shown"),
    "edit_card": form(TABLE, "$partys", post=_WRITTEN),
    "delete_card": form(OWNER_AND_GM, "$partys"),
    "change_card_picture": form(GM, "$shown", post={"held": held(photo(colour="red"))}),
    "show_card": form(GM, "$shown", post={"seats": "$reader"}, ids={"seats": "$reader"}),
    "hide_card": action(GM, "$shown", post={"seat": "$reader"}, ids={"seat": "$reader"}),
    "take_off_screen": action(GM, "$shown"),
    "pin_card": form(
        GM, "$shown", post={"pinned": "true", "fight": "$fight"}, ids={"fight": "$fight"}
    ),
    "pick_person": page(GM, "$fight", given="shown"),
    "pick_card": form(GM, "$fight", post={"card": "$shown"}, ids={"card": "$shown"}),
    "edit_card_figures": form(GM, "$shown", post=_FIGURES),
    "pick_card_figures": form(GM, "$shown", post={"beast": "0"}),
    "remove_card_figures": action(GM, "$shown"),
    "heal_person": action(GM, "$shown"),
    "join_fight": form(
        GM,
        "$shown",
        post={"fight": "$fight", "side": "ally", "name": "Främlingen"},
        ids={"fight": "$fight"},
    ),
}
