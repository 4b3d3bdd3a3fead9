"""The ladders, the countdowns and first aid."""

import pytest

from rulebook.d6 import aid, pools
from rulebook.d6.aid import Aim, Treatment, Word
from rulebook.d6.body import LEVELS, Level, Part
from rulebook.d6.countdowns import countdowns, deadlines, end_round, pass_time
from rulebook.d6.harm import place, set_by_hand
from rulebook.d6.rolls import Handful, Share
from rulebook.d6.switches import Switches
from rulebook.events import Refusal
from tests.rulebook.d6.people import FOE, HERO, RULES, Always, hit, person, rolls

MARGINS = (0, 3, 8, 13, 18, 23)
# D6-8 by hand: a row for each present step, and a column for each margin above.
NEXT = (
    (0, 0, 1, 3, 4, 5),
    (1, 1, 2, 3, 4, 5),
    (2, 2, 3, 3, 4, 5),
    (3, 3, 4, 4, 4, 5),
    (4, 4, 5, 5, 5, 5),
    (5, 5, 5, 5, 5, 5),
)
ARM = Part.LEFT_ARM


@pytest.mark.parametrize("part", Part)
def test_every_pair_of_level_and_result(part):
    for present, row in zip(LEVELS, NEXT, strict=True):
        for margin, step in zip(MARGINS, row, strict=True):
            sheet, case = hit(person(wounds={part: present}), margin, part), (present, margin)
            assert sheet.level(part) is LEVELS[step], case
            assert bool(sheet.condition.stunned) == (margin == 3 and step < 5), case
            if part.is_limb:
                assert sheet.level().step == (present.step < 3 <= step), case
                assert (part in sheet.condition.bleeding) == (present.step < step == 5), case
            else:
                assert sheet.level(Part.HEAD) is sheet.level(Part.BODY)


def test_with_the_switch_stunned_moves_only_somebody_on_the_ladder():
    rules = Switches(stun_climbs=True)
    steps = [hit(person(wounds={"body": each}), 3, rules=rules).level().step for each in LEVELS]
    assert steps == [0, 2, 3, 4, 5, 5]


@pytest.mark.parametrize(
    ("before", "faces", "falls"),
    [
        ("unhurt", (3, 4, 4), False),
        ("unhurt", (3, 4, 3), True),
        ("wounded", (5, 5, 6), False),
        ("wounded", (5, 5, 5), True),
    ],
)
def test_staying_up_takes_11_and_then_16_without_armour_or_penalty(before, faces, falls):
    sheet = person(wounds={"body": before}, armour=[{"name": "Plåt", "code": "3T"}])
    sheet = hit(sheet, 7, dice=rolls(*faces))
    assert (sheet.condition.prone, sheet.can_act) == (falls, False)


def test_a_limbs_own_wound_costs_no_round_and_its_stun_only_that_limb():
    assert hit(person(), 7, ARM, dice=rolls()).can_act
    sheet, base = hit(person(), 3, ARM), Share("d6.ability", 3)
    assert pools.action_pool(sheet, base, pools.Effort((ARM,))).dice == 2
    assert pools.action_pool(sheet, base, pools.Effort((Part.RIGHT_ARM,))).dice == 3


def test_a_second_stun_extends_and_does_not_add():
    sheet = hit(end_round(hit(person(), 3), FOE, RULES, rolls())[0], 3)
    assert sheet.condition.stunned == {Part.BODY: 2}


@pytest.mark.parametrize(
    ("faces", "part"),
    [
        ((1,), "head"),
        ((2,), "body"),
        ((4,), "body"),
        ((5, 1), "left_arm"),
        ((5, 2), "right_arm"),
        ((6, 3), "left_leg"),
        ((6, 6), "right_leg"),
    ],
)
def test_where_it_lands(faces, part):
    assert place(HERO, RULES, rolls(*faces))[0] == part
    assert place(HERO, Switches(always_body=True), rolls())[0] is Part.BODY


def test_a_players_character_is_dead_only_on_the_gms_word():
    by_blow = hit(person(), 21, who=HERO)
    by_hand = set_by_hand(person(), HERO, Part.BODY, Level.DEAD, rolls())[0]
    dying = person(wounds={"body": "dying"}, condition={"dying": 2})
    for sheet in (by_blow, by_hand, end_round(dying, HERO, RULES, rolls(1, 1))[0]):
        assert (sheet.level(), sheet.condition.doomed, countdowns(sheet)) == (Level.DYING, True, [])
        assert aid.decide(sheet, HERO, Part.BODY, Word.CONFIRM)[0].level() is Level.DEAD
        assert deadlines(aid.decide(sheet, HERO, Part.BODY, Word.SPARE)[0]) == {Part.BODY: 120}


def treated(sheet, aim, total, part=Part.BODY):
    """By somebody whose roll comes to `total`."""
    helper = HERO, Handful((Share("d6.ability", 1, total - 4),))
    return aid.treat(sheet, FOE, Treatment(aim, part), helper, RULES, Always(4))[0]


def test_first_aid_wakes_stabilises_and_stops_bleeding():
    out, dying, bleeding = hit(person(), 11), hit(person(), 16), hit(person(), 21, ARM)
    assert out.condition.unconscious == 40
    assert [treated(out, Aim.WAKE, total).awake for total in (10, 11)] == [False, True]
    assert [len(countdowns(treated(dying, Aim.STABILISE, n))) for n in (15, 16)] == [1, 0]
    assert [len(countdowns(treated(bleeding, Aim.STAUNCH, n, ARM))) for n in (10, 11)] == [1, 0]
    assert not treated(dying, Aim.STABILISE, 16).awake


@pytest.mark.parametrize("part", [Part.BODY, ARM])
@pytest.mark.parametrize(("step", "needed"), [(1, 15), (2, 15), (3, 20), (4, 25)])
def test_healing_lowers_one_step_once_a_day(part, step, needed):
    sheet = person(wounds={part: LEVELS[step]})
    failed = treated(sheet, Aim.HEAL, needed - 1, part)
    assert failed.level(part).step == step
    assert treated(sheet, Aim.HEAL, needed, part).level(part).step == step - 1
    assert aid.warnings(failed, FOE, Treatment(Aim.HEAL, part))
    assert pass_time(failed, FOE, 24 * 60, RULES, Always(4))[0].condition.rest == 0


def test_a_destroyed_limb_does_not_heal():
    with pytest.raises(Refusal):
        treated(person(wounds={ARM: "dead"}), Aim.HEAL, 30, ARM)


def later(sheet, *minutes):
    for each in minutes:
        sheet = pass_time(sheet, FOE, each, RULES, Always(4))[0]
    return sheet


def test_unconsciousness_runs_down_and_leaves_three_dice_lost():
    sheet = hit(person(), 11)
    assert (later(sheet, 30).awake, later(sheet, 30, 10).awake) == (False, True)
    assert pools.action_pool(later(sheet, 40), Share("d6.ability", 5), pools.Effort()).dice == 2


def test_two_hours_without_a_physician():
    stable = person(wounds={"body": "dying"}, condition={"stable": True})
    assert deadlines(later(stable, 60, 30)) == {Part.BODY: 30}
    assert later(stable, 60, 60).level() is Level.DEAD
    assert later(aid.decide(stable, FOE, Part.BODY, Word.PHYSICIAN)[0], 480).awake
    mangled = person(wounds={ARM: "dying"})
    assert later(mangled, 119).level(ARM) is Level.DYING
    assert (later(mangled, 120).level(ARM), countdowns(later(mangled, 120))) == (Level.DEAD, [])


def test_a_mangled_limb_bleeds_if_the_gm_says_so_and_unaided_that_kills():
    sheet = hit(person(), 16, ARM)
    assert countdowns(sheet) == []
    assert later(aid.decide(sheet, FOE, ARM, Word.BLEED)[0], 10).level() is Level.DEAD
