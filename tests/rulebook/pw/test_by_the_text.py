"""Worked cases for the finer points of the author's text. The figures are worked out by hand."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulebook.pw import (
    ammunition,
    chances,
    doubts,
    gear,
    harm,
    hazards,
    healing,
    initiative,
    readiness,
    trials,
    turns,
)
from rulebook.pw.battle import Distance
from rulebook.pw.character import MAKESHIFT, NO_WEAPON, Care, Condition, Creature, Due, Fate
from rulebook.pw.gear import Weapon
from rulebook.pw.hazards import Danger, Hazard, Victim
from rulebook.pw.strike import Strike
from rulebook.pw.switches import Switches
from rulebook.trials import SeededDice, Tactics, play
from tests.rulebook.builders import (
    DEFAULT,
    HERO,
    character,
    foe,
    kinds,
    lined_up,
    player,
    refusal,
    rolls,
    totals,
    under_way,
)
from tests.rulebook.pw.test_chances import mean, played_out

DYING = character(fysik=3, lost=10, et=1, condition=Condition(due=Due.DEATH))
WOUNDS_COUNT = Switches(wounds_on_death_roll=True)
GLOCK = gear.weapon("Glock 17, 9 mm")


def death_roll(sheet, dice, **options):
    return harm.roll_due(sheet, HERO, dice, player=True, **options)


def test_an_et_is_a_third_die_on_the_death_roll():
    after, events = death_roll(DYING, rolls(2, 2, 3, 1, 1), et=True)
    assert (totals(events[0]), after.condition.fate) == ((10,), Fate.UNCONSCIOUS)
    assert (after.et, after.et_uses) == (1, 0)


@pytest.mark.parametrize(
    ("faces", "fate"), [((1, 1, 1), Fate.FAILED), ((1, 1, 2, 3, 3), Fate.UNCONSCIOUS)]
)
def test_with_an_et_only_three_ones_always_kill(faces, fate):
    strong = replace(DYING, attributes=replace(DYING.attributes, fysik=8))
    assert death_roll(strong, rolls(*faces), et=True)[0].condition.fate is fate


def test_the_switch_puts_sarad_on_the_death_roll():
    assert death_roll(DYING, rolls(3, 4, 1, 1))[0].condition.fate is Fate.UNCONSCIOUS
    after, events = death_roll(DYING, rolls(3, 4), switches=WOUNDS_COUNT)
    assert (totals(events[0]), after.condition.fate) == ((8,), Fate.FAILED)


def test_the_switch_holds_for_a_foe_who_rolls_at_once():
    after, _ = harm.suffer(character(), HERO, 10, WOUNDS_COUNT, rolls(3, 4), player=False)
    assert after.condition.fate is Fate.DEAD


@pytest.mark.parametrize(
    ("switches", "et", "chance"),
    [
        (DEFAULT, True, Fraction(196, 216)),  # 7 or more on 3T
        (WOUNDS_COUNT, False, Fraction(10, 36)),  # 9 or more on 2T
        (WOUNDS_COUNT, True, Fraction(160, 216)),  # 9 or more on 3T
    ],
)
def test_the_odds_of_the_death_roll(switches, et, chance):
    def lives(dice):
        return [
            death_roll(DYING, dice, switches=switches, et=et)[0].condition.fate is Fate.UNCONSCIOUS
        ]

    assert mean(lives, skipped=("pw.hours",)) == (chance,)
    assert chances.of_due_roll(DYING, switches, et=et) == chance


def test_one_et_helps_the_first_minute_without_air_and_not_the_second():
    sheet, hazard = character(fysik=3, et=1), Hazard(Danger.NO_AIR, minutes=4, et=True)
    after, events = hazards.expose(Victim(sheet, HERO), hazard, DEFAULT, rolls(2, 2, 3, 3, 4))
    assert kinds(events) == ["pw.air.without", "pw.air.holds", "pw.et.used", "pw.air.holds"]
    assert after.et_uses == 0

    def dies(dice):
        return [not hazards.expose(Victim(sheet, HERO), hazard, DEFAULT, dice)[0].kp.left]

    risk = 1 - Fraction(196, 216) * Fraction(21, 36)
    assert mean(dies) == (chances.of_hazard(sheet, hazard, DEFAULT).down,) == (risk,)


def warned(battle, place):
    return kinds(readiness.warnings(battle, battle.fighters["a"], Strike("b", place)))


def test_only_a_weapon_that_is_not_in_hand_must_be_drawn():
    battle = under_way(player("a", character(weapons=["Svärd", "Dolk"])), foe("b"))
    assert warned(battle, 1) == ["pw.weapon.not_in_hand"]
    assert warned(battle, 0) == warned(battle, NO_WEAPON) == warned(battle, MAKESHIFT) == []
    lion = character(weapons=[Weapon("Bett"), Weapon("Klor")], creature=Creature())
    assert warned(under_way(foe("a", lion), player("b")), 1) == []


@pytest.mark.parametrize(
    ("weapon", "opponent", "warnings"),
    [
        ("Långbåge", {"target": "a"}, ["pw.range.engaged"]),
        ("Långbåge", {"target": "a", "shooting": True}, []),
        ("Långbåge", {"target": "a", "hidden": True}, []),
        ("Långbåge", {}, []),
        (GLOCK, {"target": "a"}, []),
    ],
)
def test_in_melee_only_a_handgun_can_be_fired(weapon, opponent, warnings):
    battle = under_way(player("a", character(weapons=[weapon])), foe("b"), foe("c", **opponent))
    assert warned(battle, 0) == warnings


def test_an_archer_who_is_played_for_the_gm_draws_a_blade_when_engaged():
    archer = foe("a", character(weapons=["Långbåge", "Dolk"]))
    battle = under_way(archer, player("b", target="a"))
    after, events = turns.usual_action(battle, archer, "b", rolls())
    assert (kinds(events), after.fighters["a"].sheet.in_hand) == (["pw.draws"], 1)


def test_a_blind_shot_at_a_door_200_m_away_can_miss():
    shooter = player("a", character(weapons=["Henrygevär"]), blinded=True)
    battle = under_way(shooter, foe("b", character(creature=Creature(inert=True))))
    strike = Strike("b", 0, distance=Distance(metres=200))
    _, events = turns.strike_at(battle, shooter, strike, rolls(4, 4, 3, 3))
    # 8 + Motorik 3 + 1, against 6 + 4 for the range + 5 for being blind.
    assert (events[0].kind, totals(events[0])) == ("pw.attack.miss", (12, 15))
    # It takes a margin of 6 or more between two 2T: 35 + 20 + 10 + 4 + 1 of 1296.
    assert chances.of_attack(battle, shooter, strike).hit == Fraction(70, 1296)


@pytest.mark.parametrize(
    ("switch", "defence", "short", "bonus"),
    [(False, 7, True, 2), (True, 7, True, 7), (True, 3, True, 3), (True, 3, False, 4)],
)
def test_the_switch_lets_a_creatures_defence_value_meet_a_shot(switch, defence, short, bonus):
    archer, beast = (
        player("a", character(weapons=["Långbåge"])),
        character(creature=Creature(defence)),
    )
    battle = under_way(archer, foe("b", beast), switches=Switches(shots_meet_defence=switch))
    strike = Strike("b", 0, distance=Distance(short))
    _, events = turns.strike_at(battle, archer, strike, rolls(1, 2, 6, 6))
    assert totals(events[0])[1] == 12 + bonus
    odds = chances.of_attack(battle, archer, strike)
    assert played_out(battle, strike) == odds


def test_a_pistol_takes_two_cartridges_by_hand_and_an_automatic_none():
    after, _ = ammunition.top_up(replace(GLOCK, loaded=5, quantity=10), HERO)
    assert (after.loaded, after.quantity, after.reloading) == (7, 8, 0)
    for weapon in (
        GLOCK,
        replace(gear.weapon("Uzi, 9 mm"), loaded=5),
        replace(GLOCK, loaded=0, reloading=1),
    ):
        assert refusal(ammunition.top_up, weapon, HERO).kind == "pw.reload.needless"


def test_four_half_days_of_modern_care_heal_two_kp():
    sheet, lost = character(lost=4), []
    for _ in range(4):
        sheet, _ = healing.pass_time(sheet, HERO, Care.MODERN, DEFAULT, days=0, hours=12)
        lost.append(sheet.kp.lost)
    assert lost == [4, 3, 3, 2]


def test_hours_of_one_care_do_not_count_for_another():
    sheet, _ = healing.pass_time(character(lost=4), HERO, Care.REST, DEFAULT, days=0, hours=12)
    sheet, _ = healing.pass_time(sheet, HERO, Care.MODERN, DEFAULT, days=0, hours=12)
    assert sheet.kp.lost == 4


def test_the_unconscious_roll_no_initiative_at_the_start_or_on_arrival():
    out = character(condition=Condition(Fate.SHOCKED))
    battle, events = initiative.roll_initiative(lined_up(player("out", out), foe("b")), rolls(3))
    assert (battle.fight.order, kinds(events)) == (("b", "out"), ["pw.initiative", "round"])
    battle, _ = initiative.join(battle, [player("late", out), player("a")], rolls(1))
    assert battle.fight.order == ("b", "a", "out", "late")


@pytest.mark.parametrize(
    ("short", "longest", "fysik", "crossed"),
    [
        (50, 10, 0, True),
        (10, 10, 0, False),
        ("Fys*5", "Fys*2", 0, True),
        ("Fys*5", 10, 3, True),
        ("Fys*5", 10, 0, False),
        (50, None, 3, False),
    ],
)
def test_a_short_range_beyond_the_longest(short, longest, fysik, crossed):
    assert gear.ranges_cross(short, longest, fysik) is crossed


def test_a_file_with_such_a_weapon_gets_a_warning():
    sheet = character(weapons=[replace(GLOCK, short_m=100)])
    assert kinds(doubts.doubts(sheet)) == ["pw.doubt.range"]


def three_guards():
    guards = [foe(f"Vakt {number}", group="Vakt") for number in (1, 2, 3)]
    return under_way(*guards, player("a", character(kp=99)))


def penalties(events):
    defences = (event.rolls[1] for event in events if event.kind.startswith("pw.attack."))
    return [
        sum(term.value for term in roll.terms if term.label == "pw.outnumbered")
        for roll in defences
    ]


def test_a_group_of_three_gives_minus_three_from_its_first_blow():
    _, events = turns.play_group(three_guards(), "a", {}, rolls(*[1, 2, 6, 6] * 3))
    assert penalties(events) == [-3, -3, -3]


def test_so_it_does_in_a_trial():
    battle, log = three_guards(), []
    play(trials.trial_of(battle.fight, battle.in_order, DEFAULT), Tactics(), SeededDice(1, 1), log)
    assert penalties(event for step in log for event in step)[:3] == [-3, -3, -3]
