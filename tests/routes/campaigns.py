"""The front page, accounts, invitations, seats and the journal."""

from functools import cached_property

from campaigns.access import new_person
from campaigns.accounts.links import sign_in_path
from campaigns.seats.seating import claim_seat
from tests.routes import ANYBODY, GM, OWNER_AND_GM, SIGNED_IN, TABLE, Scene, action, form, page


class Seats(Scene):
    @cached_property
    def seat(self):
        return self.table.owner.seat.id

    @cached_property
    def invitation(self):
        return self.table.campaign.invitation

    @cached_property
    def link(self):
        return sign_in_path(new_person("Lisa")).split("/")[-2]

    @cached_property
    def claim(self):
        return claim_seat(new_person(), self.table.other.seat).id

    @cached_property
    def username(self):
        person = new_person("Lisa")
        person.username = "lisa"
        person.set_password("tre gröna tärningar")
        person.save()
        return person.username

    @cached_property
    def roll(self):
        self.table.owner.tap("free_roll", self.campaign, code="2T")
        return self.table.last_entry.number

    @cached_property
    def secret_undo(self):
        self.table.gm.tap("undo", self.campaign, entry=self.secret_roll)
        return self.table.last_entry.number

    @cached_property
    def secret_roll(self):
        self.table.gm.tap("free_roll", self.campaign, code="2T", secret="on")
        return self.table.last_entry.number


SCENE = Seats
PASSWORD = {"password": "tre gröna tärningar"}
ROUTES = {
    "front": page(ANYBODY),
    "try_it": form(ANYBODY),
    "health": page(ANYBODY),
    "glossary": page(ANYBODY),
    "set_lessons": action(ANYBODY, post={"lessons": "off"}),
    "set_theme": action(ANYBODY, post={"theme": "dark"}),
    "set_language": form(ANYBODY, post={"language": "sv"}),
    "account": form(ANYBODY, post={"name": "Lisa", "username": "lisa"} | PASSWORD),
    "second_device": action(SIGNED_IN),
    "sign_in": form(ANYBODY, post={"username": "$username"} | PASSWORD),
    "sign_in_link": form(ANYBODY, "$link"),
    "sign_out": action(ANYBODY),
    "join": form(ANYBODY, "$invitation", post={"name": "Nina"}),
    "claim": action(ANYBODY, "$invitation", post={"seat": "$seat"}, ids={"seat": "$seat"}),
    "claim_status": page(ANYBODY, "$invitation"),
    "new_campaign": form(ANYBODY, post={"name": "Ny", "gm_name": "Nina"}),
    "stream": page(TABLE, "$campaign"),
    "settings": page(TABLE, "$campaign"),
    "save_settings": action(GM, "$campaign", post={"name": "Ny", "rolled_kp": "True"}),
    "invite": page(GM, "$campaign"),
    "replace_invitation": action(GM, "$campaign"),
    "add_seat": form(GM, "$campaign", post={"name": "Nina"}),
    "change_seat": form(OWNER_AND_GM, "$campaign", "$seat", post={"name": "O", "role": "player"}),
    "remove_seat": form(OWNER_AND_GM, "$campaign", "$seat"),
    "answer_claim": action(GM, "$campaign", "$claim", post={"grant": "1"}),
    "journal": page(TABLE, "$campaign", query={"before": "3", "edits": ""}),
    "redo": action(GM, "$campaign", post={"entry": "$secret_undo"}),
    "undo": action(GM, "$campaign", post={"entry": "$secret_roll"}),
    "free_roll": form(TABLE, "$campaign", post={"code": "2T+3"}),
    "correct": page(GM, "$campaign", "$roll"),
    "correct_free_roll": form(GM, "$campaign", "$roll", post={"code": "2T+1"}),
}
