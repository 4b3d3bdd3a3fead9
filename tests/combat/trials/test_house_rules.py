"""Provspela follows a table's own rules."""

import re

import pytest

from campaigns.writing import perform
from combat.bestiary import AddBeasts, bestiary_of
from combat.models import running_fights
from rulebook.schema import dump
from tests.combat.trials.asking import played, words
from tests.sheets.house.tables import SHEETS, add_track, mark
from tests.tables import Table, example

FOES = ("Vakthund", "Guard dog", "Jätteråtta", "Giant rat")
pytestmark = pytest.mark.usefixtures("in_process")


@pytest.mark.parametrize("system", ["parallel-worlds", "d6"])
def test_a_crippling_state_loses_fights_that_were_won(db, system):
    table = Table.of(system)
    hero = table.add_character(example(SHEETS[system]))
    table.gm.tap("start_fight", table.id)
    fight = running_fights(table.id).get().id
    foe = next(e.beast for e in bestiary_of(table.campaign) if e.beast.name in FOES)
    perform(table.gm.seat, AddBeasts(fight, dump(foe), 1))

    def wins():
        return int(re.search(r"party wins (\d+)%", words(played(table.gm, fight)))[1])

    sane = wins()
    add_track(table, modifier_1=-10)
    mark(table.owner, hero, 10)
    assert wins() < sane - 20
