import pytest

from tests.combat.pw.fights import Melee


@pytest.fixture
def hero(table):
    """The attacker of worked case 6, with one ET: attack +4, defence +8."""
    keys = {"name": "Hero", "identity": "Knekt", "attributes": {"fysik": 4}, "et": 1}
    return table.add_character(keys | {"weapons": ["Svärd"], "armour": ["Ringbrynja", "Sköld"]})


@pytest.fixture
def melee(table, hero):
    """Hero, then two unarmed guards with Fysik 3 in Hårt läder: attack +2, defence +5."""
    melee = Melee(table)
    melee.add("2 × Vakt", armour="Hårt läder")
    return melee.begin("Hero", "Vakt 1", "Vakt 2")
