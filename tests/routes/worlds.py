"""A Parallel Worlds campaign's world."""

from functools import cached_property

from campaigns.writing import perform
from sheets.pw.worlds.actions import AddWorld
from tests.routes import GM, TABLE, Scene, action, form, page
from tests.tables import EXAMPLES
from tests.uploads import held


class WithAWorld(Scene):
    @cached_property
    def world(self):
        return perform(self.table.gm.seat, AddWorld({"name": "Birka"}, "sv")).subject

    @cached_property
    def key(self):
        return str(self.world)


SCENE = WithAWorld
FILE = held((EXAMPLES / "world.toml").read_bytes())
ROUTES = {
    "pw_world": page(TABLE, "$campaign"),
    "pw_worlds": page(GM, "$campaign", given="world"),
    "pw_one_world": page(GM, "$campaign", "$key"),
    "pw_play_world": form(GM, "$campaign", "$key", post={"year": "950"}),
    "pw_copy_world": action(GM, "$campaign", "$key"),
    "pw_export_world": page(GM, "$campaign", "$key"),
    "pw_import_world": form(GM, "$campaign", post={"held": FILE}),
    "pw_remove_world": action(GM, "$campaign", "$world"),
    "pw_world_rules": action(GM, "$campaign", "$world"),
    "pw_change_world": form(GM, "$campaign", "$world", "about", post={"name": "Hedeby"}),
}
