from dataclasses import replace

import pytest

from rulebook.pw import gear, inventory
from rulebook.pw.character import NO_WEAPON, Skill
from rulebook.pw.gear import Item
from rulebook.pw.inventory import Shelf
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from tests.rulebook.builders import character, refusal

FENCING = Knowhow(Applies.INDIRECTLY, SkillUse("Fäktare"))


def worn(sheet):
    return [piece.worn for piece in sheet.armour]


def test_the_first_weapon_is_taken_in_hand_and_the_second_is_not():
    sheet = inventory.added(character(in_hand=NO_WEAPON), gear.weapon("Svärd"))
    sheet = inventory.added(sheet, gear.weapon("Dolk"))
    assert sheet.weapon(sheet.in_hand).name == "Svärd"


@pytest.mark.parametrize(
    ("in_hand", "gone", "held"),
    [(1, 0, "Dolk"), (1, 2, "Dolk"), (1, 1, "Svärd"), (NO_WEAPON, 0, "Knytnäve")],
)
def test_removing_a_weapon_leaves_the_right_one_in_hand(in_hand, gone, held):
    sheet = character(weapons=["Svärd", "Dolk", "Spjut"], in_hand=in_hand)
    sheet = inventory.removed(sheet, Shelf.WEAPONS, gone)
    assert sheet.weapon(sheet.in_hand).name == held


def test_putting_on_armour_takes_off_the_piece_in_its_place():
    sheet = inventory.added(character(armour=["Ringbrynja", "Sköld"]), gear.armour("Mjukt läder"))
    assert worn(sheet) == [False, True, True]
    assert worn(inventory.changed(sheet, 0, gear.armour("Ringbrynja"))) == [True, True, False]


def test_of_two_copies_of_one_shield_only_one_is_worn():
    shield = gear.armour("Sköld")
    assert worn(inventory.added(character(armour=[shield]), shield)) == [False, True]


def test_packed_armour_takes_nothing_off():
    packed = replace(gear.armour("Helrustning"), worn=False)
    assert worn(inventory.added(character(armour=["Ringbrynja"]), packed)) == [True, False]


def test_choices_are_remembered_per_weapon_and_for_the_fists():
    sheet = inventory.armed(character(weapons=["Svärd", "Värja"]), 1, FENCING)
    assert (sheet.in_hand, [each.knowhow for each in sheet.weapons]) == (1, [Knowhow(), FENCING])
    sheet = inventory.armed(sheet, NO_WEAPON, Knowhow(Applies.DIRECTLY))
    assert sheet.weapon(sheet.in_hand).knowhow == Knowhow(Applies.DIRECTLY)


def test_remembered_choices_follow_a_renamed_skill():
    sheet = character(skills=["Fäktare"], weapons=["Värja"], defence=FENCING, unarmed=FENCING)
    sheet = inventory.changed(inventory.armed(sheet, 0, FENCING), 0, Skill("Duellant"))
    choices = (sheet.weapons[0], sheet.defence, sheet.unarmed)
    assert [choice.skill.name for choice in choices] == ["Duellant"] * 3


def test_a_full_list_takes_no_more():
    sheet = character(equipment=(Item("Sten"),) * 100)
    assert refusal(inventory.added, sheet, Item("Rep")).kind == "list.full"
