from dataclasses import replace

import pytest

from rulebook.pw import creation, experience
from rulebook.pw.character import Attribute, Attributes, Character, Skill
from rulebook.pw.switches import Switches
from tests.rulebook.builders import DAY, DEFAULT, HERO, character, kinds, rolls

ROLLED_KP = Switches(rolled_kp=True)
LEGAL = character(fysik=6, intelligens=4)


def remarks(sheet, switches=DEFAULT):
    return [(each.kind, each.facts) for each in creation.remarks(sheet, switches)]


def test_only_name_identity_attributes_and_kp_are_needed():
    assert creation.missing(Character(), DEFAULT) == ["name", "identity", "attributes"]
    assert creation.missing(character(narvaro=0), DEFAULT) == ["attributes"]
    assert (creation.missing(LEGAL, DEFAULT), remarks(LEGAL)) == ([], [])


def test_an_empty_draft_has_nothing_to_remark_on():
    assert remarks(Character()) == []


@pytest.mark.parametrize(
    ("levels", "remark"),
    [
        ((3, 3, 3, 3), ("pw.remark.unspent", {"points": 4})),
        ((6, 6, 3, 3), ("pw.remark.overspent", {"points": 2})),
        ((7, 3, 3, 3), ("pw.remark.high", {})),
    ],
)
def test_points_that_break_the_rule_get_a_remark(levels, remark):
    assert remarks(replace(LEGAL, attributes=Attributes(*levels))) == [remark]


def test_rolled_dice_are_kept_and_may_be_assigned_in_any_order():
    sheet, _ = creation.roll_attributes(LEGAL, HERO, rolls(2, 6, 1, 2))
    assert (sheet.creation.dice, sheet.attributes.levels) == ((2, 6, 1, 2), (2, 6, 1, 2))
    assert remarks(replace(sheet, attributes=Attributes(6, 2, 2, 1))) == []
    assert remarks(replace(sheet, attributes=Attributes(6, 6, 2, 1))) == [
        ("pw.remark.not_the_dice", {"dice": "2, 6, 1, 2"})
    ]


def test_the_gm_sees_that_attributes_were_rolled_anew():
    sheet, _ = creation.roll_attributes(LEGAL, HERO, rolls(1, 1, 1, 1))
    sheet, _ = creation.roll_attributes(sheet, HERO, rolls(6, 6, 6, 6))
    assert remarks(sheet) == [("pw.remark.rerolled", {"times": 2})]


def test_the_gm_sees_that_dice_were_typed_in():
    sheet = creation.with_attribute_dice(LEGAL, (6, 6, 5, 5), typed=True)
    assert remarks(sheet) == [("pw.remark.typed", {"dice": "6, 6, 5, 5"})]


def test_what_was_bought_with_et_is_not_held_against_a_character():
    sheet = replace(LEGAL, et=7, skills=(*map(Skill, "abc"), Skill("d", bought=True)))
    assert remarks(experience.buy_level(sheet, HERO, Attribute.FYSIK, DAY)[0]) == []


def test_a_fourth_skill_and_an_innate_one_need_the_gms_word():
    sheet = replace(LEGAL, skills=(*map(Skill, "abc"), Skill("Synsk", innate=True)))
    assert remarks(sheet) == [
        ("pw.remark.skills", {"count": 4}),
        ("pw.remark.innate", {"skill": "Synsk"}),
    ]


@pytest.mark.parametrize(("die", "kp"), [(1, 7), (6, 12)])
def test_switch_kp_is_a_die_and_six(die, kp):
    assert creation.missing(LEGAL, ROLLED_KP) == ["kp"]
    sheet, _ = creation.roll_kp(LEGAL, HERO, rolls(die))
    assert (sheet.kp.max, creation.missing(sheet, ROLLED_KP)) == (kp, [])
    assert remarks(sheet, ROLLED_KP) == []
    assert remarks(sheet) == [("pw.remark.kp", {"kp": kp})]


def test_the_gm_sees_that_kp_was_rolled_anew():
    sheet = creation.with_kp_die(creation.with_kp_die(LEGAL, 1), 6)
    assert kinds(creation.remarks(sheet, ROLLED_KP)) == ["pw.remark.kp_rerolled"]
