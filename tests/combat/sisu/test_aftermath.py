"""What is left to decide after the rolls, and what the next attack starts from."""

import re

import pytest

from tests.combat.sisu.fights import Brawl


@pytest.fixture
def volley(table, rolls):
    """One hit and then three misses, all undefended."""
    brawl = Brawl(table).add("4 × Vakt").add("Mål")
    brawl.declare("Vakt 1", "Mål", 2)
    for number in (2, 3, 4):
        brawl.declare(f"Vakt {number}", "Mål", 1)
    brawl.go()
    rolls(1, 1, 6, 6, 6)
    for _ in range(4):
        brawl.defend()
    return brawl


def cards(brawl):
    return re.findall(r'data-attack="(\d+)"', brawl.page(brawl.gm))


def test_an_unwritten_hit_comes_first_and_every_card_can_be_reached(volley):
    assert cards(volley) == ["1", "4", "3", "2"]


def test_a_miss_can_be_dismissed(table, volley):
    for number in (2, 4):
        table.gm.tap("sisu_stray", volley.id, number, dismiss=1)
    assert cards(volley) == ["1", "3"]
    assert table.gm.tap("sisu_stray", volley.id, 1, dismiss=1).status_code == 409


def test_ending_does_not_claim_that_an_unwritten_wound_is_on_the_sheet(table, volley):
    page = table.gm.open("end_fight", volley.id)
    assert ("not written yet: Mål" in page, "All harm" in page) == (True, False)


def test_the_second_attack_on_somebody_unaware_was_not_promised_to_be_undefended(table):
    brawl = Brawl(table).add("2 × Vakt").add("Mål")
    for number in (1, 2):
        brawl.declare(f"Vakt {number}", "Mål", 1)
        table.gm.tap("sisu_unaware", brawl.id, number, on="true")
    assert "gets no defence if this attack is rolled first" in brawl.page(table.gm)
    brawl.go()
    assert brawl.battle.asked.number == 2


def test_time_asks_before_it_passes_a_roll_that_is_being_typed(table, volley):
    table.owner.tap("choose_dice", table.id, own="true")
    table.owner.tap("free_roll", table.id, code="1T")
    reply = table.gm.tap("sisu_time", volley.id, seen=0)
    assert (reply.status_code, "waiting for dice from Olle" in reply.text) == (409, True)
    assert table.gm.tap("sisu_time", volley.id, seen=0, confirmed=1).status_code == 200


def test_an_avstand_stays_with_its_weapon_and_its_fight(table):
    weapons = [{"name": "Båge"}, {"name": "Yxa"}]
    table.add_character({"name": "Ada", "skills": [{"name": "Strid", "fv": 5}], "weapons": weapons})

    def declared(brawl, **fields):
        if fields:
            brawl.declare("Ada", "Vakt", 1, **fields)
        else:
            table.gm.tap("sisu_attack", brawl.id, brawl["Ada"].id, usual=1, target=brawl["Vakt"].id)
        return brawl.battle.fight.declared[0].strike.distance

    brawl = Brawl(table).add("Vakt")
    assert declared(brawl, weapon="Båge", distance=-3, distance_for="Båge") == -3
    assert declared(brawl) == -3
    assert declared(brawl, weapon="Yxa", distance=-3, distance_for="Båge") == 0
    assert declared(brawl, weapon="Båge", distance=0, distance_for="Yxa") == -3
    table.gm.tap("end_fight", brawl.id)
    assert declared(Brawl(table).add("Vakt")) == 0
