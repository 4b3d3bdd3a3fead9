"""D6-19 to D6-21: specialisations, traits and spells."""

from collections import Counter

import pytest

from rulebook.d6 import creation, experience, pools, spells, tables
from rulebook.d6.character import Character
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.codes import Code, read_modifier
from rulebook.d6.doubts import doubts
from rulebook.d6.pools import Effort
from rulebook.schema import Malformed, dump, load
from tests.rulebook.d6.people import HERO, person

MELEE = {"name": "Närstrid", "attribute": "agility", "code": "4T+2"}
SWORDS = {"name": "svärd", "skill": "Närstrid", "bonus": "+2"}


def listed(name, **changes):
    return dump(tables.traits("sv")[name]) | changes


def test_a_specialisation_goes_on_weapons_that_have_it_in_their_name():
    weapons = [dump(tables.weapons()[name]) for name in ("Långsvärd", "Dolk")]
    sheet = person(skills=[MELEE], specialisations=[SWORDS], weapons=weapons)
    codes = [check_pool(sheet, Check(weapon=at)).code for at in (0, 1)]
    assert codes == [Code(5, 1), Code(4, 2)]


def test_a_specialisation_needs_no_skill_and_a_pip_costs_half():
    sheet = person(specialisations=[SWORDS])
    sheet = experience.improve(sheet, HERO, "Närstrid: svärd", Code(3, 2))[0]
    assert check_pool(sheet, Check("Närstrid: svärd")).code == Code(4)
    assert (sheet.character_points, sheet.skills) == (5 - 2, ())


def test_specialisations_and_traits_are_paid_in_skill_dice():
    traits = [listed("Trollhud"), listed("Berest", rank=2), listed("Skuldsatt", rank=3)]
    sheet = person(specialisations=[SWORDS | {"bonus": "3T"}], traits=traits)
    assert creation.skill_budget(sheet) == (Code(1 + 3 + 2), Code(7 + 3))


def test_disadvantages_give_at_most_ten_dice():
    sheet = person(traits=[listed("Skuldsatt", rank=6), listed("Efterlyst", rank=6)])
    assert creation.skill_budget(sheet).allowed == Code(17)
    assert "d6.remark.disadvantages" in [remark.kind for remark in creation.remarks(sheet)]


def test_rolls_pick_up_modifiers_by_rank_and_fate_does_not_double_them():
    agile = {"name": "Vig", "modifier": "+1", "rolls": ["agility", "Smyga"]}
    sheet = person(traits=[listed("Kattfot", rank=2), listed("Klumpig"), agile])
    assert str(check_pool(sheet, Check("Smyga")).code) == "5T−1"
    assert str(check_pool(sheet, Check("Smyga", effort=Effort(fate=True))).code) == "8T−1"
    assert [str(check_pool(sheet, Check(name)).code) for name in ("Rida", "Speja")] == [
        "3T+1",
        "3T",
    ]


def test_modifiers_on_toughness_damage_and_initiative():
    sheet = person(traits=[listed("Trollhud"), listed("Björnkraft"), listed("Sen i starten")])
    assert pools.toughness_pool(sheet).dice == 4
    assert pools.weapon_damage(sheet, tables.weapons()["Dolk"]).dice == 1 + 2 + 1
    assert pools.weapon_damage(sheet, tables.weapons()["Lätt armborst"]).dice == 4
    assert pools.initiative_pool(sheet).dice == 2


@pytest.mark.parametrize(
    ("name", "cost", "ranks"), [("Berest", 10, [2]), ("Trollhud", 20, [2]), ("Klumpig", 10, [])]
)
def test_what_a_rank_costs_later(name, cost, ranks):
    sheet = experience.buy_rank(person(traits=[listed(name)], character_points=20), HERO, name, 1)[
        0
    ]
    assert (20 - sheet.character_points, [trait.rank for trait in sheet.traits]) == (cost, ranks)


@pytest.mark.parametrize(
    ("typed", "written"), [("1d6", "+1T"), ("2", "+2"), ("- 2", "−2"), ("–1T+1", "−1T+1")]
)
def test_modifiers_as_people_type_them(typed, written):
    assert str(read_modifier(typed)) == written


def test_trolldom_stands_in_for_magic_but_not_for_miracles():
    sorcery = {"name": "Trolldom", "attribute": "extranormal", "code": "5T"}
    known = [dump(tables.spells("sv")["Gnistpil"]), dump(tables.miracles("sv")["Tuktan"])]
    sheet = person(attributes={"extranormal": "2T"}, skills=[sorcery], spells=known)
    assert [check_pool(sheet, Check(weapon=at)).dice for at in spells.places(sheet)] == [5, 2]
    assert [spells.difficulty(sheet, spell) for spell in sheet.spells] == [11, 11 + 5]


@pytest.mark.parametrize("language", ["sv", "en"])
def test_there_is_a_dozen_of_each_and_all_name_known_rolls(language):
    traits, magic = tables.traits(language), tables.spells(language) | tables.miracles(language)
    assert list(Counter(trait.kind for trait in traits.values()).values()) == [12, 12, 12]
    assert (len(tables.spells(language)), len(magic)) == (12, 24)
    sheet = Character(traits=tuple(traits.values()), spells=tuple(magic.values()))
    assert (doubts(sheet), load(Character, dump(sheet))) == ([], sheet)


def test_slips_in_a_file_are_pointed_out():
    sheet = person(traits=[{"name": "Vig", "modifier": "+1", "rolls": ["Smygga"]}])
    assert [doubt.kind for doubt in doubts(sheet)] == ["d6.doubt.trait"]
    with pytest.raises(Malformed, match=r"armour\[0\].shield"):
        person(armour=[{"name": "Sköld", "code": "2T", "shield": "head"}])
