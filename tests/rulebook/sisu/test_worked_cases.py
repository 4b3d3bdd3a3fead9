"""The fifteen worked cases of docs/rules/sisu.md."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulebook.dice import ScriptedDice
from rulebook.events import Who
from rulebook.schema import load
from rulebook.sisu import rolls, strays, timing
from rulebook.sisu.character import Defence, Manoeuvre, Wound
from rulebook.sisu.grids import Condition
from rulebook.sisu.odds import forecast
from rulebook.sisu.switches import Switches
from tests.rulebook.sisu.cave import (
    DEFAULT,
    battle_of,
    blow_with,
    fought,
    party,
    person,
    rolled,
    stake,
)


def outcome(result):
    grid = result.sheet.conditions[0]
    return result.net, grid.filled, grid.die


def test_1_a_fresh_character_tires_by_fumbles():
    assert outcome(rolled(person(), 1, 2, 2, 1)) == (4, 2, 2)


def test_2_strain_spills_into_the_next_row():
    assert outcome(rolled(person(filled=4), 2, 2, 2)) == (3, 7, 6)


def test_3_each_motgang_is_a_box():
    assert outcome(rolled(person(fv=4, filled=10), 2, 4, 5, 7, 9)) == (2, 13, 10)


def test_4_a_roll_in_a_fight_earns_a_tidsmark_for_each_die():
    battle = fought(battle_of(person(filled=5), person("Bo")), (1, 3, 4, 6, 6))
    ada = battle.fighter("Ada")
    assert battle.fight.blows[-1].effect == 3
    assert (ada.sheet.conditions[0].filled, ada.state.tokens) == (5 + 4, 5)


def test_4_has_these_exact_odds():
    odds = forecast(party(person(filled=5), 5).effort)
    assert (odds.at_least(3), odds.strain) == (Fraction(625, 648), Fraction(5, 3))


def test_5_a_defence_costs_half_rounded_up():
    block = Defence(Manoeuvre.BLOCK, stake(3))
    assert (
        fought(battle_of(person(), person("Bo")), (1,) * 4, block).fighter("Bo").state.tokens == 2
    )


@pytest.mark.parametrize(("difficulty", "kind"), [(1, "success"), (2, "failure")])
def test_6_tidsmarker_and_wounds_cancel_successes(difficulty, kind):
    hurt = party(person(wounds=(Wound("Aj", 1),)), 4, tokens=2)
    sheet, [said] = rolls.check(hurt, difficulty, ScriptedDice((1, 1, 1, 1)))
    assert (said.kind, said.facts["net"]) == (f"sisu.check.{kind}", 1)
    assert sheet.conditions[0].filled == 0


def test_7_a_fummel_can_be_a_framgang():
    result = rolled(person(fv=20, filled=15), 20, 7)
    assert outcome(result) == (2, 16, 20)
    assert result.roll.marks == ("fummel-framgang", "framgang")


def test_8_three_rows_start_on_t6():
    assert load(Condition, {"name": "Mentalt", "rows": 3}).die == 6


def test_9_a_short_roll_steps_out():
    assert blow_with(3, aim="öga").path == ("kropp", "överkropp", "huvud")


def test_10_a_trolls_nose_is_easy_to_hit_and_hard_to_hurt():
    blow = blow_with(2, aim="näsa", target=3)
    assert (len(blow.path), blow.path[-1], blow.kraft, blow.open) == (5, "näsa", -1, False)


def test_11_every_level_needs_at_least_one():
    assert blow_with(1, aim="öga", target=5).path[-1] == "öga"


def test_12_the_weapon_limits_the_level():
    assert blow_with(6, aim="öga", finest=3).path[-1] == "huvud"


def test_13_the_small_are_hard_to_hit():
    sizes = {"attacker": 3, "target": -2, "aim": "huvud"}
    assert blow_with(2, **sizes).path == ()
    assert blow_with(2, switches=Switches(any_effect_hits=True), **sizes).path == ("kropp",)
    assert (blow_with(3, **sizes).path, blow_with(3, **sizes).kraft) == (("kropp",), 8)


@pytest.mark.parametrize(("fell", "struck"), [(13, "Cia"), (14, "Dan"), (24, "")])
def test_14_the_level_0_line(fell, struck):
    everybody = person(die=6), person("Bo"), person("Cia", size=-1), person("Dan")
    missed = fought(battle_of(*everybody), (6,))
    in_view = {"Ada": 0, "Bo": 0, "Dan": 0, "Cia": 4}
    blow = strays.stray(missed, 1, in_view, ScriptedDice([fell]))[0].blow(1)
    assert [(span.first, span.last) for span in blow.line] == [(1, 13), (14, 23)]
    assert blow.struck == struck


def test_15_time_passes():
    battle = battle_of(person(), person("Bo"), person("Cia"), tokens=(5, 2, 0))
    for seen in (0, 1):
        battle, _ = timing.pass_time(battle, 1, seen)
    assert [each.state.tokens for each in battle.fighters.values()] == [3, 0, 0]


def with_size(size, *, counts=True):
    sheet, staked = person(die=6, size=size), replace(stake(3), influence=size * counts)
    return rolls.Party(sheet, Who(sheet.name), rolls.effort_of(sheet, staked, DEFAULT))


def test_case_16_storlek_decides_a_test_of_strength():
    said, troll, vatte = rolls.opposed(with_size(5), with_size(-1), ScriptedDice((1, 2, 3) * 2))
    assert (troll.net, vatte.net, said.kind, said.facts["effect"]) == (8, 2, "sisu.opposed.won", 6)
    plain = (with_size(size, counts=False) for size in (5, -1))
    assert rolls.opposed(*plain, ScriptedDice((1, 2, 3) * 2))[0].kind == "sisu.opposed.tie"


def test_the_odds_of_case_16():
    """Each die succeeds 5 times in 6, so three give 0 to 3 in 1, 15, 75 and 125 of 216."""
    ways = [Fraction(count, 216) for count in (1, 15, 75, 125)]
    assert list(forecast(with_size(5).effort).exactly) == [0] * 5 + ways
    assert list(forecast(with_size(-1).effort).exactly) == [ways[0] + ways[1], *ways[2:]]
