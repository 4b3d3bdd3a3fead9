from dataclasses import replace

import pytest

from rulebook.events import Pool, Term, Veil, Who, visible
from rulebook.pw.character import Attribute
from rulebook.pw.checks import Check, Grade, check_pool, difficulty, make_check, opponent
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from tests.rulebook.builders import DEFAULT, HERO, character, kinds, refusal, rolls, totals

SUCCESS, FAILURE = "pw.check.success", "pw.check.failure"
FYSIK = Check(Attribute.FYSIK)
BY_TRADE = Check(Attribute.FYSIK, Knowhow(Applies.DIRECTLY))


def checked(sheet, check, against, *faces):
    if isinstance(against, Grade):
        against = difficulty(against, rolled=False)
    dice = rolls(*faces)
    outcome = make_check(sheet, HERO, check, against, DEFAULT, dice)
    assert dice.left == []
    return outcome


@pytest.mark.parametrize(("faces", "total", "kind"), [((2, 3), 11, FAILURE), ((3, 3), 12, SUCCESS)])
def test_case_1_a_check_must_be_higher_than_the_difficulty(faces, total, kind):
    check = Check(Attribute.MOTORIK, Knowhow(Applies.DIRECTLY))
    _, [result] = checked(character(motorik=4), check, Grade.NORMALT, *faces)
    assert (result.kind, totals(result)) == (kind, (total, 11))


def test_case_2_one_of_two_skills_gives_one_indirectly():
    check = Check(Attribute.INTELLIGENS, Knowhow(skill=SkillUse("Kock", Applies.INDIRECTLY)))
    _, [result] = checked(character(skills=["Kock", "Jockey"]), check, Grade.LATT, 3, 3)
    assert (result.kind, totals(result)) == (SUCCESS, (10, 9))


@pytest.mark.parametrize(
    ("die", "told"), [(1, [FAILURE, "pw.fumble"]), (2, [SUCCESS, "pw.near_fumble"])]
)
def test_case_3_a_fumble_fails_whatever_the_total(die, told):
    _, events = checked(character(fysik=6), BY_TRADE, Grade.RUTIN, 1, 1, die)
    assert (kinds(events), totals(events[0])) == (told, (10, 8))


def test_case_4_an_et_is_a_third_die_and_is_not_spent():
    check = replace(BY_TRADE, et=True)
    after, events = checked(character(fysik=6, et=2), check, Grade.RUTIN, 1, 1, 2)
    assert (kinds(events), totals(events[0])) == ([SUCCESS, "pw.et.used"], (12, 8))
    assert (after.et, after.et_uses) == (2, 1)


def test_three_ones_with_an_et_can_fumble():
    _, events = checked(character(et=1), replace(FYSIK, et=True), Grade.RUTIN, 1, 1, 1, 1)
    assert "pw.fumble" in kinds(events)


def test_an_et_needs_a_use_left():
    sheet, check = character(et=1, et_used=1), replace(FYSIK, et=True)
    assert refusal(checked, sheet, check, Grade.RUTIN).kind == "pw.et.no_uses"


def test_extra_dice_stack_with_an_et():
    assert check_pool(character(et=1), replace(FYSIK, extra_dice=2, et=True), DEFAULT).dice == 5


def test_the_ten_grades():
    assert [(grade.label, grade.value, grade.above_dice) for grade in Grade] == [
        *(("Rutin", 8, 0), ("Lätt", 9, 1), ("Enkelt", 10, 2), ("Normalt", 11, 3)),
        *(("Knepigt", 12, 4), ("Svårt", 13, 5), ("Extremt", 14, 6), ("Vansinne", 15, 7)),
        *(("Glöm det", 16, 8), ("Omöjligt", 17, 9)),
    ]


def test_switch_a_rolled_difficulty_is_two_dice_and_never_fumbles():
    against = difficulty(Grade.NORMALT, rolled=True)
    _, [result] = checked(character(), FYSIK, against, 1, 2, 1, 1)
    assert (result.kind, totals(result)) == (SUCCESS, (6, 5))


def test_a_tie_with_an_opponent_fails():
    guard = opponent(Who("Vakt", "guard"), Pool(2, (Term("pw.attribute", 4),)))
    _, [result] = checked(character(), FYSIK, guard, 4, 4, 3, 4)
    assert (result.kind, totals(result), result.facts["against"]) == (FAILURE, (11, 11), "Vakt")


def test_a_check_against_a_hidden_foe_does_not_name_it_to_players():
    lurker = opponent(Who("Lönnmördaren", "lurker", Veil.HIDDEN), Pool(2))
    _, events = checked(character(), FYSIK, lurker, 4, 4, 3, 4)
    assert visible(events, gm=False) == []


def test_wounds_and_the_gms_modifier_go_on_a_check():
    assert check_pool(character(lost=8), replace(FYSIK, modifier=4), DEFAULT).bonus == 3 - 2 + 4


def test_armour_hinders_only_fysik_checks_that_need_agility():
    sheet = character(armour=["Ringbrynja"])
    checks = (replace(FYSIK, agility=True), FYSIK, Check(Attribute.MOTORIK, agility=True))
    assert [check_pool(sheet, check, DEFAULT).bonus for check in checks] == [0, 3, 3]
