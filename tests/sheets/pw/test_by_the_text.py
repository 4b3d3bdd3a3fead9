"""The finer points of the author's text, through a sheet's pages."""

from urllib.parse import urlencode

import pytest

from rulebook.pw.character import Fate
from sheets.models import Character

LEVELS = {"fysik": 3, "intelligens": 3, "motorik": 3, "narvaro": 3}


def add(table, **keys):
    return table.add_character({"name": "Hero", "identity": "Knekt", "attributes": LEVELS} | keys)


def sheet_of(character):
    return Character.objects.get(id=character.id).value


def test_the_death_roll_offers_an_et_with_its_odds(table, rolls):
    hero = add(table, et=1, kp={"lost": 10}, condition={"due": "death"})
    page = " ".join(table.owner.open("character", hero.id).split())
    assert "With an ET (91" in page  # 196/216
    rolls(2, 2, 3, 1, 1)
    table.owner.tap("pw_fate", hero.id, step="roll", et="on")
    assert (sheet_of(hero).condition.fate, sheet_of(hero).et_uses) == (Fate.UNCONSCIOUS, 0)


def test_the_no_air_roll_offers_an_et_with_its_odds(table, rolls):
    hero = add(table, et=1)
    fields = {"victims": str(hero.id), "danger": "no_air", "minutes": 3}
    page = table.gm.open("pw_hazard", table.id, query="?" + urlencode(fields))
    assert ("<b>42" in page, "<b>9" in page) == (True, True)  # 15/36 and 20/216
    rolls(2, 2, 3)
    table.gm.tap("pw_hazard", table.id, et="on", **fields)
    assert (sheet_of(hero).kp.lost, sheet_of(hero).et_uses) == (0, 0)


@pytest.mark.parametrize("state", [{"kp": {"lost": 10}}, {"condition": {"fate": "shocked"}}])
def test_somebody_who_is_down_is_warned_before_a_check_or_a_purchase(table, state):
    hero = add(table, et=4, **state)
    level = {"attribute": "fysik", "level": 4}
    for warned in (
        table.owner.tap("pw_check", hero.id, "fysik", grade=11),
        table.owner.tap("pw_buy_level", hero.id, **level),
    ):
        assert (warned.status_code, "down or unconscious" in warned.text) == (409, True)
    table.owner.tap("pw_buy_level", hero.id, confirmed=1, **level)
    assert sheet_of(hero).attributes.fysik == 4


def test_a_weapons_short_range_cannot_exceed_its_longest(table):
    fields = {"name": "Slunga", "kind": "ranged", "short_m": "50", "max_m": "10"}
    refused = table.owner.tap("pw_add_thing", add(table).id, "weapons", **fields)
    assert (refused.status_code, "cannot be less than the short" in refused.text) == (422, True)


def test_a_weapon_is_taken_in_hand_from_its_dialog(table):
    hero = add(table, weapons=["Svärd", "Långbåge"])
    assert "/gear/weapons/1/use/" in table.owner.open("pw_change_thing", hero.id, "weapons", 1)
    table.owner.tap("pw_use_thing", hero.id, "weapons", 1, was="Långbåge", hold=1)
    assert sheet_of(hero).in_hand == 1


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("pw_figures", LEVELS | {"fysik": 6, "kp_max": 10}),
        ("pw_level", {"attribute": "fysik", "level": 6}),
    ],
)
def test_a_players_own_change_is_flagged_until_the_gm_approves(table, route, fields):
    hero = add(table)
    assert table.owner.tap(route, hero.id, **fields).status_code == 200
    assert sheet_of(hero).attributes.fysik == 6
    assert "Fysik 3 → 6" in table.gm.open("campaign", table.id)
    table.gm.tap("pw_accept_changes", hero.id)
    assert "Fysik 3 → 6" not in table.gm.open("campaign", table.id)
    assert sheet_of(hero).attributes.fysik == 6


def test_neither_a_bought_level_nor_the_gms_change_nor_one_put_back_is_flagged(table):
    hero = add(table, et=4)
    table.owner.tap("pw_buy_level", hero.id, attribute="fysik", level=4)
    table.gm.tap("pw_level", hero.id, attribute="motorik", level=5)
    table.owner.tap("pw_level", hero.id, attribute="narvaro", level=5)
    table.owner.tap("pw_level", hero.id, attribute="narvaro", level=3)
    assert (sheet_of(hero).attributes.levels, sheet_of(hero).own_changes) == ((4, 3, 5, 3), ())
