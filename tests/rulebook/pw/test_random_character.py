from functools import cache
from random import Random

import pytest

from rulebook.pw import creation, gear
from rulebook.pw.character import Character
from rulebook.pw.random_character import random_character
from rulebook.pw.switches import Setting, Switches
from rulebook.pw.worlds import world
from rulebook.schema import dump, load

EVERY_SETTING = pytest.mark.parametrize("setting", Setting)
STORY = (
    *("name", "appearance", "age", "gender", "identity", "personality", "motivation"),
    *("quirk", "quote", "background", "contact", "equipment", "money"),
)


@cache
def crowd(setting, language="sv", *, rolled_kp=False):
    switches, random = Switches(setting, rolled_kp), Random(1)
    return [random_character(switches, language, random) for _ in range(100)]


@EVERY_SETTING
@pytest.mark.parametrize("language", ["sv", "en"])
def test_a_random_character_is_whole_and_legal(setting, language):
    for sheet in crowd(setting, language):
        assert creation.missing(sheet, Switches(setting)) == []
        assert creation.remarks(sheet, Switches(setting)) == []
        assert (sum(sheet.attributes.levels), sheet.kp.max) == (16, 10)
        assert all(getattr(sheet, part) for part in STORY)
        assert load(Character, dump(sheet)) == sheet


@EVERY_SETTING
def test_a_random_character_is_ready_to_fight(setting):
    for sheet in crowd(setting):
        assert not sheet.weapons[sheet.in_hand].ranged
        remembered = {each.skill.name for each in (*sheet.weapons, sheet.defence) if each.skill}
        assert remembered <= {skill.name for skill in sheet.skills}


@EVERY_SETTING
def test_name_gender_and_attributes_fit_the_identity(setting):
    archetypes = {each.identity.sv: each for each in world(setting).archetypes}
    for sheet in crowd(setting):
        archetype = archetypes[sheet.identity]
        given = {"kvinna": archetype.names.women, "man": archetype.names.men}[sheet.gender]
        assert set(sheet.name.split()) & set(given)
        levels = [sheet.attributes[attribute] for attribute in archetype.attributes]
        assert levels == sorted(levels, reverse=True)


@EVERY_SETTING
def test_random_characters_vary(setting):
    assert len({sheet.identity for sheet in crowd(setting)}) >= 10
    assert {len(set(sheet.skills)) for sheet in crowd(setting)} == {1, 2, 3}


@EVERY_SETTING
def test_a_skill_with_a_weapon_comes_with_that_weapon(setting):
    assert all(set(each.weapon_skills) <= set(each.weapons) for each in world(setting).archetypes)


def test_switch_the_setting_steers_the_gear():
    def firearms(setting):
        return any(weapon.firearm for sheet in crowd(setting) for weapon in sheet.weapons)

    assert (firearms(Setting.FANTASY), firearms(Setting.MODERN)) == (False, True)


def test_a_weapon_group_that_is_not_offered_is_not_handed_out():
    switches, random = Switches(Setting.MODERN, hidden_groups=("Pistoler",)), Random(1)
    sheets = [random_character(switches, "sv", random) for _ in range(100)]
    usual = {weapon.group for sheet in crowd(Setting.MODERN) for weapon in sheet.weapons}
    assert "Pistoler" in usual
    assert {weapon.group for sheet in sheets for weapon in sheet.weapons} == usual - {"Pistoler"}
    assert "Pistolskytte" not in {skill.name for sheet in sheets for skill in sheet.skills}


@EVERY_SETTING
def test_with_no_weapons_on_offer_a_random_character_is_unarmed_and_legal(setting):
    groups = tuple({weapon.group for weapon in gear.all_weapons()})
    switches, random = Switches(setting, hidden_groups=groups), Random(1)
    for sheet in (random_character(switches, "sv", random) for _ in range(100)):
        assert (sheet.weapons, sheet.defence.skill) == ((), None)
        assert creation.missing(sheet, switches) == creation.remarks(sheet, switches) == []


def test_switch_kp_is_rolled():
    switches, sheets = Switches(rolled_kp=True), crowd(Setting.FANTASY, rolled_kp=True)
    assert {sheet.kp.max for sheet in sheets} == {7, 8, 9, 10, 11, 12}
    assert not any(creation.missing(s, switches) or creation.remarks(s, switches) for s in sheets)


def test_the_same_chance_gives_the_same_character():
    assert random_character(Switches(), "sv", Random(1)) == crowd(Setting.FANTASY)[0]
