"""Hidden and open foes of one kind never end up with the same name."""

import pytest

from campaigns.writing import perform
from combat.row_actions import EditRow
from tests.combat.d6.fights import Skirmish
from tests.combat.pw.fights import Melee
from tests.combat.sisu.fights import Brawl
from tests.tables import Table

GAMES = [("parallel-worlds", "pw", Melee), ("sisu", "sisu", Brawl), ("d6", "d6", Skirmish)]


def names(fight, *, hidden):
    foes = fight.battle.fighters.values()
    return sorted(foe.sheet.name for foe in foes if foe.state.hidden == hidden)


@pytest.mark.parametrize(("system", "prefix", "kind"), GAMES)
def test_two_hidden_and_three_open_guards(db, system, prefix, kind):
    fight = kind(Table.of(system))
    fight.add("2 × Vakt", hidden="on")
    fight.add("3 × Vakt")
    assert names(fight, hidden=False) == ["Vakt 1", "Vakt 2", "Vakt 3"]
    assert "Vakt 4" not in fight.table.owner.open("fight", fight.table.id)
    for name in names(fight, hidden=True):
        fight.gm.tap(f"{prefix}_row_reveal", fight.id, fight[name].id)
    assert names(fight, hidden=False) == [f"Vakt {number}" for number in range(1, 6)]


def test_a_hidden_foe_who_already_has_a_taken_name_gets_the_next_when_revealed(table):
    fight = Melee(table)
    fight.add("2 × Vakt")
    fight.add("Skuggan", hidden="on")
    lurker = fight["Skuggan"].id
    perform(fight.gm.seat, EditRow(fight.id, lurker, {}, {"name": "Vakt 1"}))
    fight.gm.tap("pw_row_reveal", fight.id, lurker)
    assert fight.battle.fighters[lurker].sheet.name == "Vakt 3"
