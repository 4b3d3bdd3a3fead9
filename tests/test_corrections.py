"""Correcting nothing changes nothing, for every kind of action that can be corrected.

Each kind starts from the entry that tests/routes/ lists for its form. Its choices are varied both
through that form and behind the form's back, and each time the form is then sent untouched.
"""

import pkgutil
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from importlib import import_module
from random import Random

import pytest
from django.http import Http404
from django.urls import get_resolver, reverse

from campaigns.actions import Action, Unconfirmed, stored_action
from campaigns.journal.undo import correct
from rulebook.dice import RandomDice, ScriptedDice
from rulebook.events import Refusal
from rulebook.schema import Malformed, dump, load
from tests import routes
from tests.filling import Fields
from tests.storage.playing import documents

AREAS = [import_module(f"tests.routes.{m.name}") for m in pkgutil.iter_modules(routes.__path__)]
VARIATIONS = 6
# Not every value of these can be chosen, or they follow from other choices.
FIXED = {
    *("Answer.declined", "Distance.short", "Flee.deed"),
    *("Hazard.effect", "Land.radius", "PassTime.minutes"),
}


def correctable(kind=Action):
    get_resolver().url_patterns  # noqa: B018  Importing the views defines every action.
    found = {subclass for child in kind.__subclasses__() for subclass in correctable(child)}
    return found | ({kind} if kind.corrected_at and "key" in vars(kind) else set())


def pw_gunfire(scene):
    guns = [{"name": "Uzi, 9 mm", "quantity": 90}, {"name": "Handgranat", "quantity": 1}, "Kniv"]
    scene.sheet = scene.sheet | {"weapons": guns}
    also = scene.melee["Vakt 2"].id
    scene.melee.attack("Vakt 1", weapon=0, fire="spread", also=also, range="metres", metres=30)


def pw_archers(scene):
    scene.melee.wait()
    scene.melee.attack("Ingrid", group=1, subduing="on", modifier=2)


def pw_gang(scene):
    guards = [scene.melee[name].id for name in ("Vakt 1", "Vakt 2")]
    scene.table.gm.tap("pw_gang", scene.fight, round=1, attackers=guards, target=scene.hero)


def sisu_ambush(scene):
    scene.brawl.declare("Paliel", "Vakt 1", go=1, unaware="on", distance=2, aim="huvud")


def sisu_defence(scene):
    assert scene.asked
    scene.brawl.defend(2, fv=7)


# Further ways to make an entry in the scene of the action's route.
MORE = {
    "pw.attack": [pw_gunfire],
    "pw.group": [pw_archers],
    "pw.gang": [pw_gang],
    "sisu.go": [sisu_ambush],
    "sisu.defend": [sisu_defence],
}
# These share a route with another action, whose entry the route's own scene makes.
ONLY_MORE = {"pw.gang", "sisu.go"}
CASES = [
    pytest.param(kind, make, id=f"{kind.key}-{make.__name__ if make else 'listed'}")
    for kind in sorted(correctable(), key=lambda kind: kind.key)
    for make in [None] * (kind.key not in ONLY_MORE) + MORE.get(kind.key, [])
]


def varied(value, random):
    """With some of its ticks, figures and fixed choices changed, however deep they lie."""
    if is_dataclass(value):
        owner = type(value).__name__
        names = [field.name for field in fields(value) if f"{owner}.{field.name}" not in FIXED]
        return replace(value, **{name: varied(getattr(value, name), random) for name in names})
    if isinstance(value, dict):
        return {key: varied(inner, random) for key, inner in value.items()}
    if random.random() > 0.15:
        return value
    if isinstance(value, Enum):
        return random.choice(list(type(value)))
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int) else value


class Corrector:
    def __init__(self, table):
        self.table = table

    def form(self):
        entry = self.table.last_entry
        url = reverse("correct", args=[self.table.id, entry.number])
        page = self.table.gm.get(url, follow=True)
        assert "Correct, with the same dice" in page.text
        return page.request["PATH_INFO"], Fields(page.text)

    def send(self, url, sent):
        return self.table.gm.post(url, sent | {"confirmed": 1}).status_code

    def outcome(self):
        rows = [(row.id, row.deleted, row.value) for row in documents(self.table.id)]
        return self.table.last_entry.events, rows

    def vary_in_the_form(self, random):
        url, shown = self.form()
        self.send(url, shown.at_random(random))

    def vary_as_stored(self, random):
        entry = self.table.last_entry
        with suppress(Refusal, Unconfirmed, Malformed, Http404):
            action = varied(stored_action(entry), random)
            correct(self.table.gm.seat, entry, load(type(action), dump(action)), confirmed=True)


@pytest.mark.parametrize(("kind", "make"), CASES)
def test_correcting_nothing_changes_nothing(db, monkeypatch, kind, make):
    def use(dice):
        monkeypatch.setattr("campaigns.writing.fresh_dice", lambda: dice)

    random = Random(kind.key)
    use(RandomDice(random))
    area = next(area for area in AREAS if kind.corrected_at in area.ROUTES)
    scene = area.SCENE()
    make(scene) if make else scene.fill(area.ROUTES[kind.corrected_at].args[-1])
    assert scene.table.last_entry.action == kind.key, "add an entry of this kind to MORE"
    gm, tried = Corrector(scene.table), set()
    for vary in [gm.vary_in_the_form, gm.vary_as_stored] * (VARIATIONS // 2) + [None]:
        entry, before = scene.table.last_entry, gm.outcome()
        tried.add(str(entry.arguments))
        use(ScriptedDice(()))  # Any new die fails the test.
        url, shown = gm.form()
        assert gm.send(url, shown.untouched()) < 400, entry.arguments
        assert scene.table.last_entry.number == entry.number + 2, "an undo and a replay"
        assert gm.outcome() == before, entry.arguments
        use(RandomDice(random))
        # A variation that is refused changes nothing, so another is tried.
        arguments = scene.table.last_entry.arguments
        for _ in range(8 if vary else 0):
            vary(random)
            if scene.table.last_entry.arguments != arguments:
                break
    assert len(tried) > 1, "no variation went through"
