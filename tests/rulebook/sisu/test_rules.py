"""The rulings that the worked cases do not reach."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.dice import ScriptedDice
from rulebook.events import Refusal, Who
from rulebook.schema import Malformed, dump, load
from rulebook.sisu import attacks, declaring, kraft, peoples, rolls, strays, timing, upkeep
from rulebook.sisu.body import Aim
from rulebook.sisu.character import (
    Character,
    Cover,
    Defence,
    Manoeuvre,
    Outcome,
    Skill,
    Stake,
    Wound,
)
from rulebook.sisu.grids import Condition
from rulebook.sisu.switches import Switches
from tests.rulebook.sisu.cave import (
    DEFAULT,
    battle_of,
    blow_with,
    declared,
    fought,
    party,
    person,
    rolled,
    stake,
)


@pytest.mark.parametrize(
    ("sheet", "dice", "kind"),
    [
        (person(), 0, "range"),
        (person(), 6, "range"),
        (person(filled=20), 1, "collapsed"),
        (person(wounds=(Wound(outcome=Outcome.INCAPACITATED),)), 1, "out"),
    ],
)
def test_a_stake_that_cannot_be_made_is_refused(sheet, dice, kind):
    with pytest.raises(Refusal, match=f"sisu.stake.{kind}"):
        rolls.effort_of(sheet, stake(dice), DEFAULT)


def test_the_switch_lifts_the_stake_limit():
    assert rolls.effort_of(person(), stake(12), Switches(no_stake_limit=True)).dice == 12


def test_without_a_skill_fv_is_2_or_what_the_gm_says():
    assert [rolls.effort_of(person(), Stake(fv=fv), DEFAULT).fv for fv in (None, 4)] == [2, 4]


def test_strain_past_the_last_box_is_lost():
    result = rolled(person(filled=19), 20, 20)
    assert result.sheet.conditions[0].filled == 20
    assert result.events[-1].kind == "sisu.grid.down"


def test_in_an_opposed_roll_each_counts_as_at_least_0():
    said, *_ = rolls.opposed(party(person(), 1), party(person("Bo"), 1, 4), ScriptedDice((1, 1)))
    assert (said.kind, said.facts["effect"]) == ("sisu.opposed.won", 1)


def test_a_defence_takes_its_net_successes_from_the_effekt():
    dodge = Defence(Manoeuvre.DODGE, stake(3))
    battle = fought(battle_of(person(), person("Bo"), tokens=(0, 1)), (1,) * 8, dodge)
    assert battle.blow(1).effect == 5 - (3 - 1)


def test_the_highest_stake_goes_first_and_the_gm_orders_equal_ones():
    battle = battle_of(person(), person("Bo"), person("Cia"))
    for name, target, dice in (("Ada", "Bo", 2), ("Bo", "Ada", 4), ("Cia", "Bo", 2)):
        battle = declared(battle, name, target, dice)
    battle, _ = declaring.put_earlier(battle, declaring.find(battle, 3))
    assert [each.attacker for each in battle.fight.declared] == ["Bo", "Cia", "Ada"]
    with pytest.raises(Refusal):
        declaring.put_earlier(battle, declaring.find(battle, 3))


def test_an_attack_lapses_if_the_defence_before_it_was_a_collapse():
    battle = battle_of(person(), person("Bo", filled=19))
    battle = declared(declared(battle, "Bo", "Ada", 1), "Ada", "Bo", 2)
    dice = ScriptedDice((1, 1, 19))
    battle, _ = attacks.go(battle, dice)
    battle, events = attacks.answer(battle, 2, Defence(stake=stake(1)), dice)
    assert (events[-1].kind, battle.asked) == ("sisu.lapsed", None)


def test_only_the_first_attack_can_meet_an_unaware_target():
    battle = battle_of(person(), person("Bo"), person("Cia"))
    battle = declared(battle, "Ada", "Bo", 2, unaware=True)
    battle = declared(battle, "Cia", "Bo", 1, unaware=True)
    battle, _ = attacks.go(battle, ScriptedDice((1, 1)))
    assert (battle.blow(1).effect, battle.asked.attacker, battle.fight.opening) == (2, "Cia", False)


def test_avstand_counts_like_storlek_but_not_for_kraft():
    assert blow_with(2, aim="öga", distance=2).path[-1] == "ansikte"
    assert (blow_with(2, distance=-2).path, blow_with(3, distance=-2).kraft) == ((), 3)


def test_a_place_of_ones_own_lies_one_level_below_what_holds_it():
    assert Aim("ansikte", "skägg").path == ("kropp", "överkropp", "huvud", "ansikte", "skägg")


def test_cover_counts_on_its_place_and_those_within():
    sheet = person(cover=(Cover("Hjälm", "Huvud"),))
    covers = [sheet.cover_of(Aim(place).path) for place in ("öga", "huvud", "överkropp", "arm")]
    assert covers == [("Hjälm",), ("Hjälm",), (), ()]


def test_a_level_0_weapon_hits_only_on_the_line_with_its_own_effekt():
    battle = fought(battle_of(person(finest=0), person("Bo")), (1, 1, 1))
    assert battle.blow(1).path == ()
    blow = strays.stray(battle, 1, {"Bo": 0}, ScriptedDice([10]))[0].blow(1)
    assert (blow.struck, blow.kraft) == ("Bo", 3)


def test_the_line_grows_past_100_and_nobody_has_fewer_than_no_numbers():
    fighters = battle_of(person(size=-5), person("Bo", size=95)).fighters.values()
    line = strays.line_of(fighters, {"Ada": -10, "Bo": 0})
    assert [(span.first, span.last) for span in line] == [(1, 0), (1, 105)]
    assert strays.length(line) == 105


def test_time_can_pass_until_the_next_one_is_free():
    battle = battle_of(person(), person("Bo"), person("Cia", filled=20), tokens=(0, 3, 1))
    assert timing.until_next_is_free(battle) == 3


@pytest.mark.parametrize(
    ("force", "place", "covered", "wound"),
    [
        (1, "kropp", False, (0, Outcome.HURT)),
        (6, "mage", True, (2, Outcome.HURT)),
        (6, "öga", False, (4, Outcome.INCAPACITATED)),
        (13, "hand", False, (6, Outcome.MAIMED)),
        (10, "hjärta", False, (6, Outcome.DEAD)),
    ],
)
def test_the_suggested_wound(force, place, covered, wound):
    assert kraft.suggest(force, Aim(place).path, covered=covered)[1:] == wound


def test_rest_frees_the_last_boxes_first():
    sheet, _ = upkeep.rest(person(filled=11), Who("Ada"), 3)
    assert (sheet.conditions[0].filled, sheet.conditions[0].die) == (8, 6)


@pytest.mark.parametrize(
    "grid", [{"rows": [6, 2]}, {"rows": [100]}, {"rows": []}, {"columns": 21}, {"filled": 21}]
)
def test_a_malformed_grid_is_refused(grid):
    with pytest.raises(Malformed, match=r"conditions\[0\]"):
        load(Character, {"conditions": [{"name": "Fysiskt"} | grid]})


def test_another_people_keeps_what_the_player_has_written():
    own = (Skill("Smida", 7),)
    troll = peoples.become(replace(peoples.starter("dvärg", "sv"), skills=own), "troll", "sv")
    assert (troll.size, troll.skills) == (2, own)
    assert troll.conditions[1] == Condition("Mentalt", 4, (6, 10, 20))


def test_random_characters_are_valid_and_unremarkable():
    for seed in range(60):
        sheet = peoples.random_character("en", Random(seed))
        assert load(Character, dump(sheet)) == sheet
        assert peoples.remarks(sheet) == []
