"""PW-16 to PW-22: subduing, time, fire, air, falls, poison, spells, items and elixirs."""

from dataclasses import replace

import pytest

from rulebook.pw import harm, hazards, healing, modifiers
from rulebook.pw.character import Attribute, Care, Condition, Due, Effect, Fate, Kp
from rulebook.pw.checks import Check, check_pool
from rulebook.pw.gear import Bonuses, Elixir, Item
from rulebook.pw.hazards import Danger, Hazard, Victim
from tests.rulebook.builders import DEFAULT, HERO, character, refusal, rolls

POISON = Hazard(Danger.POISON, Effect("Gift"), strength=3)


def exposed(sheet, hazard, *faces, player=True):
    dice = rolls(*faces)
    after, _ = hazards.expose(Victim(sheet, HERO, player), hazard, DEFAULT, dice)
    assert dice.left == []
    return after


def spell(name, **more):
    effect, rolled = hazards.SPELLS[name]
    return Hazard(Danger.SPELL, effect, strength=5, rolled_hours=rolled, **more)


def later(sheet, care=Care.REST, days=0, hours=0):
    return healing.pass_time(sheet, HERO, care, DEFAULT, days=days, hours=hours)[0]


def names(sheet):
    return [each.name for each in sheet.effects]


def test_case_13_left_over_days_carry_on():
    sheet = later(character(lost=4), Care.SIMPLE, 10)
    assert (sheet.kp.lost, later(sheet, Care.SIMPLE, 4).kp.lost) == (3, 2)
    assert later(later(sheet, Care.REST, 1), Care.SIMPLE, 4).kp.lost == 3


@pytest.mark.parametrize(
    ("care", "back"), [("modern", 30), ("simple", 4), ("rest", 2), ("active", 1)]
)
def test_thirty_days_of_each_care(care, back):
    assert later(character(kp=50, lost=40), Care(care), 30).kp.lost == 40 - back


def test_time_wakes_the_unconscious_but_not_the_dead():
    out = character(lost=10, condition=Condition(Fate.UNCONSCIOUS, 7 * 60))
    assert later(out, hours=6).condition == Condition(Fate.UNCONSCIOUS, 60)
    assert later(out, Care.MODERN, 1).can_act
    dead = character(lost=10, condition=Condition(Fate.DEAD))
    assert later(dead, Care.MODERN, 9) == dead


@pytest.mark.parametrize(
    ("metres", "faces", "damage"),
    [
        *((3, (2,), 0), (12, (3, 4), 9)),  # case 20
        *((3.4, (6,), 3), (3.5, (6,), 4), (7, (6,), 6), (10, (6,), 9)),
        *((20, (1, 1), 6), (30.4, (1, 1), 9), (0, (), 0)),
    ],
)
def test_case_20_falls(metres, faces, damage):
    sheet = character(kp=30, armour=["Helrustning"])
    assert exposed(sheet, Hazard(Danger.FALL, metres=metres), *faces).kp.lost == damage


def test_case_20_from_31_metres_is_death_which_the_gm_confirms():
    fall = Hazard(Danger.FALL, metres=31)
    assert exposed(character(), fall).condition.fate is Fate.FAILED
    assert exposed(character(), fall, player=False).condition.fate is Fate.DEAD


def test_case_21_a_tie_goes_to_the_poison_but_not_to_the_spell():
    assert names(exposed(character(fysik=3), POISON, 3, 3, 3, 3)) == ["Gift"]
    assert names(exposed(character(narvaro=5), spell("Exceratico"), 3, 3, 3, 3)) == []


def test_resistance_can_be_fumbled_and_takes_the_wound_penalty():
    assert names(exposed(character(narvaro=10), spell("Exceratico"), 1, 1, 1, 1, 1)) == [
        "Exceratico"
    ]
    assert names(exposed(character(fysik=4), POISON, 3, 3, 3, 3)) == []
    assert names(exposed(character(fysik=4, lost=5), POISON, 3, 3, 3, 3)) == ["Gift"]


def test_a_willing_sleeper_does_not_roll_and_wakes_when_the_hours_are_up():
    asleep = exposed(character(), spell("Somnus Subitaruis", willing=True), 4)
    assert [later(asleep, hours=hours).can_act for hours in (3, 4)] == [False, True]


def test_morbus_kills_in_a_day():
    sick = exposed(character(), spell("Morbus", willing=True))
    assert later(sick, hours=23).condition.fate is Fate.AWAKE
    assert later(sick, Care.MODERN, days=1).condition.fate is Fate.FAILED


@pytest.mark.parametrize(
    ("fysik", "minutes", "survived", "faces", "lives"),
    [
        (3, 2, 0, (), True),
        (3, 4, 0, (3, 4, 3, 4), True),
        (3, 6, 0, (3, 4, 3, 3), False),
        (8, 3, 0, (1, 1), False),
        (3, 5, 4, (6, 6), True),
        (3, 7, 0, (6,) * 8, False),
    ],
)
def test_no_air(fysik, minutes, survived, faces, lives):
    hazard = Hazard(Danger.NO_AIR, minutes=minutes, survived=survived)
    assert exposed(character(fysik=fysik), hazard, *faces).can_act is lives


def test_some_rounds_of_fire_are_so_many_blows():
    fire = Hazard(Danger.FIRE, Effect("Eld", burns=hazards.ABLAZE), rounds=3)
    burnt = exposed(character(), fire)
    assert (burnt.kp.left, burnt.condition.due, names(burnt)) == (0, Due.DEATH, [])


def test_a_magic_item_counts_while_it_is_carried_and_an_elixir_once_it_is_drunk():
    ring = Item("Ring", bonuses=Bonuses(fysik=1, defence=2))
    brew = Item("Brygd", quantity=1, bonuses=Bonuses(fysik=3), elixir=Elixir(1, 2, "Stark", 2))
    sheet = character(lost=4, equipment=(ring, brew))

    def sums(sheet):
        defence = sum(term.value for term in modifiers.defence_terms(sheet, DEFAULT))
        return check_pool(sheet, Check(Attribute.FYSIK), DEFAULT).bonus, defence

    assert sums(sheet) == (4, 6)
    after, _ = healing.drink(sheet, HERO, 1, DEFAULT, rolls(1))
    assert (sums(after), after.kp.lost, after.equipment[1].quantity) == ((7, 9), 1, 0)
    assert refusal(healing.drink, after, HERO, 1, DEFAULT, rolls(1)).kind == "pw.ammunition.none"
    assert sums(later(after, hours=1)) == (4, 6)


def test_first_aid_ends_only_a_shock():
    assert harm.first_aid(character(condition=Condition(Fate.SHOCKED, 60)), HERO)[0].can_act
    out = character(lost=10, condition=Condition(Fate.UNCONSCIOUS, 60))
    assert refusal(harm.first_aid, out, HERO).kind == "pw.first_aid.no_shock"


def test_a_real_wound_on_somebody_subdued_calls_for_a_death_roll():
    out = replace(character(condition=Condition(Fate.SUBDUED, 10)), kp=Kp(10, 10, 10))
    assert harm.hurt(out, HERO, 1, DEFAULT)[0].condition.due is Due.DEATH
