"""The 15 worked cases of docs/rules/d6.md."""

import pytest

from rulebook.d6 import pools, tables
from rulebook.d6.attacks import blow_of
from rulebook.d6.body import Level, Part
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.codes import Code
from rulebook.d6.countdowns import countdowns, end_round
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import Handful, Share, throw
from rulebook.d6.switches import Wild
from tests.rulebook.d6.people import FOE, HERO, RULES, Always, hit, person, rolls

THREE_AND_ONE = Handful((Share("d6.ability", 3, 1),))


def lost(sheet, *limbs):
    return check_pool(sheet, Check("agility", effort=Effort(limbs))).dice - 3


def after_rounds(sheet, count):
    for _ in range(count):
        sheet = end_round(sheet, FOE, RULES, Always(6))[0]
    return sheet


@pytest.mark.parametrize(
    ("margin", "level", "stunned"),
    [
        (0, "Oskadd", False),
        *((margin, "Oskadd", True) for margin in (1, 5)),
        *((margin, "Skadad", False) for margin in (6, 10)),
        *((margin, "Utslagen", False) for margin in (11, 15)),
        *((margin, "Döende", False) for margin in (16, 20)),
        (21, "Död", False),
    ],
)
def test_1_the_table(margin, level, stunned):
    sheet = hit(person(), margin)
    assert (sheet.level().label(), bool(sheet.condition.stunned)) == (level, stunned)


def test_2_five_wounds_climb_the_ladder():
    sheet = person()
    for expected in ("Skadad", "Allvarligt skadad", "Utslagen", "Döende", "Död"):
        sheet = hit(sheet, 7)
        assert sheet.level().label() == expected


def test_3_the_worse_of_the_level_rolled_and_one_step():
    assert hit(person(wounds={"body": "wounded"}), 12).level() is Level.INCAPACITATED
    assert hit(person(wounds={"body": "incapacitated"}), 12).level() is Level.DYING


def test_4_stunned_adds_for_two_rounds():
    sheet = hit(person(wounds={"body": "wounded"}), 3)
    assert sheet.level() is Level.WOUNDED
    assert [lost(after_rounds(sheet, count)) for count in (0, 1, 2)] == [-2, -2, -1]


def test_5_a_wooden_club():
    sheet = person(weapons=[{"name": "Klubba", "damage": "4T", "blunt": True}])
    parts = (Part.HEAD, Part.BODY, Part.LEFT_ARM)
    assert [blow_of(sheet, 0, part).pools(person())[0].dice for part in parts] == [5, 4, 3]


def test_6_a_limb_adds_to_the_general_penalty():
    sheet = person(wounds={"body": "wounded", "right_arm": "severely_wounded"})
    assert (lost(sheet, Part.RIGHT_ARM), lost(sheet, Part.LEFT_ARM)) == (-3, -1)


def test_7_a_leg_costs_move():
    assert pools.move(person(wounds={"left_leg": "wounded"})) == 8
    assert pools.move(person(wounds={"left_leg": "severely_wounded"})) == 5


def test_8_a_limb_gives_one_general_wound():
    sheet, arm = person(), Part.RIGHT_ARM
    for margin, expected in ((12, "Obrukbar"), (7, "Sargad"), (7, "Förstörd")):
        sheet = hit(sheet, margin, arm)
        assert (sheet.level(arm).label(arm), sheet.level()) == (expected, Level.WOUNDED)


def test_9_a_leg_destroyed_at_once():
    sheet = hit(person(), 22, Part.LEFT_LEG)
    assert (sheet.level(Part.LEFT_LEG), sheet.level()) == (Level.DEAD, Level.WOUNDED)
    assert countdowns(sheet) == [(Part.LEFT_LEG, 1)]


@pytest.mark.parametrize(
    ("number", "faces", "level"),
    [(2, (1, 1), Level.DYING), (3, (1, 1), Level.DEAD), (13, (6, 6), Level.DEAD)],
)
def test_10_dying(number, faces, level):
    sheet = after_rounds(hit(person(), 16), number - 1)
    assert sheet.level() is Level.DYING
    assert end_round(sheet, FOE, RULES, rolls(*faces))[0].level() is level


@pytest.mark.parametrize(("number", "level"), [(4, Level.WOUNDED), (5, Level.SEVERELY_WOUNDED)])
def test_11_bleeding(number, level):
    sheet = after_rounds(hit(person(), 22, Part.LEFT_ARM), number - 1)
    assert end_round(sheet, FOE, RULES, rolls(1, 1, 2, 4, 4, 4))[0].level() is level


def test_12_bleeding_stops_at_dying():
    wounds = {"body": "dying", "left_arm": "dead"}
    sheet = person(wounds=wounds, condition={"bleeding": {"left_arm": 9}})
    assert end_round(sheet, FOE, RULES, rolls(1, 1, 1, 6, 6))[0].level() is Level.DYING


def test_13_the_wild_die_rolls_on():
    roll = throw(THREE_AND_ONE, "test", HERO, Wild.REMOVES, rolls(6, 6, 2, 3, 4))
    assert (roll.total, roll.marks) == (22, ("wild", "wild", "wild", "", ""))


def test_14_a_wild_one_takes_the_highest_die():
    roll = throw(THREE_AND_ONE, "test", HERO, Wild.REMOVES, rolls(1, 3, 5))
    assert (roll.total, roll.marks) == (4, ("wild-one", "", "taken"))


def test_15_strength_and_a_long_sword():
    sheet = person(attributes={"physique": "3T+2"})
    assert pools.weapon_damage(sheet, tables.weapons()["Långsvärd"]).code == Code(4, 2)
