"""Correcting with the same dice: flight, shock, groups, grenades and initiative."""

import pytest

from rulebook.pw.character import Fate
from tests.combat.pw.fights import Melee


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


def again(table, route, **fields):
    assert table.gm.tap(route, table.id, table.last_entry.number, **fields).status_code == 200


@pytest.fixture
def archers(table, hero):
    melee = Melee(table)
    melee.add("3 × Vakt", weapon="Långbåge")
    return melee.begin("Vakt 1", "Vakt 2", "Vakt 3", "Hero")


def test_correcting_one_guard_keeps_subdue_and_the_range(table, archers, rolls):
    rolls(*(1, 2, 6, 6), *(6, 6, 1, 1, 2), *(1, 2, 6, 6))
    archers.attack("Hero", group=1, weapon=0, range="normal", subduing="on")
    before, events = archers["Hero"].sheet.kp, table.last_entry.events
    assert before.lost == before.subdued > 0
    again(table, "pw_correct_group", attacker=archers["Vakt 2"].id, modifier=1)
    assert archers["Hero"].sheet.kp == before
    ours, theirs = zip(events[1]["rolls"], table.last_entry.events[1]["rolls"], strict=True)
    assert (ours[1]["total"] - ours[0]["total"], theirs[1]) == (1, theirs[0])


def test_a_second_correction_of_a_guard_starts_from_the_first(table, archers, rolls):
    rolls(*(1, 2, 6, 6) * 3)
    archers.attack("Hero", group=1, weapon=0)
    guard = archers["Vakt 2"].id
    again(table, "pw_correct_group", attacker=guard, modifier=-8)
    number = table.last_entry.number
    form = table.gm.open("pw_correct_group", table.id, number, query=f"?attacker={guard}")
    assert 'value="-8"' in form
    again(table, "pw_correct_group", attacker=guard, defence_modifier=1)
    assert table.last_entry.events[1]["rolls"][0]["terms"][-1]["value"] == -8


@pytest.fixture
def thrower(table):
    table.add_character({"name": "Hero", "weapons": [{"name": "Handgranat", "quantity": 1}]})
    melee = Melee(table)
    melee.add("3 × Vakt", kp=30)
    return melee.begin("Hero", "Vakt 1", "Vakt 2", "Vakt 3")


def losses(melee):
    """PW-34: a Handgranat does 1T+4."""
    return [melee[f"Vakt {number}"].sheet.kp.lost for number in (1, 2, 3)]


def test_a_forgotten_victim_of_a_grenade_gets_a_new_die(table, thrower, rolls):
    first, second, third = (thrower[f"Vakt {number}"].id for number in (1, 2, 3))
    rolls(6, 6, 1, 2, 1, 6)
    thrower.attack("Vakt 2", weapon=0, inner=third)
    assert losses(thrower) == [0, 5, 10]
    rolls(3)
    again(table, "pw_correct_attack", target=second, weapon=0, inner=[first, third])
    assert losses(thrower) == [7, 5, 10]


def test_a_forgotten_victim_of_a_grenade_that_missed_gets_a_new_die(table, thrower, rolls):
    first, second = thrower["Vakt 1"].id, thrower["Vakt 2"].id
    rolls(1, 2, 6, 6, 6, 3)
    thrower.attack("Vakt 2", weapon=0)
    table.gm.tap("pw_stray", thrower.id, waiting=1, inner=second)
    again(table, "pw_correct_stray", inner=[first, second])
    assert losses(thrower) == [7, 10, 0]


def test_initiative_is_corrected_with_the_same_dice(table, hero, rolls):
    melee = Melee(table)
    melee.add("Vakt")
    rolls(1, 5)  # PW-24: 1 + Fysik 4 + Svärd 2, against 5 + Fysik 3
    table.gm.tap("pw_initiative", melee.id, round=0)
    assert melee.turn == (1, "Vakt")
    assert f"/journal/{table.last_entry.number}/correct/" in table.gm.open("fight", table.id)
    again(table, "pw_correct_initiative", **{f"modifiers_{melee['Hero'].id}": 2})
    assert (melee.turn, melee["Hero"].state.initiative) == ((1, "Hero"), 9)
