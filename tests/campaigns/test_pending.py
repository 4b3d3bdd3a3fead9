"""What the table waits for shows on every screen, and is listed before it can be passed over."""

import pytest

from campaigns.models import Waiting
from combat.models import Screen
from tests.combat.d6.fights import Skirmish
from tests.combat.pw.fights import Melee
from tests.combat.sisu.fights import Brawl
from tests.tables import Table, example

WAITING = "Waiting for dice from Olle"


def pw_turn(table):
    table.add_character({"name": "Hero", "weapons": ["Svärd"]})
    fight = Melee(table)
    fight.add("Vakt")
    fight.begin("Hero", "Vakt")
    return fight, "roll-attack", lambda by: fight.attack("Vakt", by)


def d6_turn(table):
    table.add_character(example("d6-ragna") | {"name": "Hero"})
    fight = Skirmish(table).add("Vakt").begin("Hero", "Vakt")
    return fight, "roll-attack", lambda by: fight.attack("Vakt", by)


def sisu_turn(table):
    table.add_character(example("sisu-paliel"))
    fight = Brawl(table).add("Vakt")
    fight.declare("Vakt", "Paliel", go=1)
    return fight, "defend", lambda by: fight.defend(1, by)


@pytest.mark.parametrize(
    ("system", "turn"), [("parallel-worlds", pw_turn), ("d6", d6_turn), ("sisu", sisu_turn)]
)
def test_every_screen_says_whose_dice_the_fight_waits_for(db, system, turn):
    table = Table.of(system)
    fight, button, act = turn(table)
    table.gm.tap("set_screen", table.id)
    table.owner.tap("choose_dice", table.id, own="true")
    assert f'id="{button}"' in table.gm.open("fight", table.id)
    act(table.owner)
    asked = Waiting.objects.get()

    page = table.gm.open("fight", table.id)
    assert f'id="{button}"' not in page
    assert WAITING in page.split('id="awaited"')[1].split("</button>")[0]
    assert WAITING in table.other.open("fight", table.id)
    assert WAITING in table.outsider.open("screen", Screen.objects.get().token)
    assert "waiting for dice from Olle" in table.gm.open("end_fight", fight.id)

    assert act(table.gm).status_code == 409
    assert Waiting.objects.get().attempt == asked.attempt
    table.gm.tap("end_fight", fight.id)
    assert not Waiting.objects.exists()


def test_players_are_not_told_of_the_dice_that_the_gm_types_for_a_hidden_foe(table, ingrid):
    fight = Melee(table)
    fight.add("Skuggan", hidden="on")
    fight.begin("Skuggan", "Ingrid Åkerlund")
    table.gm.tap("choose_dice", table.id, own="true")
    fight.attack("Ingrid Åkerlund")
    assert 'id="awaited"' in table.gm.open("fight", table.id)
    assert "Waiting for dice" not in table.owner.open("fight", table.id)


def test_ending_a_fight_or_a_night_and_letting_time_pass_list_what_is_pending(table, rolls):
    hero = table.add_character({"name": "Hero", "weapons": [{"name": "Handgranat", "quantity": 1}]})
    fight = Melee(table)
    fight.add("Vakt")
    fight.begin("Hero", "Vakt")
    rolls(1, 2, 6, 6)
    fight.attack("Vakt", weapon=0)
    table.gm.tap("pw_mark_kp", hero.id, change=10)
    table.other.tap("choose_dice", table.id, own="true")
    table.other.tap("free_roll", table.id, code="2T")
    for route, where in (("end_fight", fight.id), ("end_night", table.id), ("pw_time", table.id)):
        page = table.gm.open(route, where)
        for line in ("Hero has a death roll", "Handgranat missed", "waiting for dice from Pia"):
            assert page.count(line) == 1, (route, line)


def test_a_deadly_fall_is_not_called_a_failed_death_roll(table, ingrid):
    table.gm.tap("pw_hazard", table.id, victims=ingrid.id, danger="fall", metres=31)
    page = table.owner.open("character", ingrid.id)
    assert ("Between life and death." in page, "death roll" in page) == (True, False)
