"""Attacks through the real routes, with the dice written out."""

import re

from rulebook.pw.character import Due
from tests.tables import now


def totals(table):
    attacks = [each for each in table.last_entry.events if len(each["rolls"]) == 2]
    return [tuple(roll["total"] for roll in each["rolls"]) for each in attacks]


def test_case_6_a_hit_resolves_as_one_action(table, melee, rolls):
    rolls(4, 3, 3, 2, 4, 2)
    melee.attack("Vakt 1", table.owner)
    assert totals(table) == [(11, 10)]
    assert (melee["Vakt 1"].sheet.kp.left, melee.turn) == (4, (1, "Vakt 1"))
    log = table.gm.open("fight", table.id)
    assert "Vakt 1 has a Skråma" in log
    assert "withstands the shock" in log


def test_case_7_misses_until_a_modifier_is_remembered(table, melee, rolls):
    rolls(4, 3, 3, 3)
    melee.attack("Vakt 1", table.owner)
    assert (totals(table), melee["Vakt 1"].sheet.kp.lost) == ([(11, 11)], 0)
    rolls(1)
    choices = {"target": melee["Vakt 2"].id, "unaware": "on"}
    table.gm.tap("pw_correct_attack", table.id, table.last_entry.number, **choices)
    assert (totals(table), melee["Vakt 2"].sheet.kp.lost) == ([(13, 11)], 3)
    assert melee.turn == (1, "Vakt 1")


def test_a_turn_taken_on_two_screens_is_taken_once(table, melee):
    seen = melee.seen
    melee.wait(table.owner, note="Gömmer sig")
    assert melee.wait(**seen).status_code == 409
    assert melee.attack("Vakt 1", **seen).status_code == 409
    assert melee.turn == (1, "Vakt 1")


def test_an_attack_sent_twice_is_rolled_once(table, melee, rolls):
    rolls(1, 2, 6, 6)
    tap = melee.seen | {"tap": "the-same-tap"}
    replies = [melee.attack("Vakt 1", table.owner, **tap) for _ in range(2)]
    assert ([each.status_code for each in replies], melee.turn) == ([200, 200], (1, "Vakt 1"))


def test_an_attack_by_somebody_just_removed_is_stale(melee):
    seen = melee.seen
    melee.row("Hero", "pw_row_remove")
    assert "Somebody got there first" in melee.attack("Vakt 1", **seen).text


def test_a_group_plays_in_a_row_and_outnumbers_its_target(table, melee, rolls):
    melee.wait()
    rolls(2, 2, 3, 3, 2, 2, 3, 3)
    melee.attack("Hero", group=1)
    assert (totals(table), melee.turn) == ([(6, 12), (6, 12)], (2, "Hero"))
    fix = {"attacker": melee["Vakt 2"].id, "modifier": 1}
    table.gm.tap("pw_correct_group", table.id, table.last_entry.number, **fix)
    assert totals(table) == [(6, 12), (7, 12)]


def test_the_gm_corrects_who_is_outnumbered(table, melee, rolls):
    melee.row("Vakt 1", opponents=3, armour="Hårt läder")
    rolls(1, 2, 6, 6)
    melee.attack("Vakt 1")
    assert totals(table) == [(7, 14)]


def test_marks_go_on_the_next_roll_only(table, melee, rolls):
    for mark in ("creative", "predictable"):
        assert melee.row("Hero", "pw_row_mark", table.owner, mark=mark, on=1).status_code == 404
        melee.row("Hero", "pw_row_mark", mark=mark, on=1)
    assert "An extra die on your next attack or defence" in table.owner.open("fight", table.id)
    rolls(2, 2, 2, 2, 5, 5, 5)
    melee.attack("Vakt 1", table.owner, et="on")
    assert totals(table) == [(12, 20)]
    hero = melee["Hero"]
    assert (hero.state.creative, hero.state.predictable, hero.sheet.et_uses) == (False, False, 0)


def test_an_et_goes_on_the_next_defence(table, hero, melee, rolls):
    melee.wait()
    melee.row("Hero", "pw_row_mark", table.owner, mark="defence_et", on=1)
    rolls(2, 2, 1, 1, 1)
    melee.attack("Hero")
    assert (totals(table), now(hero).et_uses) == ([(6, 11)], 0)


def test_identity_is_remembered_for_each_weapon(table, melee, rolls):
    for choices, total in (({"identity": "directly"}, 9), ({}, 9), ({"weapon": -1}, 5)):
        rolls(1, 2, 6, 6)
        melee.attack("Vakt 1", **choices)
        assert totals(table) == [(total, 17)]
        melee.wait()
        melee.wait()


def test_a_character_at_0_kp_waits_for_its_roll_and_the_fight_goes_on(table, hero, melee, rolls):
    melee.wait()
    table.owner.tap("pw_mark_kp", hero.id, change=5)
    rolls(6, 6, 1, 1, 5)
    melee.attack("Hero")
    assert (now(hero).kp.left, hero.value.condition.due) == (0, Due.DEATH)
    assert melee.turn == (1, "Vakt 2")
    assert "Death roll" in table.owner.open("fight", table.id)
    assert "Hero has a death roll to make" in table.gm.open("end_fight", melee.id)


def test_the_undo_button_walks_backwards_exactly(table, melee, rolls):
    rolls(6, 6, 6, 1, 1, 6, 1, 6, 6, 1, 1, 3)
    steps = (
        lambda: melee.attack("Vakt 1", table.owner, et="on"),
        lambda: melee.attack("Hero"),
        lambda: melee.row("Vakt 2", "pw_row_reorder", way="up"),
        lambda: melee.row("Vakt 1", "pw_row_remove"),
    )
    states = []
    for step in steps:
        states.append(melee.battle)
        step()
        assert melee.battle != states[-1]
    for state in reversed(states):
        number = re.search(r'id="undo"[^>]*value="(\d+)"', table.gm.open("fight", table.id))[1]
        table.gm.tap("undo", table.id, entry=number)
        assert melee.battle == state
