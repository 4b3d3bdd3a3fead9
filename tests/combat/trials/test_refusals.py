"""Fights that cannot be tried, because of what is on a sheet."""

import pytest

from tests.combat.d6.fights import Skirmish
from tests.combat.trials.asking import words
from tests.tables import Table, example

PLATE = {"name": "Drakplåt", "code": "30T", "covers": ["head"]}


@pytest.mark.parametrize("route", ["trial", "trial_how_many", "trial_sample"])
def test_two_armours_of_thirty_dice_get_a_message(db, route):
    table = Table.of("d6")
    table.add_character(example("d6-ragna") | {"armour": [PLATE, PLATE]})
    fight = Skirmish(table).add("Rövare")
    page = words(table.gm.open(route, fight.id))
    assert "Ragna Järnhand would roll more than 60 dice at once." in page
