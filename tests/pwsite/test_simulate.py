"""`pwsite simulate`, on files."""

import json
import sys

import pytest

from pwsite.cli import main
from tests.tables import EXAMPLES

INGRID, GUARD = (EXAMPLES / f"pw-{name}.json" for name in ("ingrid", "guard"))


def simulate(*arguments):
    try:
        return main(["simulate", *map(str, arguments)])
    except SystemExit as stop:
        return stop.code


def changed(tmp_path, **keys):
    path = tmp_path / "changed.json"
    path.write_text(json.dumps(json.loads(GUARD.read_bytes()) | keys))
    return path


def test_the_same_seed_gives_the_same_json_and_no_data_folder(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("PWSITE_DATA", str(tmp_path / "data"))
    answers = []
    for seed in (5, 5, 6):
        assert simulate(INGRID, "--against", GUARD, "--fights", 200, "--seed", seed, "--json") == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        answers.append(json.loads(printed.out))
    assert answers[0] == answers[1]
    assert answers[0]["rounds"] != answers[2]["rounds"]
    assert answers[0]["fights"] == 200
    assert answers[0]["win"] + answers[0]["characters"][0]["down"] == pytest.approx(1)
    assert not (tmp_path / "data").exists()


def test_somebody_at_0_kp_is_out_and_a_terminal_gets_a_progress_bar(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    fallen = changed(tmp_path, kp={"max": 8, "lost": 8})
    assert simulate(INGRID, "--against", fallen, "--fights", 10) == 0
    printed = capsys.readouterr()
    assert "The first side wins 100.0%" in printed.out
    assert "] 0/10\r" in printed.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([INGRID], "--against"),
        ([INGRID, "--against"], "at least one"),
        (["--against", GUARD], "FILE"),
        ([INGRID, "--against", GUARD, "--fights", "100001"], "from 1 to 100000"),
        ([INGRID, "--against", GUARD, "--fights", "0"], "from 1 to 100000"),
        ([INGRID, "--against", EXAMPLES / "d6-robber.json"], "different games"),
        (
            [EXAMPLES / "sisu-onne.json", "--against", EXAMPLES / "sisu-paliel.json"],
            "not simulated",
        ),
        ([INGRID, "--against", "nobody.json"], "nobody.json"),
        ([INGRID, "--against", *[GUARD] * 120], "at most 120"),
    ],
)
def test_bad_input_is_one_clear_line(capsys, arguments, message):
    assert simulate(*arguments) != 0
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err


def test_somebody_with_no_weapon_is_named(capsys, tmp_path):
    assert simulate(INGRID, "--against", changed(tmp_path, weapons=[])) == 1
    assert "Tempelvakt has no way to attack" in capsys.readouterr().err


def test_d6_files_also_get_the_risk_of_losing_a_limb(capsys):
    ragna, robber = EXAMPLES / "d6-ragna.json", EXAMPLES / "d6-robber.json"
    assert simulate(ragna, "--against", robber, "--fights", 50, "--json") == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["win"] > 0.5
    assert set(answer["characters"][0]) == {"name", "down", "dead", "limb"}
