"""The two authors' pages, and `pwsite study`."""

import json

import pytest

from pwsite.cli import main
from tests.combat.trials.asking import words
from tests.tables import Visitor


def test_sisus_page_answers_for_an_fv_and_a_grid(db):
    page = Visitor().open("sisu_study", query="?fv=20&columns=5&rows=4")
    assert "one die at a time lasts 190.0 rolls" in words(page)
    assert "until T6 until T10 until T20 until collapse 1 10.0 40.0 90.0 190.0" in words(
        page.replace("><", "> <")
    )
    own = Visitor().open("sisu_study", query="?fv=4&dice=T8,+T4")
    assert "T4 100%, T8 50%" in words(own)


def test_d6s_page_answers_for_a_damage_code_and_a_toughness(db):
    page = Visitor().open("d6_study", query="?damage=1T&toughness=0&no_wild_die=on")
    assert "out 8% of the time on the head and 0% on the body" in words(page)
    assert "18.00 when every hit is on the body" in words(page)


def test_damage_that_can_never_wound_has_no_mean(db):
    assert ">1000" in words(
        Visitor().open("d6_study", query="?damage=0&toughness=9T&no_wild_die=1")
    )


@pytest.mark.parametrize(
    ("route", "key", "value"),
    [("sisu_study", "fv", "99"), ("sisu_study", "dice", "T1"), ("d6_study", "damage", "mycket")],
)
def test_bad_input_is_marked_at_its_field_and_kept(db, route, key, value):
    page = Visitor().open(route, query=f"?{key}={value}")
    assert f'id="id_{key}_error"' in page
    assert f'value="{value}"' in page
    assert "<figure" not in page


def test_the_command_prints_the_same_figures(capsys):
    assert main(["study", "d6", "--json"]) == 0
    survival = json.loads(capsys.readouterr().out)["survival"]
    assert survival["5"]["Döende: alive"] == pytest.approx(1925 / 2592)
    assert main(["study", "sisu", "fv=20"]) == 0
    assert "1 10.0 40.0 90.0 190.0" in words(capsys.readouterr().out)


@pytest.mark.parametrize("arguments", [["chess"], ["d6", "fv=3"], ["d6", "damage=x"]])
def test_the_command_fails_in_one_line(capsys, arguments):
    assert main(["study", *arguments]) == 1
    assert capsys.readouterr().err.count("\n") == 1
