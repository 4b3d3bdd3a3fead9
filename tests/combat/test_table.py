"""The table screen, asking for a check, and the journal as a chronicle."""

import pytest
from django.urls import reverse

from combat.models import Screen
from tests.combat.pw.fights import Melee
from tests.tables import Visitor, example

INGRID = "Ingrid Åkerlund"


@pytest.fixture
def melee(table, ingrid):
    melee = Melee(table)
    melee.add("Vakt", kp=37)
    melee.add("Skuggan", hidden="on")
    return melee.begin(INGRID, "Skuggan", "Vakt")


def screen_of(table, **fields):
    table.gm.tap("set_screen", table.id, **fields)
    return Screen.objects.get().token


def test_the_screen_knows_only_what_players_may_know(table, melee, rolls):
    rolls(1, 2, 6, 6, 1, 2, 6, 6, 6)
    melee.attack("Vakt")
    melee.attack(INGRID)
    table.gm.tap("free_roll", table.id, code="1T", note="Hemligt", secret="on")
    page = Visitor().open("screen", screen_of(table))
    assert f"{INGRID} misses Vakt" in page
    for secret in ("Skuggan", "Hemligt", "/37", table.campaign.invitation):
        assert secret not in page
    assert "hx-post" not in page


def test_the_invitation_is_on_the_screen_only_while_the_gm_shows_it(table, settings):
    settings.PUBLIC_URL = "http://spel.example.org"
    assert "Scan to join" in Visitor().open("screen", screen_of(table, invitation="true"))
    assert "Scan to join" in Visitor().open("screen", screen_of(table))
    assert "Scan to join" not in Visitor().open("screen", screen_of(table, invitation="false"))


def test_a_replaced_link_no_longer_works(table):
    old = screen_of(table)
    assert screen_of(table, new_link="1") != old
    assert Visitor().get(reverse("screen", args=[old])).status_code == 404


def test_the_gm_asks_some_players_and_sees_the_first_answer(table, ingrid, rolls):
    table.add_character(example("pw-guard"), table.other)
    table.gm.tap("ask_for_check", table.id, characters=ingrid.id, check="narvaro", note="Hör ni?")
    assert f"The GM asks {INGRID} for a check: Närvaro." in table.owner.open("campaign", table.id)
    assert "Hör ni?" not in table.other.open("campaign", table.id)
    assert "has not rolled yet" in table.gm.open("campaign", table.id)

    rolls(1, 2, 6, 6)
    for _ in range(2):
        table.owner.tap("pw_check", ingrid.id, "narvaro", grade=11)
    assert "The GM asks" not in table.owner.open("campaign", table.id)
    answers = table.gm.open("campaign", table.id).split('class="answers"')[1].split("</ul>")[0]
    assert f"{INGRID} fails" in answers
    assert "succeeds" not in answers

    table.gm.tap("close_question", table.id)
    assert "Hör ni?" not in table.gm.open("campaign", table.id)


def test_a_fight_ends_with_a_summary_that_leaves_out_the_hidden(table, melee):
    melee.row("Vakt", "pw_row_kp", change=37)
    table.gm.tap("end_fight", melee.id)
    story = table.owner.open("journal", table.id, query="?story")
    assert f"Rounds: 1. Left standing: {INGRID}. Fallen: Vakt." in story
    assert "Initiative" not in story


def test_the_filter_leaves_out_the_turn_before_the_characters(table, ingrid, melee):
    for note in ("Hon gäspar", "Han gäspar", "Han nyser"):
        melee.wait(note=note)
    hers = table.gm.open("journal", table.id, query=f"?character={ingrid.id}")
    assert ["Hon gäspar" in hers, "Han gäspar" in hers, "Han nyser" in hers] == [True, False, False]


def test_the_journal_is_filtered_by_night_and_by_character(table, ingrid, melee, rolls):
    guard = table.add_character(example("pw-guard"), table.other)
    table.gm.tap("write_note", table.id, text="Före gryningen")
    table.gm.tap("start_night", table.id, night=0)
    table.gm.tap("write_note", table.id, text="Värden ljuger", secret="on")
    table.other.tap("pw_mark_kp", guard.id, change=1)
    melee.wait()
    melee.wait()
    rolls(1, 2, 6, 6)
    melee.attack(INGRID)

    tonight = table.gm.open("journal", table.id, query="?night=1")
    assert ("Värden ljuger" in tonight, "Före gryningen" in tonight) == (True, False)
    assert "Värden ljuger" not in table.owner.open("journal", table.id)
    hers = table.other.open("journal", table.id, query=f"?character={ingrid.id}")
    assert (f"Vakt misses {INGRID}" in hers, "Tempelvakt loses" in hers) == (True, False)
