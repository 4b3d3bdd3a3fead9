"""Campaign and gear files, the bin and deleting an account."""

from functools import cached_property

from campaigns.writing import perform
from combat.preparing import DeleteFight, PrepareFight
from pwsite.bin.contents import BinCampaign, bin_of
from pwsite.campaign_files.exporting import export_campaign
from tests.routes import ANYBODY, GM, SIGNED_IN, TABLE, Scene, action, form, page
from tests.tables import EXAMPLES
from tests.uploads import held


class Kept(Scene):
    @cached_property
    def file(self):
        return held(export_campaign(self.table.gm.seat))

    @cached_property
    def binned(self):
        return perform(self.table.gm.seat, BinCampaign(deleted=True)).campaign_id

    @cached_property
    def fight(self):
        fight = perform(self.table.gm.seat, PrepareFight("Bakhåll")).subject
        perform(self.table.gm.seat, DeleteFight(fight))
        return fight

    @cached_property
    def seen(self):
        assert self.fight
        return bin_of(self.table.gm.person, [self.table.gm.seat]).fingerprint


SCENE = Kept
ROUTES = {
    "bin": page(ANYBODY, given="fight"),
    "delete_account": form(ANYBODY, post={"sure": "on"}),
    "import_campaign": form(ANYBODY, post={"held": "$file"}),
    "export_campaign": page(TABLE, "$campaign"),
    "delete_campaign": form(GM, "$campaign"),
    "restore_campaign": action(GM, "$binned"),
    "import_gear": form(GM, "$campaign", post={"held": held((EXAMPLES / "gear.csv").read_bytes())}),
    "export_gear": page(GM, "$campaign"),
    "restore_from_bin": action(GM, "$fight"),
    "empty_bin": form(SIGNED_IN, post={"seen": "$seen"}),
    "restore_fight": action(GM, "$fight"),
}
