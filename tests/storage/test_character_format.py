"""The reader and the writer of character files, for every game."""

import json
from base64 import b64encode
from dataclasses import fields
from random import Random

import pytest

from rulebook.files import read_character, write_character
from rulebook.schema import Malformed, dump, load
from sheets.models import Character
from sheets.registry import SYSTEMS
from tests.storage.generated import damaged, generated, with_a_wrong_value
from tests.tables import EXAMPLES
from tests.uploads import photo

FILES = [
    pytest.param(path.read_text(encoding="utf-8"), id=path.stem)
    for path in sorted(EXAMPLES.glob("*.json"))
    if json.loads(path.read_bytes())["system"] in SYSTEMS
]


def read(content):
    return read_character(content, Character.types)


def fault(content):
    with pytest.raises(Malformed) as caught:
        read(content)
    return str(caught.value)


def file_with(**keys):
    return json.dumps({"system": "parallel-worlds", **keys}).encode()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_any_character_comes_back_the_same(system):
    random, blank, varied = Random(1), dump(system.sheet()), set()
    for _ in range(15):
        start = dump(system.random(system.game.switches(), "sv", random))
        sheet = load(system.sheet, generated(system.sheet, random, start))
        varied |= {key for key, value in dump(sheet).items() if value != blank[key]}
        content = write_character(system.game.key, sheet, photo())
        file = read(content)
        assert (file.sheet, file.unknown_keys, file.portrait) == (sheet, (), photo())
        assert write_character(file.system, file.sheet, file.portrait) == content
    assert len(varied) > 0.8 * len(fields(system.sheet))


@pytest.mark.parametrize("text", FILES)
def test_what_notepad_saves_loads_the_same(text):
    expected = read(text.encode())
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        assert read(text.replace("\n", "\r\n").encode(encoding)) == expected, encoding


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Åke ”Yxan” Berg", "cp1252"),
        ("Åsa – häxan från Öland", "cp1252"),
        ("Märta Sjöström", "mac_roman"),
        ("Märta Sjöström", "cp850"),
        ("Åke ”Yxan” Berg", "utf-16-le"),
        ("Åke ”Yxan” Berg", "utf-32"),
    ],
)
def test_a_name_is_read_as_it_was_typed(name, encoding):
    content = f'{{"system": "parallel-worlds", "name": "{name}"}}\r\n'.encode(encoding)
    assert read(content).sheet.name == name


@pytest.mark.parametrize(
    "data",
    [
        {"version": 5, "hero": {"name": "Åke"}},
        {"version": "11.3", "system": {"hp": 8}},
        {"format": "gurps", "version": 4, "system": "gurps"},
    ],
)
def test_another_programs_file_is_not_taken_for_a_newer_one_of_ours(data):
    assert "not a Spelbordet character" in fault(json.dumps(data).encode())


def shouted(data, key=""):
    if isinstance(data, dict):
        return {inner.upper(): shouted(value, inner) for inner, value in data.items()}
    if isinstance(data, list):
        return [shouted(each, key) for each in data]
    fixed = key in ("format", "system", "applies", "attribute", "covers", "kind", "left_leg")
    return data.upper() if fixed and isinstance(data, str) else data


@pytest.mark.parametrize("text", FILES)
def test_keys_and_fixed_words_may_be_in_any_letter_case(text):
    assert read(json.dumps(shouted(json.loads(text))).encode()) == read(text.encode())


def test_gear_from_the_tables_may_be_in_any_letter_case():
    typed = read(file_with(weapons=["VÄRJA"], armour=["mjukt läder"]))
    assert typed == read(file_with(weapons=["Värja"], armour=["Mjukt läder"]))


@pytest.mark.parametrize("text", FILES)
def test_a_damaged_file_is_read_or_refused_in_one_line(text):
    random, refused = Random(2), 0
    whole = read(text.encode())
    content = write_character(whole.system, whole.sheet, photo())
    for _ in range(50):
        wrong = json.dumps(with_a_wrong_value(json.loads(content), random)).encode()
        for each in (damaged(text.encode(), random), damaged(content, random), wrong):
            try:
                file = read(each)
            except Malformed as error:
                refused += bool(str(error).encode())
            else:
                assert read(write_character(file.system, file.sheet)).sheet == file.sheet
    assert refused > 50


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (file_with(version=99), "version: 99 is from a newer Spelbordet"),
        (b'{"system": "parallel-worlds", "et": 1, "et": 2}', "et: is given twice"),
        (file_with(kp={"max": 8, "Max": 9}), "kp.max: is given twice"),
        (file_with(x=json.loads("[" * 33 + "]" * 33)), "is nested more than 32 deep"),
        (b'{"system": "parallel-worlds", "et": NaN}', "holds a number that cannot be read"),
        (file_with(portrait="me.jpg"), "portrait: should be"),
        (file_with(portrait="data:image/png;base64,AAAA"), "portrait: not a picture"),
        ('{"name": "Åke"}'.encode("utf-16")[:-1], "cannot be read as text"),
    ],
)
def test_a_refusal_says_why(content, said):
    assert fault(content).startswith(said)


def test_null_is_an_empty_text_but_no_number():
    assert read(file_with(age=None, version=1.0)) == read(file_with())
    assert fault(file_with(kp={"max": None})) == "kp.max: should be a whole number"


def test_a_portrait_written_by_hand_is_made_a_small_jpeg():
    png = b64encode(photo((900, 900), kind="PNG")).decode()
    assert read(file_with(portrait=f"data:image/png;base64,{png}")).portrait[:2] == b"\xff\xd8"
