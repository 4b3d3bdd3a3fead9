"""Days of rest, a healer's own phone, and points after the roll."""

import pytest

from rulebook.d6.body import Level, Part
from tests.tables import example, now

LEG = {Part.LEFT_LEG: Level.WOUNDED}


@pytest.fixture
def healer(table, ragna):
    """The other player's, with Första hjälpen 3T."""
    skills = [{"name": "Första hjälpen", "attribute": "intellect", "code": "3T"}]
    sheet = example("d6-ragna") | {"name": "Disa", "skills": skills, "wounds": {}}
    character = table.add_character(sheet | {"character_points": 5}, table.other)
    table.other.open("character", character.id)
    return character


def treat(table, healer, ragna, **fields):
    return table.other.tap("d6_treat", healer.id, treatment=f"{ragna.id} heal left_leg", **fields)


def test_three_days_of_rest_heal_a_leg(table, ragna, rolls):
    assert "after 3 days of rest" in table.owner.open("d6_part", ragna.id, "left_leg")
    rolls(2, 1, 1)
    said = table.gm.tap("d6_pass_time", table.id, minutes=3 * 24 * 60).text
    assert "is on the mend" in said
    assert now(ragna).wounds == {}


def test_a_healer_treats_a_friend_with_points(table, ragna, healer, rolls):
    assert "Treat somebody in the party" in table.other.open("d6_part", healer.id, "anywhere")
    assert "Ragna Järnhand · Left leg: Heal one step (15)" in table.other.open(
        "d6_treat", healer.id
    )
    rolls(4, 4, 4, 3)
    assert "Disa tends Ragna Järnhand" in treat(table, healer, ragna, points=1).text
    assert (now(ragna).wounds, now(healer).character_points) == ({}, 4)


def test_a_healer_adds_points_one_by_one_after_the_roll(table, ragna, healer, rolls):
    rolls(4, 4, 4, 2, 1)
    treat(table, healer, ragna)
    first = table.last_entry.number
    table.other.tap("d6_add_point", healer.id, first)
    assert (now(ragna).wounds, now(healer).character_points) == (LEG, 4)
    assert table.other.tap("d6_add_point", healer.id, first).status_code == 409
    table.other.tap("d6_add_point", healer.id, table.last_entry.number)
    assert (now(ragna).wounds, now(healer).character_points) == ({}, 3)


def test_a_healer_treats_their_own_wound_once_a_day(table, ragna, rolls):
    held, fields = now(ragna).character_points, {"treatment": f"{ragna.id} heal left_leg"}
    rolls(2, 2, 2, 2, 2)
    table.owner.tap("d6_treat", ragna.id, points=1, **fields)
    assert (now(ragna).condition.rest, now(ragna).character_points) == (24 * 60, held - 1)
    assert "already had a healing roll" in table.owner.tap("d6_treat", ragna.id, **fields).text


def test_nobody_gives_first_aid_without_arms(table, ragna, healer):
    for arm in ("left_arm", "right_arm"):
        table.gm.tap("d6_part", healer.id, arm, change=5)
    assert "no arm to give first aid with" in treat(table, healer, ragna).text


def test_a_point_can_be_added_though_others_have_rolled_since(table, ragna, healer, rolls):
    rolls(3, 3, 3, 3, 3, 3, 2)
    table.owner.tap("d6_check", ragna.id, query="?ability=acumen", grade="normalt")
    number = table.last_entry.number
    table.other.tap("d6_check", healer.id, query="?ability=acumen", grade="normalt")
    said = table.owner.tap("d6_add_point", ragna.id, number).text
    assert "succeeds with Skarpsinne" in said
    assert table.owner.tap("d6_add_point", ragna.id, table.last_entry.number).status_code == 409
