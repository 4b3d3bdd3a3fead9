"""What every game's characters share."""

from functools import cached_property

from campaigns.seats.seating import found_campaign
from campaigns.writing import perform
from sheets.lifecycle import Create, SetDeleted, SetPortrait
from sheets.models import Picture, Status
from sheets.nights import StartNight
from tests.routes import ANYBODY, GM, OWNER, OWNER_AND_GM, TABLE, Scene, action, form, page
from tests.tables import EXAMPLES, example
from tests.uploads import held, photo


class Characters(Scene):
    sheet = example("pw-ingrid")

    def add(self, status=Status.APPROVED, visitor=None, **keys):
        return self.table.add_character(self.sheet | keys, visitor, status).id

    @cached_property
    def character(self):
        return self.add()

    @cached_property
    def draft(self):
        return self.add(Status.DRAFT)

    @cached_property
    def waiting(self):
        return self.add(Status.WAITING)

    @cached_property
    def deleted(self):
        return perform(self.table.gm.seat, SetDeleted(self.add(), deleted=True)).subject

    @cached_property
    def portrayed(self):
        return perform(self.table.gm.seat, SetPortrait(self.add(), Picture.keep(photo()))).subject

    @cached_property
    def alone(self):
        seat = found_campaign(self.table.owner.person, self.system, "", {})
        return perform(seat, Create()).subject

    @cached_property
    def seat(self):
        return self.table.other.seat.id

    @cached_property
    def night(self):
        return perform(self.table.gm.seat, StartNight(0)).night


SCENE = Characters
SEAT, PRESENT, ALONE = {"seat": "$seat"}, {"present": "$character"}, {"character": "$alone"}
FILE = {"held": held((EXAMPLES / "pw-guard.json").read_bytes())}
ROUTES = {
    "blank_pdf": page(ANYBODY, "$system"),
    "new_character": form(ANYBODY, post={"way": "random"}),
    "campaign": page(TABLE, "$campaign", given="character"),
    "party_pdf": page(GM, "$campaign", given="character"),
    "add_character": form(TABLE, "$campaign", post={"way": "form"}, ids=SEAT),
    "bring_character": action(OWNER, "$campaign", post=ALONE, ids=ALONE),
    "start_night": form(GM, "$campaign", post={"night": 0}, ids={"away": "$character"}),
    "end_night": form(GM, "$campaign", post={"night": "$night"} | PRESENT, ids=PRESENT),
    "character": page(OWNER_AND_GM, "$character"),
    "character_pdf": page(OWNER_AND_GM, "$character"),
    "edit_text": action(OWNER_AND_GM, "$character", post={"notes": "Hej"}),
    "edit_gm_notes": action(GM, "$character", post={"gm_notes": "Hej"}),
    "finish_character": action(OWNER_AND_GM, "$draft"),
    "approve_character": action(GM, "$waiting"),
    "send_back_character": form(GM, "$waiting", post={"comment": "Nej"}),
    "give_character": form(GM, "$character", post=SEAT, ids=SEAT),
    "delete_character": form(OWNER_AND_GM, "$character"),
    "restore_character": action(OWNER_AND_GM, "$deleted"),
    "take_out_character": form(OWNER, "$character"),
    "copy_character": form(OWNER_AND_GM, "$character", post={"name": "Kopia"}),
    "retire_character": action(OWNER_AND_GM, "$character"),
    "character_history": page(OWNER_AND_GM, "$character", query={"page": "0"}),
    "export_character": page(OWNER_AND_GM, "$character"),
    "import_character": form(ANYBODY, post=FILE),
    "import_character_to": form(TABLE, "$campaign", post=FILE),
    "portrait": page(TABLE, "$portrayed"),
    "pick_face": form(OWNER_AND_GM, "$character", post={"face": 7}),
    "introduction": page(OWNER_AND_GM, "$character"),
    "change_portrait": form(OWNER_AND_GM, "$character", post={"held": held(photo())}),
}
