import json
from pathlib import Path

import pytest

from rulebook.files import MAX_BYTES, read_character
from rulebook.pw import SYSTEM, modifiers
from rulebook.pw.character import Attributes, Character, Kp, Skill
from rulebook.schema import Malformed, dump
from tests.rulebook.builders import DEFAULT

EXAMPLES = Path(__file__).parents[1] / "examples"


def read(content):
    return read_character(content, {SYSTEM: Character})


def example(name):
    return read((EXAMPLES / f"pw-{name}.json").read_bytes())


def file_with(**keys):
    return json.dumps({"system": SYSTEM, **keys}).encode()


def fault(content):
    with pytest.raises(Malformed) as caught:
        read(content)
    return caught.value


def bonus(terms):
    return sum(term.value for term in terms)


def test_ingrid_is_read_whole():
    sheet = example("ingrid").sheet
    assert (sheet.name, sheet.kp, sheet.et) == ("Ingrid Åkerlund", Kp(10, 2), 3)
    assert sheet.attributes == Attributes(4, 5, 3, 4)
    assert sheet.skills == (Skill("Fäktare"), Skill("Fotografiskt minne", innate=True))
    assert [each.name for each in sheet.equipment] == ["Karbidlampa", "Måttband", "Skissbok"]


def test_gear_given_by_name_takes_its_figures_from_the_tables():
    sheet = example("ingrid").sheet
    attacks = [bonus(modifiers.attack_terms(sheet, each, DEFAULT)) for each in sheet.weapons]
    assert attacks == [4 + 2 + 3 - 1, 3 + 1 + 1 - 1]
    assert bonus(modifiers.defence_terms(sheet, DEFAULT)) == 4 + 1 + 1


def test_the_guard_gets_defaults_for_what_is_left_out():
    sheet = example("guard").sheet
    assert (sheet.kp, sheet.et, sheet.skills, sheet.quote) == (Kp(8, 0), 0, (), "")
    assert bonus(modifiers.attack_terms(sheet, sheet.weapons[0], DEFAULT)) == 3 + 2 + 2 - 2
    assert bonus(modifiers.defence_terms(sheet, DEFAULT)) == 3 + 2 + 3


@pytest.mark.parametrize("name", ["ingrid", "guard"])
def test_an_example_has_no_unknown_keys_and_survives_being_written(name):
    found = example(name)
    assert found.unknown_keys == ()
    assert read(file_with(**dump(found.sheet))) == found


def test_a_figure_in_the_file_wins_over_the_table():
    [sword] = read(file_with(weapons=[{"name": "Svärd", "damage": 5}])).sheet.weapons
    assert (sword.attack, sword.damage) == (2, 5)


def test_gear_of_ones_own_needs_only_a_figure():
    [pan] = read(file_with(weapons=[{"name": "Stekpanna", "damage": 1}])).sheet.weapons
    assert (pan.attack, pan.damage, pan.ranged) == (0, 1, False)


def test_an_age_may_be_a_number():
    assert read(file_with(age=34)).sheet.age == "34"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_whatever_notepad_saves_is_read(encoding):
    content = f'{{"system": "{SYSTEM}", "name": "Åke"}}'.encode(encoding)
    assert read(content).sheet.name == "Åke"


def test_unknown_keys_are_named():
    content = file_with(nmae="Åke", kp={"maks": 8}, skills=[{"name": "Kock", "level": 2}])
    assert read(content).unknown_keys == ("nmae", "kp.maks", "skills[0].level")


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"format": "something-else"}, "format"),
        ({"version": 2}, "version"),
        ({"version": "ett"}, "version"),
        ({"system": "chess"}, "system"),
        ({"system": [SYSTEM]}, "system"),
        ({"name": "x" * 81}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"name": "\ud800"}, "name"),
        ({"attributes": [3, 3, 3, 3]}, "attributes"),
        ({"attributes": {"fysik": 11}}, "attributes.fysik"),
        ({"attributes": {"fysik": "stark"}}, "attributes.fysik"),
        ({"attributes": {"fysik": True}}, "attributes.fysik"),
        ({"kp": {"max": 0}}, "kp.max"),
        ({"kp": {"max": 8, "lost": 9}}, "kp"),
        ({"et": 8}, "et"),
        ({"skills": [{"name": "Kock"}, {}]}, "skills[1].name"),
        ({"weapons": "Svärd"}, "weapons"),
        ({"weapons": [{"name": "Svärd", "identity": "very"}]}, "weapons[0].identity"),
        ({"weapons": [{"name": "Kastkniv", "max_m": "far"}]}, "weapons[0].max_m"),
        ({"armour": ["Kavaj"]}, "armour[0]"),
        ({"equipment": ["Rep"] * 101}, "equipment"),
    ],
)
def test_a_broken_file_names_the_key(keys, key):
    error = fault(file_with(**keys))
    assert error.key == key
    assert str(error).startswith(f"{key}: ")
    assert "\n" not in str(error)


def test_a_misspelt_weapon_gets_a_suggestion():
    assert 'did you mean "Svärd"' in str(fault(file_with(weapons=["Svard"])))


def test_broken_json_names_the_line():
    assert "line 2" in str(fault(b'{"name": "A",\n oops}'))


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"\x89PNG\x81\x8d", b"[" * 100_000, b" " * MAX_BYTES + b"{}"],
    ids=["empty", "a list", "a picture", "too deep", "too large"],
)
def test_something_that_is_no_character_file_is_refused(content):
    assert fault(content).key == ""
