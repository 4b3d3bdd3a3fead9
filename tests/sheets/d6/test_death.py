"""A death that the GM has confirmed is the GM's to take back."""

import pytest

from rulebook.d6.body import Level
from tests.tables import now


@pytest.mark.parametrize("part", ["body", "head"])
def test_a_player_cannot_take_a_confirmed_death_off_the_ladder(table, ragna, part):
    table.owner.tap("d6_part", ragna.id, part, change=5)
    doomed = table.last_entry
    table.gm.tap("d6_part", ragna.id, "body", word="confirm")
    refused = table.owner.tap("d6_part", ragna.id, part, change=-1)
    assert (refused.status_code, "Only the GM" in refused.text) == (409, True)
    assert [table.undo(table.owner, entry).status_code for entry in (None, doomed)] == [409, 409]
    assert now(ragna).level() is Level.DEAD
    table.gm.tap("d6_part", ragna.id, part, change=-3)
    assert now(ragna).level() is not Level.DEAD
