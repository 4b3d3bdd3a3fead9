"""Die codes, budgets, points and checks."""

from random import Random

import pytest

from rulebook.d6 import creation, experience, tables
from rulebook.d6.body import Level, Part
from rulebook.d6.checks import Check, check_pool, make_check
from rulebook.d6.codes import Code, read_code, read_damage
from rulebook.d6.pools import Effort
from rulebook.d6.switches import Switches, Wild
from rulebook.events import Refusal
from rulebook.schema import Malformed
from tests.rulebook.d6.people import HERO, RULES, person, rolls

DODGE = [{"name": "Ducka", "attribute": "agility", "code": "4T+2"}]


@pytest.mark.parametrize("text", ["3T+1", "3D+1", "3T6+1", "3d6 + 1", " 3 t+1 "])
def test_codes_are_read_in_every_spelling(text):
    assert read_code(text) == Code(3, 1)


@pytest.mark.parametrize(
    "text", ["", "3", "T", "3T8", "3T-1", "3T+", "²T", "31T", "9" * 5000 + "T"]
)
def test_other_texts_are_refused(text):
    with pytest.raises(Refusal):
        read_code(text)


def test_codes_are_written_as_they_are_read():
    for text in ("+2T+2", "4T", "+2", "+0T", "0T"):
        assert str(read_damage(text)) == text
    assert (Code(2, 2) + Code(1, 2), Code.of_size(Code(2, 2).size + 1)) == (Code(3, 4), Code(3))


def test_a_file_is_told_where_its_fault_is():
    with pytest.raises(Malformed, match=r"attributes\.agility: .*3T\+1"):
        person(attributes={"agility": "tre"})
    with pytest.raises(Malformed, match=r"toughness: .*30T"):
        person(toughness="900T")


def test_a_file_may_put_the_general_level_on_the_head():
    assert person(wounds={"head": "dying", "body": "wounded"}).level(Part.BODY) is Level.DYING


def test_templates_and_random_characters_keep_the_budgets():
    made = [creation.random_character("sv", Random(seed)) for seed in range(50)]
    for sheet in (*tables.templates("sv"), *tables.templates("en"), *made):
        assert creation.remarks(sheet) == [], sheet.description
        assert not creation.unrated(sheet)
    assert (len(tables.templates("sv")), len(tables.bestiary("en"))) == (5, 12)


def test_going_over_budget_is_remarked():
    sheet = person(attributes={"agility": "1T", "physique": "5T+1"}, skills=DODGE)
    assert [(each.kind[10:], *each.facts.values()) for each in creation.remarks(sheet)] == [
        ("attributes_over", "+1"),
        ("skills_left", "3T+1"),
        ("attribute_high", "Fysik"),
        ("skill_high", "Ducka"),
    ]


def test_what_a_pip_costs():
    sheet = person(skills=DODGE, character_points=67)
    sheet = experience.improve(sheet, HERO, "Ducka", Code(4, 2))[0]
    assert (sheet.skill("Ducka").code, sheet.character_points) == (Code(5), 63)
    sheet = experience.improve(sheet, HERO, "Simma", Code(3))[0]
    assert (sheet.skill("Simma").code, sheet.character_points) == (Code(3, 1), 60)
    sheet = experience.improve(sheet, HERO, "physique", Code(3))[0]
    assert (sheet.skill("Simma").code, sheet.own_toughness) == (Code(3, 2), Code(3))
    sheet = experience.improve(sheet, HERO, "agility", Code(3))[0]
    assert sheet.character_points == 0
    with pytest.raises(Refusal):
        experience.improve(sheet, HERO, "acumen", Code(3))


def test_a_fate_point_doubles_the_dice_before_penalties():
    sheet = person(skills=DODGE, wounds={"body": "wounded"})
    assert check_pool(sheet, Check("ducka", effort=Effort(fate=True))).code == Code(7, 4)
    assert check_pool(sheet, Check("Ducka", effort=Effort(unhindered=True))).code == Code(4, 2)
    assert check_pool(sheet, Check("Simma", effort=Effort(actions=2))).code == Code(1)


def test_a_character_point_rolls_on_and_is_never_taken():
    check = Check("agility", effort=Effort(points=1), difficulty=11)
    sheet, events = make_check(person(), HERO, check, RULES, rolls(1, 2, 3, 6, 3))
    assert (events[0].kind, events[0].rolls[0].total) == ("d6.check.success", 11)
    assert sheet.character_points == 4


def test_the_wild_die_switches():
    def made(wild, *faces):
        events = make_check(person(), HERO, Check("agility"), Switches(wild), rolls(*faces))[1]
        return events[0].rolls[0].total, len(events)

    assert made(Wild.COMPLICATES, 1, 3, 5) == (9, 2)
    assert made(Wild.NONE, 6, 1, 1) == (8, 1)


def test_more_than_60_dice_are_refused_before_any_is_thrown():
    check = Check("agility", effort=Effort(fate=True, extra_dice=1))
    with pytest.raises(Refusal) as refusal:
        make_check(person("30T"), HERO, check, RULES, rolls())
    assert refusal.value.reason.facts == {"most": 60}
