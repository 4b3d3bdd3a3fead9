"""`pwsite print`, on files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from pwsite.cli import main

ROOT = Path(__file__).parents[2]
INGRID, GUARD = (ROOT / "tests/examples" / f"pw-{name}.json" for name in ("ingrid", "guard"))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, output="out.pdf"):
    return main(["print", *map(str, arguments), "-o", output])


def pages():
    return [page.extract_text() for page in PdfReader("out.pdf").pages]


def file_with(**keys):
    Path("hero.json").write_text(json.dumps({"system": "parallel-worlds"} | keys))
    return "hero.json"


def test_it_prints_in_the_given_order_and_makes_nothing_but_the_pdf(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "print", GUARD, INGRID, "-o", "out.pdf"],
        env=os.environ | {"PWSITE_DATA": "data", "DJANGO_SETTINGS_MODULE": "pwsite.settings"},
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert [each.name for each in tmp_path.iterdir()] == ["out.pdf"]
    guard, ingrid = pages()
    assert "Tempelvakt" in guard
    assert "Ingrid Åkerlund" in ingrid


def test_gear_given_by_name_takes_its_figures_from_the_tables():
    assert run(file_with(attributes={"fysik": 4}, weapons=["svärd"])) == 0
    assert "2T+6" in pages()[0]


@pytest.mark.parametrize(
    ("options", "words"), [((), "ett rollspel av"), (("--lang", "en"), "a role-playing game by")]
)
def test_the_language_is_swedish_unless_english_is_asked_for(options, words):
    assert run(GUARD, *options) == 0
    assert f"{words} Tomas Arfert" in pages()[0]


def test_unhurt_keeps_a_lost_limb_and_a_maiming():
    limbs = {"left_arm": "dead", "right_leg": "dying"}
    assert run(file_with(system="d6", wounds=limbs), "--unhurt") == 0
    hurt = pages()[0]
    assert run(file_with(system="d6")) == 0
    more = [hurt.count(word) - pages()[0].count(word) for word in ("Förstörd", "Sargad")]
    assert more == [1, 0]

    wounds = [{"text": "Enögd", "outcome": "maimed"}, {"text": "Blåtira"}]
    assert run(file_with(system="sisu", wounds=wounds), "--unhurt") == 0
    assert ("Enögd" in pages()[0], "Blåtira" in pages()[0]) == (True, False)


def test_unhurt_prints_what_an_unhurt_character_would():
    def drawing(*arguments):
        assert run(*arguments) == 0
        return PdfReader("out.pdf").pages[0].get_contents().get_data()

    whole = drawing(file_with())
    assert drawing(file_with(kp={"lost": 3})) != whole
    assert drawing(file_with(kp={"lost": 3}), "--unhurt") == whole


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"attributes": {"fysik": "stark"}}, "attributes.fysik: should be a whole number"),
        ({"weapons": ["Svärd", "Svrd"]}, 'weapons[1]: the name "Svrd" is not in the tables'),
        ({"system": "chess"}, "system: should be one of"),
    ],
)
def test_a_broken_file_gets_one_line_and_the_old_pdf_stays(capsys, keys, fault):
    Path("out.pdf").write_text("old")
    assert run(INGRID, file_with(**keys)) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"pwsite: hero.json: {fault}")
    assert Path("out.pdf").read_text() == "old"


def test_a_missing_file_is_named(capsys):
    assert run("nobody.json") == 1
    assert capsys.readouterr().err.startswith("pwsite: nobody.json: cannot be read")


def test_unknown_keys_get_a_warning(capsys):
    assert run(file_with(name="Åke", bakgrund="Smed", kp={"left": 3})) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert line == "pwsite: warning: hero.json: unknown keys are ignored: bakgrund, kp.left"
    assert "Åke" in pages()[0]


def test_a_character_file_is_never_written_over(capsys):
    before = Path(file_with()).read_bytes()
    os.link("hero.json", "same.pdf")
    assert run("hero.json", output="./hero.json") == 1
    assert run("hero.json", output="same.pdf") == 1
    assert run(INGRID, output="hero.json") == 1
    assert len(capsys.readouterr().err.splitlines()) == 3
    assert Path("hero.json").read_bytes() == Path("same.pdf").read_bytes() == before


@pytest.mark.parametrize("output", ["nowhere/out.pdf", "."])
def test_an_output_that_cannot_be_written_leaves_nothing(capsys, tmp_path, output):
    assert run(GUARD, output=output) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"pwsite: cannot write {Path(output)}: ")
    assert list(tmp_path.iterdir()) == []
