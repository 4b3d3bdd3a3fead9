"""Fights under a table's own rules. Hero attacks with 2T+4, and a guard defends with 2T+5."""

from fractions import Fraction

from rulebook.pw import chances
from rulebook.pw.strike import Strike
from tests.combat.pw.fights import Melee
from tests.combat.trials.asking import words
from tests.sheets.house.tables import add_track, mark
from tests.tables import now


def odds(melee):
    battle, hero = melee.battle, melee["Hero"]
    return chances.of_attack(
        battle, hero, Strike(melee["Vakt 1"].id, 0, hero.sheet.weapon(0).knowhow)
    )


def test_the_odds_and_the_attack_follow_a_track(table, hero, melee, rolls):
    """Of 1296 throws, 2T beats 2T+1 in 435 and 2T+2 in 310."""
    assert odds(melee).hit == Fraction(435, 1296)
    add_track(table)
    mark(table.owner, hero, 3)
    assert odds(melee).hit == Fraction(310, 1296)
    rolls(4, 4, 3, 3)
    melee.attack("Vakt 1")
    assert melee["Vakt 1"].sheet.kp.lost == 0


def test_a_weapon_rolls_all_its_dice(table, rolls):
    club = {"name": "Ångklubba", "kind": "melee", "damage": "2T+1"}
    table.add_character({"name": "Hero", "attributes": {"fysik": 4}, "weapons": [club]})
    melee = Melee(table)
    melee.add("Vakt 1")
    melee.begin("Hero", "Vakt 1")
    rolls(6, 5, 1, 2, 1, 3)
    melee.attack("Vakt 1")
    assert melee["Vakt 1"].sheet.kp.lost == 1 + 3 + 1


def test_the_order_names_wounds_by_the_tables_thresholds(table, hero, melee):
    table.gm.tap("house_figures", table.id, skrama_at=9, sarad_at=8)
    table.owner.tap("pw_mark_kp", hero.id, change=2)
    for visitor in (table.gm, table.other):
        assert "Sårad" in words(visitor.open("fight", table.id))


def test_a_vehicle_keeps_its_damage_from_one_fight_to_the_next(table, hero):
    table.owner.tap("pw_add_thing", hero.id, "equipment", name="T-Ford", structure_max=20)
    for left in (14, 8):
        melee = Melee(table)
        table.gm.tap("pw_add_object", melee.id, owned=f"{melee['Hero'].id} T-Ford")
        melee.row("T-Ford", "pw_row_kp", change=6)
        table.gm.tap("end_fight", melee.id, confirmed=1)
        assert now(hero).equipment[0].structure.left == left
    table.owner.tap("pw_mark_thing", hero.id, 0, was="T-Ford", change=-5)
    assert now(hero).equipment[0].structure.left == 13
