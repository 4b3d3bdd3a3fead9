"""Dying and bleeding outside a fight: correcting the rolls, and the physician."""

from rulebook.d6.body import Level, Part
from tests.tables import example, now


def patient(table, wounds, **condition):
    keys = example("d6-ragna") | {"name": "Björn", "wounds": wounds, "condition": condition}
    return table.add_character(keys)


def test_a_dying_roll_is_corrected_with_the_same_dice(table, rolls):
    bjorn = patient(table, {"body": "dying"}, dying=3)
    rolls(1, 2)  # D6-12: 3 is lower than 4 rounds
    table.gm.tap("d6_pass_round", bjorn.id, seen=bjorn.revision)
    assert now(bjorn).condition.doomed
    table.gm.tap("d6_correct_round", table.id, table.last_entry.number, modifier=1)
    assert (now(bjorn).condition.doomed, now(bjorn).condition.dying) == (False, 4)


def test_letting_time_pass_lists_who_is_dying(table):
    patient(table, {"body": "dying"})
    assert "<li>Björn: " in table.gm.open("d6_pass_time", table.id)


def test_a_physician_who_came_in_time_saves_the_mangled_limb_too(table):
    bjorn = patient(table, {"body": "dying", "left_arm": "dying"}, stable=True)
    table.gm.tap("d6_part", bjorn.id, "body", word="physician")
    assert "A physician sees to Björn in time" in table.gm.open("journal", table.id)
    assert table.gm.tap("d6_pass_time", table.id, minutes=24 * 60).status_code == 200
    assert now(bjorn).level(Part.LEFT_ARM) is Level.DYING
    assert "no physician" not in table.gm.open("journal", table.id).lower()
