"""Trial fights, which are the GM's, and the studies, which are anybody's."""

import re
from functools import cached_property

from combat.models import running_fights
from combat.trials.registry import studies
from tests.routes import ANYBODY, GM, Scene, action, page


class Trials(Scene):
    @cached_property
    def fight(self):
        self.table.add_character({"name": "Ingrid", "attributes": {"fysik": 4}})
        self.table.gm.tap("start_fight", self.campaign)
        fight = running_fights(self.campaign).get().id
        self.table.gm.tap("pw_add_foes", fight, name="Vakt")
        return fight

    @cached_property
    def held(self):
        html = self.table.gm.open("trial", self.fight, query="?fights=2")
        return dict(re.findall(r'name="(setup|run)" value="([^"]*)"', html))

    @property
    def setup(self):
        return self.held["setup"]

    @property
    def run(self):
        return self.held["run"]


SCENE = Trials
ASKED = {"party": "gang", "foes": "spread", "fights": 10, "seed": 3, "foe": "", "sample": 2}
ROUTES = {
    "trial": page(GM, "$fight", query=ASKED),
    "trial_how_many": page(GM, "$fight", query=ASKED),
    "trial_sample": page(GM, "$fight", query=ASKED),
    "trial_batch": action(
        GM, "$fight", post={"setup": "$setup", "run": "$run"}, ids={"setup": "$setup"}
    ),
    **{
        f"{key}_study": page(
            ANYBODY, query={name: f.initial or "" for name, f in study.form.base_fields.items()}
        )
        for key, study in studies().items()
    },
}
