"""A player whose character came after the fight began."""

import pytest

from combat.models import running_fights
from tests.tables import Table, example

OUTSIDE = "You have no character in this fight."


@pytest.mark.parametrize(
    ("system", "sheet"),
    [("parallel-worlds", "pw-ingrid"), ("sisu", "sisu-onne"), ("d6", "d6-ragna")],
)
def test_is_told_so_until_the_gm_brings_them_in(db, system, sheet):
    table = Table.of(system)
    table.add_character(example(sheet))
    table.gm.tap("start_fight", table.id)
    table.add_character(example(sheet) | {"name": "Sen"}, table.other)
    assert OUTSIDE in table.other.open("fight", table.id)
    assert OUTSIDE not in table.owner.open("fight", table.id)
    table.gm.tap("add_party", running_fights(table.id).get().id)
    assert OUTSIDE not in table.other.open("fight", table.id)
