"""The finer points of the author's text, through a fight's pages."""

from urllib.parse import urlencode

import pytest

from tests.combat.pw.fights import Melee


@pytest.fixture
def skirmish(table):
    weapons = ["Långbåge", "Svärd", {"name": "Glock 17, 9 mm", "loaded": 5}]
    keys = {"name": "Hero", "identity": "Knekt", "attributes": {"fysik": 4, "motorik": 3}}
    table.add_character(keys | {"weapons": weapons})
    melee = Melee(table)
    melee.add("Vakt")
    return melee


def test_only_the_gm_can_pass_an_attack_with_a_weapon_that_is_not_in_hand(table, skirmish, rolls):
    skirmish.begin("Hero", "Vakt")
    refused = skirmish.attack("Vakt", table.owner, weapon=1, confirmed=1)
    assert (refused.status_code, "Svärd is not in hand" in refused.text) == (409, True)
    assert skirmish.attack("Vakt", weapon=1).status_code == 409
    rolls(1, 2, 6, 6)
    assert skirmish.attack("Vakt", weapon=1, confirmed=1).status_code == 200
    assert skirmish.turn == (1, "Vakt")


def test_the_warning_offers_to_draw_it_instead(table, skirmish):
    skirmish.begin("Hero", "Vakt")
    choices = skirmish.seen | {"weapon": 1}
    assert 'value="draw:1"' in table.owner.open(
        "pw_attack_choices", skirmish.id, query="?" + urlencode(choices)
    )
    table.owner.tap("pw_manoeuvre", skirmish.id, deed="draw:1", **skirmish.seen)
    assert (skirmish["Hero"].sheet.in_hand, skirmish.turn) == (1, (1, "Vakt"))


def test_an_archer_in_melee_is_warned(skirmish, rolls):
    skirmish.begin("Vakt", "Hero")
    rolls(1, 2, 6, 6)
    skirmish.attack("Hero")
    warned = skirmish.attack("Vakt", weapon=0)
    assert (warned.status_code, "only handguns can be fired" in warned.text) == (409, True)
    rolls(1, 2, 6, 6)
    assert skirmish.attack("Vakt", weapon=0, confirmed=1).status_code == 200


def test_a_pistol_is_topped_up_in_one_turn(table, skirmish):
    skirmish.begin("Hero", "Vakt")
    assert 'value="top_up:2"' in table.owner.open("fight", table.id)
    table.owner.tap("pw_manoeuvre", skirmish.id, deed="top_up:2", **skirmish.seen)
    assert (skirmish["Hero"].sheet.weapons[2].loaded, skirmish.turn) == (7, (1, "Vakt"))


def test_a_creatures_short_range_cannot_exceed_its_longest(skirmish):
    fields = {
        "name": "Drake",
        "kind": "creature",
        "attack_name_0": "Eld",
        "attack_reach_0": "30/10",
    }
    refused = skirmish.gm.tap("pw_add_foes", skirmish.id, **fields)
    assert (refused.status_code, "cannot be less than the short" in refused.text) == (422, True)
