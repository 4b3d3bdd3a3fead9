"""T20 for the rolls that are made at one tap: flight, and a foe's shock."""

import pytest

from rulebook.pw.character import Fate


def correct(table, route, modifier):
    number = table.last_entry.number
    assert f"/journal/{number}/correct/" in table.gm.open("fight", table.id)
    table.gm.tap(route, table.id, number, modifier=modifier)


@pytest.fixture
def engaged(melee, rolls):
    """The first guard has missed Hero, whose turn it is again."""
    melee.wait()
    rolls(1, 2, 6, 6)
    melee.attack("Hero")
    melee.wait()
    return melee


def flee(table, melee, deed):
    table.owner.tap("pw_manoeuvre", melee.id, **melee.seen, deed=deed)


def test_a_tie_holds_somebody_who_backs_out_until_it_is_corrected(table, engaged, rolls):
    rolls(1, 4)  # PW-24: 1 + Fysik 4 + Svärd 2, against 4 + Fysik 3
    flee(table, engaged, "back_out")
    assert engaged["Vakt 1"].state.target == engaged["Hero"].id
    correct(table, "pw_correct_flight", 1)
    assert (engaged["Vakt 1"].state.target, engaged.turn) == (None, (2, "Vakt 1"))


def test_the_modifier_of_somebody_who_runs_goes_on_the_defence(table, engaged, rolls):
    rolls(5, 5, 2, 2, 3)  # PW-29: 10 + 2, against 4 + 8 less the shield's 1
    flee(table, engaged, "run")
    assert engaged["Hero"].sheet.kp.lost == 3
    correct(table, "pw_correct_flight", 1)
    assert engaged["Hero"].sheet.kp.lost == 0


@pytest.mark.parametrize(
    ("die", "modifier", "fate"), [(1, 1, Fate.AWAKE), (2, -1, Fate.SHOCKED), (2, -2, Fate.SHOCKED)]
)
def test_a_foes_shock_roll_is_corrected(table, melee, rolls, die, modifier, fate):
    melee.row("Vakt 1", "pw_row_kp", change=6)
    rolls(die)
    melee.row("Vakt 1", "pw_row_fate", step="roll")
    assert melee["Vakt 1"].sheet.condition.fate is not fate
    correct(table, "pw_correct_row_fate", modifier)
    assert melee["Vakt 1"].sheet.condition.fate is fate
