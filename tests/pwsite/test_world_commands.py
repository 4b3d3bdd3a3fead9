"""`pwsite random` and `pwsite world check`."""

import json

import pytest
from pypdf import PdfReader

from pwsite.cli import main
from rulebook.files import read_character
from sheets.models import Character
from tests.tables import EXAMPLES

WORLD = str(EXAMPLES / "world.toml")
PW = ("random", "--system", "parallel-worlds")
EVERY_GAME = pytest.mark.parametrize("system", ["parallel-worlds", "sisu", "d6"])


@pytest.fixture
def run(capsys):
    def output(*arguments):
        assert main(list(arguments)) == 0
        return capsys.readouterr().out

    return output


@EVERY_GAME
def test_json_is_a_list_of_character_files_that_a_seed_repeats(run, system):
    command = ("random", "--system", system, "--count", "3", "--json", "--seed")
    files = json.loads(run(*command, "7"))
    read = [read_character(json.dumps(file).encode(), Character.types) for file in files]
    assert [(file.system, file.unknown_keys) for file in read] == [(system, ())] * 3
    assert json.loads(run(*command, "7")) == files != json.loads(run(*command, "8"))


@EVERY_GAME
def test_the_same_people_get_a_line_and_a_rollformular_each(run, system, tmp_path):
    command = ("random", "--system", system, "--count", "2", "--seed", "1")
    names = [file["name"] for file in json.loads(run(*command, "--json"))]
    lines = run(*command, "-o", str(tmp_path / "out.pdf")).splitlines()
    assert [line.split(" · ")[0] for line in lines] == names
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages)
    assert all(name in text for name in names)


def test_a_negative_year_alone_picks_the_nearest_world(run):
    files = json.loads(run(*PW, "--year", "-44", "--count", "8", "--seed", "1", "--json"))
    assert all(file["money"].endswith(" denarer") for file in files)
    assert len({file["identity"] for file in files}) >= 7


def test_a_world_is_named_or_is_a_file(run):
    assert run(*PW, "--world", "Vikingatiden", "--seed", "1") == run(
        *PW, "--year", "950", "--seed", "1"
    )
    [file] = json.loads(run(*PW, "--world", WORLD, "--json"))
    assert (file["identity"], file["house_rules"]["tracks"][0]["name"]) == ("Ockultist", "Förstånd")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("random", "--system", "schack"), "schack"),
        ((*PW, "--world", "atlantis"), "stone-age"),
        ((*PW, "--year", "nitton"), "nitton"),
        ((*PW, "--count", "0"), "1 to 1000"),
        (("random", "--system", "sisu", "--year", "1924"), "--year"),
        (("world", "check", "nowhere.toml"), "nowhere.toml"),
    ],
)
def test_bad_input_is_one_line_that_names_it(capsys, arguments, named):
    with pytest.raises(SystemExit, match=r"[12]"):
        raise SystemExit(main(list(arguments)))
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert named in error


def test_check_prints_a_world_as_it_would_be_read(run):
    text = run("world", "check", WORLD, "--lang", "en")
    for part in ("1920–1929", "Ray gun", "Damage 2T", "Radio (from 1925)", "Arms +6/+2", "Skakad"):
        assert part in text


def test_check_names_a_fault_by_its_key(capsys, tmp_path):
    (tmp_path / "w.toml").write_text('name = "X"\ngear = ["Kniv", "Lasersvärd"]', encoding="utf-8")
    assert main(["world", "check", str(tmp_path / "w.toml")]) == 1
    assert 'w.toml: gear[1]: "Lasersvärd"' in capsys.readouterr().err
