import pytest

from rulebook.pw import experience
from rulebook.pw.character import Attribute, EtReason, EtRecord, Skill, SkillWish
from rulebook.pw.switches import Switches
from tests.rulebook.builders import DAY, DEFAULT, HERO, character, kinds, refusal


def raised(sheet):
    return experience.buy_level(sheet, HERO, Attribute.FYSIK, DAY)[0]


def gained(sheet):
    return experience.gain_et(sheet, HERO, 3, DAY)


def test_case_5_a_level_costs_four_and_the_sixth_seven():
    sheet = raised(character(fysik=4, et=7))
    assert (sheet.attributes.fysik, sheet.et) == (5, 3)
    assert sheet.et_history == (EtRecord(-4, EtReason.LEVEL, "Fysik 5", DAY),)
    reason = refusal(raised, sheet)
    assert (reason.kind, reason.facts) == ("pw.et.short", {"cost": 7, "short": 4})


def test_no_attribute_goes_above_ten():
    assert raised(character(fysik=9, et=7)).attributes.fysik == 10
    assert refusal(raised, character(fysik=10, et=7)).kind == "pw.level.highest"


def test_a_new_et_is_first_used_on_the_next_night_when_all_uses_come_back():
    sheet, _ = gained(character(et=2, et_used=1))
    assert (sheet.et, sheet.et_uses) == (3, 1)
    assert experience.start_night(sheet).et_uses == 3


def test_an_eighth_et_waits_and_a_ninth_is_lost():
    waiting, events = gained(character(et=7))
    assert (waiting.et, waiting.et_waiting, kinds(events)) == (7, True, ["pw.et.waits"])
    same, events = gained(waiting)
    assert (same, kinds(events)) == (waiting, ["pw.et.full"])


def test_the_waiting_et_comes_in_when_some_are_spent():
    sheet = raised(character(et=7, et_waiting=True))
    assert (sheet.et, sheet.et_waiting, sheet.et_uses) == (4, False, 3)


@pytest.mark.parametrize(("used", "uses_after"), [(0, 3), (4, 3), (5, 2), (7, 0)])
def test_spending_lowers_the_uses_only_as_far_as_the_et_still_held(used, uses_after):
    assert raised(character(et=7, et_used=used)).et_uses == uses_after


@pytest.mark.parametrize(("change", "held"), [(2, 5), (9, 7), (-1, 2), (-9, 0), (0, 3)])
def test_boxes_ticked_by_hand_stay_on_the_track_and_can_be_used_at_once(change, held):
    sheet, _ = experience.mark_et(character(et=3), HERO, change, DAY)
    assert (sheet.et, sheet.et_uses) == (held, held)


def test_buying_a_skill_fulfils_the_wish_for_it():
    before = character(et=5, skill_wish=SkillWish("pilot", 3))
    sheet, _ = experience.buy_skill(before, HERO, "Pilot", 3, DAY)
    assert (sheet.skills, sheet.et, sheet.skill_wish) == ((Skill("Pilot", bought=True),), 2, None)


def test_a_skill_is_not_bought_twice():
    sheet = character(et=7, skills=["Pilot"])
    assert refusal(experience.buy_skill, sheet, HERO, "PILOT", 4, DAY).kind == "pw.skill.known"


def test_a_second_or_third_skill_lowers_the_others_unless_they_keep_their_row():
    sheets = [character(skills="abc"[:held]) for held in range(4)]
    lowers = experience.new_skill_lowers_others
    assert [lowers(sheet, DEFAULT) for sheet in sheets] == [False, True, True, False]
    assert not any(lowers(sheet, Switches(skills_keep_row=True)) for sheet in sheets)
