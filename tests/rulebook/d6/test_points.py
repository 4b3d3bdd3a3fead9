"""D6-3: character points on damage, defence and Tålighet. Everybody starts with five."""

import pytest

from rulebook.d6 import attacks
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Defence, Fight
from rulebook.d6.body import Part
from rulebook.d6.pools import Effort
from rulebook.d6.trials import trial_of
from rulebook.events import Refusal
from tests.rulebook.d6.people import RULES, battle, fighter, person, rolls

READY = {"defence": Defence.ROLLED, "defence_points": 2, "toughness_points": 1}


def struck(target, strike, *faces, attacker=None):
    attacker, dice = attacker or fighter("A"), rolls(*faces)
    fight, events = attacks.attack(battle(attacker, target), attacker, strike, dice)
    assert dice.left == []
    totals = [roll.total for each in events for roll in each.rolls if roll.purpose != "d6.place"]
    return fight.fighters["A"], fight.fighters["F"], totals


def ready(target):
    return target.state.defence_points, target.state.toughness_points


def test_a_miss_costs_only_the_points_on_the_defence():
    # 10 against 2T that show 4, and two points that show 7.
    ours, theirs, totals = struck(
        fighter("F", **READY), Strike("F", damage_points=2), 4, 3, 3, 2, 2, 3, 4
    )
    assert totals == [10, 11]
    assert (ours.sheet.character_points, theirs.sheet.character_points) == (5, 3)
    assert ready(theirs) == (0, 1)


def test_after_a_hit_each_point_is_a_die_that_rolls_again_on_six():
    to_hit, damage, toughness = (5, 5, 5, 2, 2, 3, 4, 3), (3, 3, 3, 3, 4, 6, 1), (4, 4, 4, 6, 2)
    ours, theirs, totals = struck(
        fighter("F", **READY), Strike("F", damage_points=2), *to_hit, *damage, *toughness
    )
    assert totals == [15, 11, 23, 20]
    assert (ours.sheet.character_points, theirs.sheet.character_points) == (3, 2)
    assert (ready(theirs), theirs.sheet.condition.stunned) == ((0, 0), {Part.BODY: 2})


def test_points_that_were_spent_elsewhere_meanwhile_are_not_rolled():
    target = fighter("F", person(character_points=1), **READY)
    _, theirs, totals = struck(target, Strike("F"), 5, 5, 5, 2, 2, 3, 3, *(2,) * 4, 4, 4, 4)
    assert (totals, theirs.sheet.character_points) == ([15, 7, 8, 12], 0)


def test_points_for_a_defence_that_is_not_rolled_keep_waiting():
    _, theirs, totals = struck(fighter("F", defence_points=2), Strike("F"), 2, 2, 2)
    assert (totals, theirs.sheet.character_points, ready(theirs)) == ([6, 10], 5, (2, 0))


def test_no_point_goes_on_damage_that_has_no_dice():
    twig = person(weapons=[{"name": "Kvist", "damage": "1T", "blunt": True}])
    strike = Strike("F", part=Part.LEFT_ARM, picked=True, damage_points=1)
    ours, _, totals = struck(fighter("F"), strike, 4, 3, 3, 2, 2, 2, attacker=fighter("A", twig))
    assert (totals, ours.sheet.character_points) == ([10, 10, 0, 6], 5)


def test_the_attack_and_its_damage_share_the_points():
    with pytest.raises(Refusal, match="none_left"):
        struck(fighter("F"), Strike("F", effort=Effort(points=3), damage_points=3))


def test_a_trial_spends_no_points():
    trial = trial_of(Fight(), [fighter("A"), fighter("F", **READY)], RULES)
    after, _ = attacks.attack(
        trial.start, trial.start.fighters["A"], Strike("F"), rolls(4, 3, 3, 3, *(2,) * 4, 4, 4, 4)
    )
    assert after.fighters["F"].sheet.character_points == 5
