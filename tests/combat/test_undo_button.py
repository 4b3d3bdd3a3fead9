"""The Undo beside a sheet or a fight: what it says, what it takes back, and Redo."""

import re
from html import unescape

import pytest
from django.db import transaction
from django.urls import reverse

from campaigns.writing import perform
from combat.preparing import PrepareFight, RenameFight
from tests.combat.pw.conftest import hero, melee
from tests.combat.test_concerns import party_of_two
from tests.tables import example, now

__all__ = ["hero", "melee"]


def button(visitor, page, which="undo"):
    """Its entry number and its label, or None if it is not offered."""
    found = re.search(
        rf'<button id="{which}"[^>]*value="(\d+)"\s+title="(.*?)"', visitor.open(*page)
    )
    return found and (int(found[1]), unescape(found[2]))


def press(visitor, page, which="undo"):
    number, _label = button(visitor, page, which)
    assert visitor.tap(which, visitor.seat.campaign_id, entry=number).status_code == 200


@pytest.fixture
def sheet(ingrid):
    return ("character", ingrid.id)


def test_the_undo_beside_the_boxes_names_the_mark_and_leaves_a_note_alone(table, ingrid, sheet):
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    table.owner.tap("edit_text", ingrid.id, notes="Nyckeln ligger under stenen")
    _number, label = button(table.owner, sheet)
    assert label == "loses 1 KP, and has 7 of 10"
    assert f"Undo:</b> {label}" in table.owner.open(*sheet)
    press(table.owner, sheet)
    assert (now(ingrid).kp.lost, ingrid.value.notes) == (2, "Nyckeln ligger under stenen")
    assert button(table.owner, sheet) is None


def test_a_note_is_undone_in_the_history_by_a_button_that_names_it(table, ingrid):
    table.owner.tap("edit_text", ingrid.id, notes="Nyckeln ligger under stenen")
    page = table.owner.open("character_history", ingrid.id)
    number = re.search(rf'value="(\d+)"\s+aria-label="Undo: {ingrid.name}: edited Notes"', page)[1]
    table.owner.tap("undo", table.id, entry=number)
    assert now(ingrid).notes == example("pw-ingrid").get("notes", "")
    assert f"Redo: {ingrid.name}: edited Notes" in table.owner.open("character_history", ingrid.id)


def test_initiative_is_named_for_its_round(table, melee):
    assert button(table.gm, ("fight", table.id))[1] == "Round 1"


def test_redo_walks_forwards_until_something_new_is_done(table, ingrid, sheet):
    for change in (1, 2, 1, 1, 1):
        table.owner.tap("pw_mark_kp", ingrid.id, change=change)
    lost = []
    for which in ["undo"] * 5 + ["redo"] * 5 + ["undo"]:
        press(table.owner, sheet, which)
        lost.append(now(ingrid).kp.lost)
    assert lost == [7, 6, 5, 3, 2, 3, 5, 6, 7, 8, 7]
    table.owner.tap("pw_mark_kp", ingrid.id, change=-1)
    assert button(table.owner, sheet, "redo") is None


def test_a_player_cannot_redo_what_the_gm_took_back(table, ingrid, sheet):
    table.owner.tap("pw_mark_kp", ingrid.id, change=-2)
    table.undo()
    number = table.last_entry.number
    assert button(table.owner, sheet, "redo") is None
    assert table.owner.tap("redo", table.id, entry=number).status_code == 409
    assert now(ingrid).kp.lost == 2
    assert [table.gm.tap("redo", table.id, entry=number).status_code for _ in "12"] == [200, 409]
    assert now(ingrid).kp.lost == 0


def test_redo_is_refused_when_the_same_thing_has_changed_since(table, ingrid):
    table.gm.tap("pw_mark_kp", ingrid.id, change=1)
    table.undo()
    number = table.last_entry.number
    table.gm.tap("pw_mark_kp", ingrid.id, change=3)
    assert table.gm.tap("redo", table.id, entry=number).status_code == 409
    assert now(ingrid).kp.lost == 5


def test_on_a_d6_sheet_undo_takes_back_the_time_that_passed(db):
    table, ragna, _other = party_of_two("d6", "d6-ragna")
    page = ("character", ragna.id)
    table.owner.tap("d6_part", ragna.id, "right_arm", change=1)
    wounded = now(ragna)
    table.gm.tap("d6_pass_time", table.id, minutes=10, confirmed=1)
    passed = table.last_entry
    assert button(table.owner, page) is None
    number, label = button(table.gm, page)
    assert (number, "10" in label) == (passed.number, True)
    press(table.gm, page)
    assert now(ragna) == wounded


def test_after_copying_a_fight_undo_still_belongs_to_the_fight(table, melee):
    melee.wait()
    passed = table.last_entry.number
    copy = perform(table.gm.seat, PrepareFight("Igen", melee.id)).subject
    perform(table.gm.seat, RenameFight(copy, "En gång till"))
    table.gm.tap("pw_add_foes", copy, name="Troll")
    assert button(table.gm, ("fight", table.id))[0] == passed
    assert button(table.gm, ("prepared_fight", copy))[0] == table.last_entry.number


def test_a_fights_undo_leaves_alone_whoever_is_not_in_it(table, hero, melee):
    absent = table.add_character(example("pw-ingrid"), table.other)
    table.gm.tap("pw_mark_kp", hero.id, change=1)
    marked = table.last_entry.number
    table.other.tap("pw_mark_kp", absent.id, change=1)
    assert button(table.gm, ("fight", table.id))[0] == marked


def test_an_attack_is_named_for_itself_and_redone_with_its_dice(table, hero, melee, rolls):
    page = ("fight", table.id)
    rolls(6, 6, 6, 1, 1, 6, 1)
    melee.attack("Vakt 1", table.owner, et="on")
    after = melee.battle
    assert "Vakt 1" in button(table.gm, page)[1]
    assert button(table.owner, page) is None
    assert button(table.gm, ("character", hero.id)) is None
    press(table.gm, page)
    assert melee.battle != after
    press(table.gm, page, "redo")
    assert melee.battle == after


@pytest.mark.parametrize("role", ["gm", "owner", "other"])
def test_the_journal_offers_exactly_what_would_go_through(table, ingrid, role):
    visitor = getattr(table, role)
    for marker in (table.owner, table.owner, table.gm, table.owner):
        marker.tap("pw_mark_kp", ingrid.id, change=1)
    table.undo(table.owner)
    table.owner.tap("edit_text", ingrid.id, notes="Aj")
    table.owner.tap("pw_check", ingrid.id, "fysik", grade=11)
    page = visitor.get(reverse("journal", args=[table.id]), {"edits": ""})
    offered, accepted = set(), set()
    for entry in page.context["entries"]:
        for which in ("undo", "redo"):
            if re.search(rf'/{which}/"\s+name="entry"\s+value="{entry.number}"', page.text):
                offered.add((which, entry.number))
            with transaction.atomic():
                if visitor.tap(which, table.id, entry=entry.number).status_code == 200:
                    accepted.add((which, entry.number))
                transaction.set_rollback(True)
    assert offered == accepted
    assert bool(offered) == (role != "other")
