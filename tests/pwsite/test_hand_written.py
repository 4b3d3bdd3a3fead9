"""Character files with the slips that people make, through the commands."""

import json
from pathlib import Path

import pytest

from pwsite.cli import main

EXAMPLES = Path(__file__).parents[1] / "examples"
PISTOL = {"name": "Signalpistol", "attack": 1, "damage": 2, "short_m": 10, "max_m": 50}
SWORD = {"name": "Svärd", "damage": "+2T"}


@pytest.fixture
def odds(tmp_path, capsys):
    """An example with some keys changed, against itself as it was. Gives the status and output."""

    def run(example, *flags, **keys):
        original, changed = EXAMPLES / f"{example}.json", tmp_path / "hero.json"
        changed.write_text(json.dumps(json.loads(original.read_bytes()) | keys))
        status = main(["odds", str(changed), str(original), "--json", *flags])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("example", ["pw-ingrid", "pw-guard", "d6-ragna", "d6-robber"])
def test_the_examples_get_no_warning(odds, example):
    status, _out, said = odds(example)
    assert (status, said) == (0, "")


@pytest.mark.parametrize("kind", [{}, {"kind": "Firearm"}])
def test_a_weapon_with_a_range_is_ranged(odds, kind):
    status, _out, said = odds("pw-ingrid", "--distance", "500", weapons=[PISTOL | kind])
    assert (status, "Signalpistol" in said) == (1, True)
    firearm = {"kind": "ranged", "firearm": bool(kind)}
    assert odds("pw-ingrid", weapons=[PISTOL | kind]) == odds(
        "pw-ingrid", weapons=[PISTOL | firearm]
    )


@pytest.mark.parametrize(
    ("example", "keys", "warning"),
    [
        (
            "pw-ingrid",
            {"weapons": [{"name": "Värja", "skill": {"name": "Fäktning"}}]},
            "Fäktning is not among the character's skills",
        ),
        ("pw-ingrid", {"attributes": {"fysik": 4, "Närvaro": 3}}, "0: Intelligens, Motorik\n"),
        ("d6-ragna", {"weapons": [SWORD | {"skill": "Närstird"}]}, "Närstird is not a known"),
        ("d6-ragna", {"defence": "Duka"}, "Duka is not a known"),
        ("d6-ragna", {"wounds": {"head": "incapacitated"}}, "Utslagen, but awake"),
        (
            "d6-robber",
            {"skills": [{"name": "Närstrid", "attribute": "agility", "code": "+2T"}]},
            "Närstrid 2T is below its attribute",
        ),
    ],
)
def test_what_was_hardly_meant_gets_a_warning(odds, example, keys, warning):
    status, _out, said = odds(example, **keys)
    assert (status, len(said.splitlines())) == (0, 1)
    assert warning in said


def test_a_misspelt_part_is_named_as_it_was_written(odds):
    assert ": wounds.left leg: should be" in odds("d6-ragna", wounds={"left leg": "dead"})[2]


@pytest.mark.parametrize(
    ("example", "keys"),
    [("pw-ingrid", {"condition": {"fate": "dead"}}), ("d6-ragna", {"wounds": {"head": "dead"}})],
)
def test_a_dead_attacker_gets_a_warning(odds, example, keys):
    status, out, said = odds(example, **keys)
    assert (status, "hit" in json.loads(out)) == (0, True)
    assert said.endswith("hero.json: the attacker is dead\n")


def test_in_sisu_a_dead_attacker_cannot_roll(odds):
    wounds = [{"text": "Krossad", "outcome": "dead"}]
    status, _out, said = odds("sisu-onne", "--skill", "Klubba", "--stake", "3", wounds=wounds)
    assert (status, "out of action" in said) == (1, True)


def test_a_distance_that_a_melee_weapon_ignores_gets_a_warning(odds):
    status, out, said = odds("pw-ingrid", "--distance", "30")
    assert (status, out) == odds("pw-ingrid")[:2]
    assert said == "pwsite: warning: --distance is ignored, as Värja is a melee weapon\n"
    assert odds("pw-ingrid", "--distance", "30", weapons=[PISTOL])[2] == ""
