"""D6-18: natural healing. Everybody has Fysik 3T, and the first die of a roll is the wild one."""

import pytest

from rulebook.d6 import countdowns
from rulebook.d6.body import Level, Part
from rulebook.d6.recovery import DAY, Pace
from tests.rulebook.d6.people import HERO, RULES, person, rolls


def after(sheet, days, *faces, pace=Pace.RESTING):
    dice = rolls(*faces)
    sheet = countdowns.pass_time(sheet, HERO, days * DAY, RULES, dice, pace)[0]
    assert dice.left == []
    return sheet


def hurt(level, part="body", **condition):
    return person(wounds={part: level}, condition=condition)


@pytest.mark.parametrize(
    ("level", "days", "faces", "then"),
    [
        ("wounded", 3, (2, 2, 2), "unhurt"),
        ("wounded", 3, (2, 2, 1), "wounded"),
        ("wounded", 3, (1, 6, 6), "severely_wounded"),
        ("severely_wounded", 3, (2, 2, 2), "wounded"),
        ("incapacitated", 14, (3, 2, 2), "incapacitated"),
        ("incapacitated", 14, (4, 2, 2), "severely_wounded"),
        ("dying", 35, (4, 2, 2), "incapacitated"),
    ],
)
def test_a_roll_comes_on_the_last_day_of_the_rest(level, days, faces, then):
    almost = after(hurt(level, tended=["body"]), days - 1)
    assert after(almost, 1, *faces).level() == then


def test_every_ladder_gets_every_roll_that_is_due():
    sheet = person(wounds={"body": "severely_wounded", "left_leg": "wounded", "left_arm": "dead"})
    assert after(sheet, 7, *[3] * 9).wounds == {Part.LEFT_ARM: Level.DEAD}


def test_a_day_of_travel_costs_a_die_and_twice_the_rest_gives_one():
    travelled = after(hurt("wounded"), 1, pace=Pace.ACTIVE)
    failed = after(travelled, 2, 2, 3)
    assert failed.level() is Level.WOUNDED
    assert after(failed, 3, 2, 2, 2).wounds == {}
    assert after(hurt("wounded"), 6, 2, 2, 1, 1, pace=Pace.CAREFUL).wounds == {}


def test_whoever_turns_dying_in_bed_has_two_hours_from_then():
    sheet = after(hurt("incapacitated"), 35, 1, 3, 3)
    assert (countdowns.countdowns(sheet), countdowns.deadlines(sheet)) == ([], {Part.BODY: 120})


def test_a_wild_one_for_the_dying_waits_for_the_gm():
    assert after(hurt("dying", tended=["body"]), 35, 1, 3, 3).condition.doomed
