import pytest

from rulebook.events import Veil, Who, visible
from rulebook.pw import harm
from rulebook.pw.character import Condition, Due, Fate, Kp
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import Wound, wound
from tests.rulebook.builders import DEFAULT, HERO, character, kinds, refusal, rolls, totals


def marked(sheet, *changes, switches=DEFAULT):
    for change in changes:
        sheet, _ = harm.mark_kp(sheet, HERO, change, switches)
    return sheet


def rolled(sheet, *faces, player=True):
    dice = rolls(*faces)
    outcome = harm.roll_due(sheet, HERO, dice, player=player)
    assert dice.left == []
    return outcome


def failed():
    return rolled(marked(character(), 10), 2, 2)[0]


def test_skrama_begins_at_five_left_and_sarad_at_two():
    penalties = [wound(Kp(10, lost)).penalty for lost in range(11)]
    assert penalties == [0, 0, 0, 0, 0, -1, -1, -1, -2, -2, -2]


@pytest.mark.parametrize(("at_half", "due"), [(False, None), (True, Due.SHOCK)])
def test_case_8_switch_shock_at_exactly_half(at_half, due):
    sheet = marked(character(), 5, switches=Switches(shock_at_half=at_half))
    assert (wound(sheet.kp), sheet.condition.due) == (Wound.SKRAMA, due)


def test_case_9_somebody_with_few_kp_has_no_wound_until_hurt():
    assert [wound(Kp(4, lost)).penalty for lost in (0, 1, 2)] == [0, -1, -2]


@pytest.mark.parametrize(("die", "fate"), [(3, Fate.SPARED), (2, Fate.DOOMED)])
def test_case_10_two_ones_fail_whatever_the_total_and_the_plea_needs_three(die, fate):
    sheet, [death] = rolled(marked(character(fysik=8), 10), 1, 1)
    assert (sheet.condition.fate, totals(death)) == (Fate.FAILED, (10,))
    sheet, _ = harm.allow_plea(sheet, HERO)
    assert rolled(sheet, die)[0].condition.fate is fate


def test_case_11_ten_on_the_death_roll_is_unconsciousness():
    sheet, [death, hours] = rolled(marked(character(fysik=3), 10), 3, 4, 2, 5)
    assert (totals(death), hours.facts["hours"]) == ((10,), 7)
    assert sheet.condition == Condition(Fate.UNCONSCIOUS, minutes=420)


@pytest.mark.parametrize(("player", "fate"), [(True, Fate.FAILED), (False, Fate.DEAD)])
def test_nine_kills_a_foe_but_a_player_waits_for_the_gm(player, fate):
    assert rolled(marked(character(), 10), 3, 3, player=player)[0].condition.fate is fate


def test_the_gm_confirms_a_death():
    assert harm.confirm_death(failed(), HERO)[0].condition.fate is Fate.DEAD


def test_a_lasting_injury_joins_the_earlier_ones():
    sheet = character(lost=10, injuries="Halt", condition=Condition(Fate.SPARED))
    sheet, _ = harm.write_injury(sheet, HERO, "Enögd")
    assert (sheet.injuries, sheet.condition.fate) == ("Halt\nEnögd", Fate.UNCONSCIOUS)


def test_kp_stops_at_zero_where_there_is_no_shock_roll():
    sheet = marked(character(), 25)
    assert (sheet.kp.left, sheet.condition.due, sheet.can_act) == (0, Due.DEATH, False)


def test_new_damage_at_zero_means_a_new_death_roll():
    survivor, _ = rolled(marked(character(), 10), 6, 6, 1, 1)
    assert marked(survivor, 1).condition.due is Due.DEATH


def test_more_damage_gives_no_second_chance_after_a_failed_roll():
    assert marked(failed(), 3).condition == Condition(Fate.FAILED)


@pytest.mark.parametrize(("die", "condition"), [(1, Condition(Fate.SHOCKED, 60)), (2, Condition())])
def test_shock_knocks_out_on_a_one_and_takes_no_wound_penalty(die, condition):
    assert rolled(marked(character(), 6), die)[0].condition == condition


def test_two_small_blows_are_no_shock():
    assert marked(character(), 3, 3).condition.due is None


@pytest.mark.parametrize(
    ("taps", "due"),
    [((7, -1), Due.SHOCK), ((7, -2), None), ((10, -3), Due.SHOCK), ((10, -6), None)],
)
def test_a_corrected_tap_leaves_the_roll_that_the_smaller_blow_needs(taps, due):
    assert marked(character(), *taps).condition.due is due


def test_healing_after_the_roll_is_made_brings_no_new_one():
    sheet, _ = rolled(marked(character(), 9), 4)
    assert marked(sheet, -1).condition == Condition()


def test_healing_stops_at_full_kp():
    assert marked(character(lost=2), -5).kp == Kp(10, 0)


def test_a_lower_maximum_takes_the_lost_kp_with_it():
    assert harm.with_max_kp(character(lost=8), 6).kp == Kp(6, 6)


def test_a_higher_maximum_withdraws_the_death_roll():
    sheet = harm.with_max_kp(marked(character(), 10), 12)
    assert (sheet.kp.left, sheet.condition) == (2, Condition())


def test_a_due_roll_can_be_skipped():
    assert harm.skip_due(marked(character(), 6), HERO)[0].condition == Condition()


def test_first_aid_wakes_somebody_from_shock():
    shocked, _ = rolled(marked(character(), 6), 1)
    assert (shocked.can_act, harm.wake(shocked, HERO)[0].can_act) == (False, True)


@pytest.mark.parametrize("answer", [harm.skip_due, harm.allow_plea, harm.confirm_death, harm.wake])
def test_an_answer_to_a_question_that_is_gone_is_stale(answer):
    assert refusal(answer, character(), HERO).kind == "stale"


def test_a_roll_that_is_not_due_is_stale():
    assert refusal(rolled, character()).kind == "stale"


def test_players_get_a_foes_state_in_words_and_no_figures():
    guard = Who("Vakt", "guard", Veil.FOE)
    sheet, events = harm.hurt(character(), guard, 6, DEFAULT)
    _, more = harm.roll_shock(sheet, guard, rolls(4))
    assert kinds(visible(events + more, gm=False)) == ["pw.wound.skrama"]


def test_somebody_at_0_kp_is_not_said_to_lose_kp_or_to_go_down_again():
    sheet, events = harm.hurt(marked(character(), 10), HERO, 3, DEFAULT)
    assert (kinds(events), sheet.condition.due) == (["pw.kp.none_left"], Due.DEATH)
