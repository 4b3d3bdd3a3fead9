"""Who is in a fight, and whose turn it is when that changes."""

import pytest

from tests.combat.pw.fights import Melee


def test_one_button_rolls_all_initiative(table, hero, rolls):
    melee = Melee(table)
    melee.add("Vakt", weapon="Spjut")
    rolls(2, 3)
    table.gm.tap("pw_initiative", melee.id, round=0)
    assert [(each.sheet.name, each.state.initiative) for each in melee.battle.in_order] == [
        ("Vakt", 9),
        ("Hero", 8),
    ]
    assert table.gm.tap("pw_initiative", melee.id, round=0).status_code == 409


def test_the_last_in_the_order_is_removed_on_its_turn(melee):
    melee.wait()
    melee.wait()
    melee.row("Vakt 2", "pw_row_remove")
    assert melee.turn == (2, "Hero")


def test_the_turn_stays_when_the_order_changes(melee, rolls):
    melee.wait()
    rolls(3)
    melee.add("Vakt")
    melee.row("Vakt 2", initiative=99)
    assert melee.order == ["Vakt 2", "Hero", "Vakt 1", "Vakt 3"]
    assert melee.turn == (1, "Vakt 1")


def test_a_round_starts_with_the_first_who_can_act(table, hero, melee):
    melee.wait()
    melee.wait()
    table.gm.tap("pw_mark_kp", hero.id, change=10)
    melee.wait()
    assert melee.turn == (2, "Vakt 1")


def test_the_page_says_when_the_last_foe_in_sight_has_fallen(table, melee, rolls):
    def told():
        pages = (visitor.open("fight", table.id) for visitor in (table.gm, table.owner))
        return ["No foe is left standing" in page for page in pages]

    melee.row("Vakt 1", "pw_row_kp", change=99)
    assert told() == [False, False]
    melee.row("Vakt 2", "pw_row_kp", change=99)
    assert told() == [True, True]
    rolls(3)
    melee.add("Skugga", hidden=1)
    assert told() == [False, True]


@pytest.mark.parametrize("route", ["delete_character", "take_out_character"])
def test_the_fight_goes_on_without_a_character(table, hero, melee, route):
    table.owner.tap(route, hero.id)
    for visitor in (table.gm, table.owner):
        assert "Vakt 1" in visitor.open("fight", table.id)
        assert "Hero" in visitor.open("journal", table.id)
    melee.wait()
    assert (melee.order, melee.turn) == (["Vakt 1", "Vakt 2"], (1, "Vakt 2"))


def test_the_gm_edits_a_foes_figures(melee):
    melee.row("Vakt 1", name="Kapten", fysik=5, kp=14, weapon="Hillebard", damage=4, allied="on")
    sheet, state = melee["Kapten"].sheet, melee["Kapten"].state
    assert (sheet.attributes.fysik, sheet.kp.max, state.side) == (5, 14, "ally")
    assert (sheet.weapons[0].attack, sheet.weapons[0].damage) == (3, 4)


def test_an_ended_fight_takes_no_turns_until_it_is_resumed(table, melee):
    seen = melee.seen
    assert "A fight is under way" in table.gm.open("campaign", table.id)
    assert "Still standing: Vakt 1, Vakt 2" in table.gm.open("end_fight", melee.id)
    table.gm.tap("end_fight", melee.id)
    assert table.gm.tap("pw_pass", melee.id, **seen).status_code == 409
    table.gm.tap("resume_fight", melee.id)
    assert melee.turn == (1, "Hero")
