"""Approval, playing alone, and the texts that are edited in place."""

import pytest
from django.utils.html import escape

from campaigns.seats.seating import join_campaign
from sheets.models import Character, Status
from tests.tables import Table, example, now


def test_a_character_is_sent_back_handed_in_again_and_approved(table):
    ada = table.add_character(example("pw-ingrid"), status=Status.WAITING)
    table.gm.tap("send_back_character", ada.id, comment="Ingen kulspruta")
    assert "Ingen kulspruta" in table.owner.open("character", ada.id)
    table.owner.tap("finish_character", ada.id)
    ada.refresh_from_db()
    assert (ada.status, ada.comment) == (Status.WAITING, "")
    table.gm.tap("approve_character", ada.id)
    ada.refresh_from_db()
    assert ada.status == Status.APPROVED


@pytest.fixture
def alone(table):
    table.owner.tap("new_character", way="random", setting="modern")
    return Character.objects.get()


def test_a_character_made_alone_is_played_and_then_brought_along(table, alone):
    assert table.gm.get(alone.get_absolute_url()).status_code == 404
    table.owner.tap("pw_mark_kp", alone.id, change=2)
    assert "The roll" in table.owner.tap("pw_check", alone.id, "fysik", grade=11).text
    table.owner.tap("bring_character", table.id, character=alone.id)
    assert (now(alone).kp.lost, alone.campaign_id, alone.status) == (2, table.id, Status.WAITING)


def test_a_gms_notes_do_not_follow_a_character_to_another_table(table, alone):
    table.owner.tap("bring_character", table.id, character=alone.id)
    brought = table.last_entry
    table.gm.tap("edit_gm_notes", alone.id, gm_notes="Är varulv")
    table.undo(table.owner, brought)
    assert "varulv" not in table.owner.open("character", alone.id)
    another = Table.of("parallel-worlds")
    join_campaign(table.owner.person, another.campaign, "Olle")
    table.owner.tap("bring_character", another.id, character=alone.id)
    assert "varulv" not in another.gm.open("character", alone.id)


@pytest.mark.parametrize(("key", "limit"), [("name", 80), ("money", 500), ("notes", 10_000)])
def test_a_text_over_its_limit_is_kept_in_the_field(table, ingrid, key, limit):
    table.owner.tap("edit_text", ingrid.id, **{key: "å" * limit})
    reply = table.owner.tap("edit_text", ingrid.id, **{key: "ö" * (limit + 1)})
    assert reply.status_code == 422
    assert "ö" * (limit + 1) in reply.text
    assert f"At most {limit} characters" in reply.text
    assert getattr(now(ingrid), key) == "å" * limit


def test_names_sort_in_swedish_order(table):
    for name in ("Åke", "Ärla", "Örjan", "Zacke", "Łucja"):
        table.add_character({"name": name})
    for visitor in (table.gm, table.other):
        html = visitor.open("campaign", table.id)
        places = [html.index(f">{name}<") for name in ("Łucja", "Zacke", "Åke", "Ärla", "Örjan")]
        assert places == sorted(places)


def test_a_name_is_only_text(table, ingrid):
    name = """<b>"O'Hara"</b> #panic() {{ 7*7 }} =1+1"""
    table.owner.tap("edit_text", ingrid.id, name=name)
    table.gm.tap("start_fight", table.id)
    pages = [table.gm.open(route, table.id) for route in ("campaign", "fight", "journal")]
    pages += [table.owner.open(route, ingrid.id) for route in ("character", "delete_character")]
    for html in (*pages, table.owner.open("front"), table.other.open("campaign", table.id)):
        assert escape(name) in html
        assert '<b>"O' not in html


def test_the_sheet_tab_prefers_a_playable_character_to_a_newer_draft(table, ingrid):
    draft = table.add_character({"name": "Utkast"}, status=Status.DRAFT)
    Character.objects.filter(id=draft.id).update(revision=ingrid.revision + 9)
    page = table.owner.open("journal", table.id)
    assert ingrid.get_absolute_url() in page
    assert draft.get_absolute_url() not in page
