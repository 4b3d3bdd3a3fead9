"""Lykta, played through its pages. tests/test_fourth_game.py runs these with Lykta's settings."""

import re
from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from combat.models import Beast, Combatant, Fight, Screen
from sheets.models import Character
from tests.tables import Table, Visitor, now


@pytest.fixture
def table(db):
    return Table.of("lykta")


@pytest.fixture
def tuva(table):
    return table.add_character(
        {"name": "Tuva", "might": 4, "weapons": [{"name": "Axe", "damage": 6}]}
    )


@pytest.fixture
def fight(table, tuva, rolls):
    """Tuva, Rat 1 and Rat 2, in that order."""
    table.gm.tap("start_fight", table.id)
    fight = Fight.objects.get()
    table.gm.tap("pick_beast", fight.id, beast="0", count=2)
    assert reverse("lykta_begin", args=[fight.id]) in table.gm.open("fight", table.id)
    rolls(6, 6, 4, 4, 2, 2)
    table.gm.tap("lykta_begin", fight.id)
    return fight


def row(name):
    return next(row for row in Combatant.objects.all() if str(row) == name)


def attack(visitor, fight, acting, target, seen_round=1):
    fields = {"round": seen_round, "acting": row(acting).id, "target": row(target).id}
    return visitor.tap("lykta_attack", fight.id, **fields)


def order(page):
    return re.findall(
        r'class="name">([^<]+)', page.partition('id="order"')[2].partition("</ol>")[0]
    )


def test_it_is_offered_and_its_pages_open(table, tuva):
    assert "Two dice and a lantern." in Visitor().open("front")
    assert "Tuva" in table.gm.open("campaign", table.id)
    assert "Lykta is an example." in table.gm.open("rules", "lykta")


def test_a_character_is_made_in_the_wizard_and_makes_a_check(table, rolls):
    table.owner.tap("add_character", table.id)
    draft = Character.objects.get()
    assert "Story" in table.owner.open("lykta_wizard", draft.id, 1)
    table.owner.tap("lykta_save_step", draft.id, 1, name="Tuva", go=2)
    table.owner.tap("lykta_save_step", draft.id, 2, might=4, wits=2, wounds=0, go=3)
    table.owner.tap("lykta_add_thing", draft.id, "weapons", name="Axe", damage=3)
    table.owner.tap("lykta_save_step", draft.id, 3, go="finish")
    assert "Axe" in table.owner.open("character", draft.id)
    rolls(3, 3, 3, 3)
    assert "Tuva succeeds." in table.owner.tap("lykta_check", draft.id, "might").text
    assert "Tuva fails." in table.owner.tap("lykta_check", draft.id, "wits").text


def test_the_pdf_has_the_sheet(table, tuva):
    pdf = table.owner.get(reverse("character_pdf", args=[tuva.id])).getvalue()
    text = PdfReader(BytesIO(pdf)).pages[0].extract_text()
    assert ("Tuva" in text, "Axe" in text) == (True, True)


def test_a_fight_goes_round_and_skips_the_fallen(table, tuva, fight, rolls):
    page = table.owner.open("fight", table.id)
    assert (order(page), "Attack Rat 1" in page) == (["Tuva", "Rat 1", "Rat 2"], True)
    rolls(2, 3)  # 5 + Might 4 reaches 7 + Wits 2.
    assert "Tuva hits Rat 1." in attack(table.owner, fight, "Tuva", "Rat 1").text
    assert attack(table.owner, fight, "Tuva", "Rat 2").status_code == 409
    assert attack(table.owner, fight, "Rat 2", "Tuva").status_code == 404
    rolls(4, 5)
    attack(table.gm, fight, "Rat 2", "Tuva")
    assert (now(tuva).wounds, row("Rat 1").value.sheet.wounds) == (2, 6)
    assert "Round 2" in table.gm.open("fight", table.id)
    table.undo()
    assert (now(tuva).wounds, now(fight).turns.round) == (0, 1)
    assert "Still standing: Rat 2." in table.gm.open("end_fight", fight.id)
    table.gm.tap("end_fight", fight.id)
    assert "Fallen: Rat 1." in table.gm.open("journal", table.id)


def test_the_gm_writes_hides_edits_reveals_and_removes_a_foe(table, fight):
    table.gm.tap("write_beast", table.id, name="Ghost", might=5, wits=5, wounds=0)
    table.gm.tap("pick_beast", fight.id, beast=Beast.objects.get().id, count=1, hidden="on")
    table.gm.tap("set_screen", table.id)
    ghost, screen = row("Ghost").id, Screen.objects.get().token
    assert "Ghost" not in table.owner.open("fight", table.id) + Visitor().open("screen", screen)
    assert "Wounds" in table.gm.open("lykta_row", fight.id, ghost)
    table.gm.tap("lykta_row", fight.id, ghost, might=5, wits=5, wounds=1)
    table.gm.tap("lykta_row_reveal", fight.id, ghost)
    assert row("Ghost").value.sheet.wounds == 1
    assert "Ghost" in Visitor().open("screen", screen)
    table.gm.tap("lykta_row_remove", fight.id, row("Tuva").id)
    assert order(table.gm.open("fight", table.id)) == ["Rat 1", "Rat 2", "Ghost"]
    assert "Attack Ghost" in table.gm.open("fight", table.id)
