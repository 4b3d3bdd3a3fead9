"""Figures of the base game: points, strength, costs, arms for first aid, shields and lists."""

from collections import Counter

import pytest

from rulebook.d6 import aid, experience, pools, tables
from rulebook.d6.body import ARMS, Part
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.codes import Code, read_built
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import takes_a_point, with_a_point
from rulebook.events import Roll
from rulebook.schema import dump
from tests.rulebook.builders import refusal
from tests.rulebook.d6.people import HERO, person, rolls


def skill(name, attribute, code):
    return {"name": name, "attribute": attribute, "code": code}


def test_a_fate_point_doubles_the_pips_too():
    pool = check_pool(person("4T+2"), Check("agility", effort=Effort(fate=True)))
    assert pool.code == Code(8, 4)


def test_a_fate_point_doubles_neither_weapon_nor_armour():
    sheet = person("3T+1", armour=[{"name": "Brynja", "code": "2T"}])
    damage = pools.weapon_damage(sheet, tables.weapons()["Långsvärd"])
    assert pools.with_fate(damage).code == Code(2 + 2 * 2, 2)
    assert pools.with_fate(pools.toughness_pool(sheet, Part.BODY)).code == Code(2 + 2 * 3, 2)


@pytest.mark.parametrize(("physique", "lifting", "dice"), [("2T", "5T", 5), ("5T", "2T", 5)])
def test_strength_is_the_better_of_physique_and_lifting(physique, lifting, dice):
    sheet = person(physique, skills=[skill("Lyfta", "physique", lifting)])
    assert pools.weapon_damage(sheet, tables.weapons()["Långsvärd"]).code == Code(dice, 2)


def test_a_pip_of_magic_costs_double():
    skills = [skill("Trolldom", "extranormal", "4T")]
    sheet = person(attributes={"extranormal": "3T"}, skills=skills, character_points=9)
    assert experience.improve(sheet, HERO, "Trolldom", Code(4))[0].character_points == 1
    costs = {offer.name: offer.cost for offer in experience.new_skill_offers(sheet)}
    assert (costs["Vrede"], costs["Hoppa"]) == (6, 3)


def test_three_pips_are_a_die_when_building():
    assert (read_built("2T+3"), read_built("2d6 + 7")) == (Code(3), Code(4, 1))
    assert refusal(read_built, "30T+3").kind == "d6.code.too_large"


def test_whoever_wakes_at_utslagen_crawls():
    woken = person(wounds={"body": "incapacitated"})
    assert (woken.awake, woken.can_fight, pools.move(woken)) == (True, False, 2)


@pytest.mark.parametrize(
    ("wounds", "dice"),
    [
        ({"left_arm": "wounded", "right_arm": "severely_wounded"}, 2),
        ({"left_arm": "dead"}, 3),
        ({"left_arm": "dead", "right_arm": "dead"}, 0),
    ],
)
def test_first_aid_takes_both_arms(wounds, dice):
    assert aid.aid_pool(person("5T", wounds=wounds), Effort()).dice == dice


def test_a_point_after_the_roll_rolls_on_at_six_up_to_five_points():
    roll = Roll("d6.check", 7, (3, 4), marks=("wild", ""))
    roll = with_a_point(roll, HERO, rolls(6, 1))
    assert roll.total == 14
    for _ in range(4):
        assert takes_a_point(roll)
        roll = with_a_point(roll, HERO, rolls(2))
    assert not takes_a_point(roll)


def test_one_shield_counts_while_its_arm_is_free():
    pieces = [dump(tables.armour()[name]) for name in ("Ringbrynja", "Bucklare", "Liten sköld")]
    sheet = person(armour=pieces)
    assert pools.toughness_pool(sheet, Part.BODY).code == Code(3 + 2 + 2)
    assert pools.toughness_pool(sheet, Part.HEAD).code == Code(3)
    assert pools.toughness_pool(sheet, Part.BODY, ARMS).code == Code(3 + 2)
    for wounds in ({"left_arm": "incapacitated"}, {"body": "incapacitated"}):
        assert pools.toughness_pool(person(armour=pieces, wounds=wounds), Part.BODY).dice == 3 + 2


def test_the_lists_have_the_books_figures():
    # The book's 10, 6, 4, 9, 11 and 7, with its 6 skills of magic and miracles and our Trolldom.
    counts = Counter(listed.attribute for listed in tables.skills().values())
    assert list(counts.values()) == [10, 6, 4, 9, 11, 7, 7]
    bow, sling = tables.weapons()["Långbåge"], tables.weapons()["Slunga"]
    assert (str(bow.damage), bow.range, str(sling.damage)) == ("+2T+2", "10/100/250 m", "+1T")
    shields = [str(piece.code) for piece in tables.armour().values() if piece.shield]
    assert shields == ["+2", "2T", "2T+1", "2T+2"]
