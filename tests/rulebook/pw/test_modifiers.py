from dataclasses import replace

import pytest

from rulebook.pw import gear, modifiers
from rulebook.pw.character import NO_WEAPON, Attribute, Skill
from rulebook.pw.checks import Check, check_pool
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from rulebook.pw.switches import Switches
from tests.rulebook.builders import DEFAULT, character


def bonus(terms):
    return sum(term.value for term in terms)


def attack(sheet, switches=DEFAULT, **options):
    return bonus(modifiers.attack_terms(sheet, sheet.weapon(0), switches, **options))


def worth(sheet, switches=DEFAULT, applies=Applies.DIRECTLY):
    return [modifiers.skill_value(sheet, each, applies, switches) for each in sheet.skills]


@pytest.mark.parametrize(
    ("held", "directly", "indirectly"), [(1, 3, 2), (2, 2, 1), (3, 1, 0), (5, 1, 0)]
)
def test_the_fewer_skills_the_more_each_is_worth(held, directly, indirectly):
    sheet = character(skills="abcde"[:held])
    assert [worth(sheet, applies=applies)[0] for applies in Applies] == [0, indirectly, directly]


def test_switch_skills_keep_their_row_and_bought_ones_use_the_last():
    sheet = character(skills=["Kock", Skill("Pilot", bought=True)])
    assert worth(sheet) == [2, 2]
    assert worth(sheet, Switches(skills_keep_row=True)) == [3, 1]


@pytest.mark.parametrize(("identity", "value"), [("no", 0), ("indirectly", 1), ("directly", 2)])
def test_identity_adds_to_a_skill(identity, value):
    knowhow = Knowhow(Applies(identity), SkillUse("kock"))
    assert bonus(modifiers.knowhow_terms(character(skills=["Kock"]), knowhow, DEFAULT)) == value + 3


def test_a_remembered_skill_that_has_left_the_sheet_gives_nothing():
    knowhow = Knowhow(skill=SkillUse("Fäktare"))
    assert bonus(modifiers.knowhow_terms(character(skills=["Kock"]), knowhow, DEFAULT)) == 0


@pytest.mark.parametrize(
    ("armour", "on_attack", "move", "on_climbing"),
    [("Helrustning", -3, 0, -5), ("Skottsäker väst", 0, 4, 0)],
)
def test_case_14_what_armour_hinders(armour, on_attack, move, on_climbing):
    sheet = character(fysik=2, armour=[armour])
    climbing = check_pool(sheet, Check(Attribute.FYSIK, agility=True), DEFAULT)
    assert attack(sheet) == 2 + on_attack
    assert modifiers.move(sheet, DEFAULT) == move
    assert climbing.bonus == 2 + on_climbing


@pytest.mark.parametrize(("only_body", "on_attack", "move"), [(False, -3, 3), (True, -2, 5)])
def test_switch_shield_and_helmet_hinder_or_do_not(only_body, on_attack, move):
    sheet = character(fysik=4, armour=["Ringbrynja", "Sköld", "Hjälm"])
    switches = Switches(only_body_armour_hinders=only_body)
    assert (attack(sheet, switches), modifiers.move(sheet, switches)) == (4 + on_attack, move)
    assert bonus(modifiers.defence_terms(sheet, switches)) == 4 + 5


def test_only_the_best_worn_piece_in_each_place_counts():
    packed = replace(gear.armour("Helrustning"), worn=False)
    sheet = character(armour=["Mjukt läder", "Ringbrynja", packed, "Sköld", "Sköld"])
    assert sum(piece.defence for piece in modifiers.worn(sheet)) == 4


@pytest.mark.parametrize(
    ("weapon", "room", "cramped"), [("Hillebard", 3, 1), ("Dolk", 1, 3), ("Värja", 3, 3)]
)
def test_cramped_places_favour_short_weapons(weapon, room, cramped):
    sheet = character(weapons=[weapon])
    assert (attack(sheet), attack(sheet, cramped=True)) == (3 + room, 3 + cramped)


def test_a_ranged_weapon_uses_motorik_and_adds_nothing_to_initiative():
    sheet = character(fysik=2, motorik=5, weapons=["Långbåge"])
    assert attack(sheet, cramped=True) == 5 + 2
    assert bonus(modifiers.initiative_terms(sheet, sheet.weapon(0))) == 2


def test_a_wound_goes_on_attack_defence_and_initiative():
    sheet = character(lost=5)
    assert attack(sheet) == 2
    assert bonus(modifiers.defence_terms(sheet, DEFAULT)) == 2
    assert bonus(modifiers.initiative_terms(sheet, sheet.weapon(NO_WEAPON))) == 2
