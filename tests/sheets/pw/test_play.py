"""Ingrid's sheet in play. She has Fysik 4, Motorik 3, two skills, 8 of 10 KP and 3 ET."""

import pytest

from rulebook.pw.character import Due, Fate
from tests.tables import example, now


def outcome(table):
    said = table.last_entry.events[0]
    return said["kind"].removeprefix("pw.check."), *(roll["total"] for roll in said["rolls"])


def test_two_peoples_damage_both_count(table, ingrid):
    table.gm.tap("pw_mark_kp", ingrid.id, change=3)
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    assert now(ingrid).kp.lost == 6
    for visitor in (table.gm, table.owner):
        assert 'data-marked="6"' in visitor.open("campaign", table.id)


def test_a_box_ticked_by_one_tap_sent_twice_is_one_box(table, ingrid):
    for _ in range(2):
        table.owner.tap("pw_mark_kp", ingrid.id, change=1, tap="the-same-tap")
    assert now(ingrid).kp.lost == 3


@pytest.mark.parametrize(("boxes", "due"), [(5, None), (6, Due.SHOCK), (8, Due.DEATH)])
def test_damage_by_hand_offers_the_roll_that_is_due(table, ingrid, boxes, due):
    table.owner.open("character", ingrid.id)
    reply = table.owner.tap("pw_mark_kp", ingrid.id, change=boxes)
    assert now(ingrid).condition.due is due
    assert ('value="roll"' in reply.text) == (due is not None)


@pytest.fixture
def failed(table, ingrid, rolls):
    table.owner.tap("pw_mark_kp", ingrid.id, change=8)
    assert table.owner.tap("pw_fate", ingrid.id, step="skip").status_code == 404
    rolls(2, 3)
    table.owner.tap("pw_fate", ingrid.id, step="roll")
    return ingrid


@pytest.mark.parametrize("step", ["allow_plea", "confirm_death", "wake"])
def test_after_a_failed_death_roll_the_gm_decides(table, failed, step):
    assert table.owner.tap("pw_fate", failed.id, step=step).status_code == 404
    assert now(failed).condition.fate is Fate.FAILED


def test_a_death_roll_of_nine_is_survived_with_a_forgotten_one(table, failed, rolls):
    rolls(4, 2)  # only the hours are new
    table.gm.tap("pw_correct_fate", table.id, table.last_entry.number, modifier="+1")
    assert (now(failed).condition.fate, failed.value.condition.minutes) == (Fate.UNCONSCIOUS, 360)


def test_no_modifier_saves_from_two_ones(table, ingrid, rolls):
    table.owner.tap("pw_mark_kp", ingrid.id, change=8)
    rolls(1, 1)
    table.owner.tap("pw_fate", ingrid.id, step="roll")
    table.gm.tap("pw_correct_fate", table.id, table.last_entry.number, modifier="+9")
    assert table.last_entry.events[0]["rolls"][0]["total"] == 2 + 4 + 9
    assert now(ingrid).condition.fate is Fate.FAILED


def test_a_plea_of_three_lives_with_an_injury(table, failed, rolls):
    table.gm.tap("pw_fate", failed.id, step="allow_plea")
    rolls(3)
    table.owner.tap("pw_fate", failed.id, step="roll")
    table.gm.tap("pw_injury", failed.id, injury="Halt")
    assert (now(failed).injuries, failed.value.condition.fate) == ("Halt", Fate.UNCONSCIOUS)


def test_a_plea_of_two_is_death_only_once_confirmed(table, failed, rolls):
    table.gm.tap("pw_fate", failed.id, step="allow_plea")
    rolls(2)
    table.owner.tap("pw_fate", failed.id, step="roll")
    assert now(failed).condition.fate is Fate.DOOMED
    table.gm.tap("pw_fate", failed.id, step="confirm_death")
    assert now(failed).condition.fate is Fate.DEAD


def test_case_1_a_tie_fails_and_a_modifier_puts_it_right(table, ingrid, rolls):
    rolls(2, 3)
    choices = {"grade": 11, "identity": "directly"}
    table.owner.tap("pw_check", ingrid.id, "fysik", **choices)
    assert outcome(table) == ("failure", 11, 11)
    table.gm.tap("pw_correct_check", table.id, table.last_entry.number, **choices, modifier="+1")
    assert outcome(table) == ("success", 12, 11)
    assert "succeeds" in table.other.open("journal", table.id)


def test_an_et_is_a_third_die_and_is_not_spent(table, ingrid, rolls):
    rolls(1, 1, 2)
    table.owner.tap("pw_check", ingrid.id, "fysik", grade=8, et="on", skill="directly:Fäktare")
    assert outcome(table) == ("success", 10, 8)
    assert (now(ingrid).et, ingrid.value.et_uses) == (3, 2)


def test_an_opposed_check_counts_the_opponents_wounds(table, ingrid, rolls):
    rival = table.add_character(example("pw-ingrid") | {"kp": {"lost": 8}}, table.other)
    rolls(3, 3, 4, 4)
    against = {"opponent": rival.id, "opponent_attribute": "motorik"}
    table.owner.tap("pw_check", ingrid.id, "fysik", grade="opposed", **against)
    assert outcome(table) == ("success", 10, 9)


def test_only_the_gm_rolls_in_secret_and_sees_it(table, ingrid):
    secret = {"grade": "opposed", "opponent_name": "Spionen", "secret": "on"}
    assert table.owner.tap("pw_check", ingrid.id, "narvaro", **secret).status_code == 404
    assert "Spionen" in table.gm.tap("pw_check", ingrid.id, "narvaro", **secret).text
    assert "Spionen" not in table.owner.open("journal", table.id, query="?edits")
    assert "Spionen" not in table.owner.open("character", ingrid.id)


def test_case_5_buying_levels(table, ingrid):
    table.owner.tap("pw_mark_et", ingrid.id, change=4)
    for _ in range(2):
        table.owner.tap("pw_buy_level", ingrid.id, attribute="fysik", level=5)
    reply = table.owner.tap("pw_buy_level", ingrid.id, attribute="fysik", level=6)
    assert "7 ET: 4 too few" in reply.text
    assert (now(ingrid).attributes.fysik, ingrid.value.et) == (5, 3)


def test_a_skill_is_bought_at_the_gms_price(table, ingrid):
    table.owner.tap("pw_spend", ingrid.id, name="Rida")
    table.gm.tap("pw_allow_skill", ingrid.id, name="Rida", cost=2)
    assert table.owner.tap("pw_buy_skill", ingrid.id, name="Rida", cost=0).status_code == 409
    table.owner.tap("pw_buy_skill", ingrid.id, name="Rida", cost=2)
    assert (now(ingrid).et, ingrid.value.skills[-1].name) == (1, "Rida")


def test_gear_is_picked_from_the_tables_or_written_freely(table, ingrid):
    assert "Ringbrynja" in table.owner.open("pw_pick", ingrid.id, query="?q=brynja")
    for name in ("svärd", "Ringbrynja", "En get"):
        table.owner.tap("pw_pick", ingrid.id, q=name)
    sheet = now(ingrid)
    assert (sheet.weapons[-1].attack, sheet.equipment[-1].name) == (2, "En get")
    assert [each.name for each in sheet.armour if each.worn] == ["Ringbrynja"]


def test_a_thing_removed_on_two_screens_takes_nothing_else(table, ingrid):
    for visitor in (table.owner, table.gm):
        visitor.tap("pw_change_thing", ingrid.id, "equipment", 0, was="Karbidlampa", removing=1)
    assert [each.name for each in now(ingrid).equipment] == ["Måttband", "Skissbok"]


def test_a_skill_cannot_be_held_twice(table, ingrid):
    assert table.gm.tap("pw_add_thing", ingrid.id, "skills", name="fäktare").status_code == 409


@pytest.mark.parametrize(
    ("shelf", "fields", "expected"),
    [
        ("weapons", {"kind": "ranged", "max_m": "Fysik × 4", "attack": "−1"}, {"max_m": "Fys*4"}),
        ("armour", {"slot": "helmet", "defence": "+2", "worn": "on"}, {"defence": 2}),
        ("equipment", {"note": "Luktar"}, {"note": "Luktar"}),
        ("skills", {"innate": "on"}, {"innate": True}),
    ],
)
def test_things_of_ones_own_are_written_and_edited(table, ingrid, shelf, fields, expected):
    place = len(ingrid.data[shelf])
    table.gm.tap("pw_add_thing", ingrid.id, shelf, name="Eget", **fields)
    assert 'value="Eget"' in table.owner.open("pw_change_thing", ingrid.id, shelf, place)
    table.owner.tap("pw_change_thing", ingrid.id, shelf, place, was="Eget", name="Mitt", **fields)
    ingrid.refresh_from_db()
    assert ingrid.data[shelf][place].items() >= (expected | {"name": "Mitt"}).items()
