"""Weapons with more dice than one, and things that are neither weapons nor armour."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulebook.pw import duel, modifiers
from rulebook.pw.character import Character
from rulebook.pw.gear import Bonuses, Item, Structure
from rulebook.pw.gear_lists import read_gear_list, row_of
from rulebook.schema import Malformed, load
from tests.rulebook.builders import character

LIST = """namn;sort;skada;närvaro;konstruktionspoäng;kort_m;max_m
Strålpistol;eldvapen;2T+1;;;20;100
Amulett;sak;;+2;;;
T-Ford;fordon;;;30;;
"""


def weapon(**keys):
    return load(Character, {"weapons": [{"name": "Stråle", "kind": "melee"} | keys]}).weapons[0]


@pytest.mark.parametrize(
    ("code", "read"), [("2T", (2, 0)), ("3t6 + 2", (3, 2)), ("2D6−1", (2, -1)), ("T+4", (1, 4))]
)
def test_damage_can_be_written_as_a_code(code, read):
    assert (weapon(damage=code).damage_dice, weapon(damage=code).damage) == read


@pytest.mark.parametrize("code", ["0T", "21T", "2T20"])
def test_a_code_that_cannot_be_rolled_is_named(code):
    with pytest.raises(Malformed, match=r"weapons\[0\]\.damage"):
        weapon(damage=code)


def test_the_odds_count_every_die():
    """2T reaches 10 in 6 throws of 36, and one die never does."""
    odds = duel.odds(character(), character(), weapon(damage="2T"))
    assert odds.down == odds.hit * Fraction(6, 36)
    assert duel.odds(character(), character(), weapon(damage=0)).down == 0


def test_a_broken_thing_gives_no_modifier():
    amulet = Item("Amulett", bonuses=Bonuses(narvaro=2), structure=Structure(3))
    for thing, bonus in ((amulet, 2), (replace(amulet, structure=Structure(3, 3)), 0)):
        terms = modifiers.bonus_terms(character(equipment=(thing,)), "narvaro")
        assert sum(term.value for term in terms) == bonus


def test_a_gear_list_holds_a_ray_gun_an_amulet_and_a_car():
    read = read_gear_list(LIST.encode())
    assert read.faults == []
    gun, amulet, car = read.items
    assert (gun.weapon.damage_dice, gun.weapon.damage, row_of(gun)["damage"]) == (2, 1, "2T+1")
    assert (amulet.item.bonuses, car.item.structure) == (Bonuses(narvaro=2), Structure(30))
