"""A track for the GM's eyes only. Smitta counts up, and at 2 gives Besatt −1."""

import json

import pytest

from combat.models import Screen
from sheets.models import Character
from tests.combat.trials.asking import words
from tests.sheets.house.tables import (
    SANITY,
    TAINT,
    add_track,
    exported,
    mark,
    printed,
    sheet,
    unzipped,
)
from tests.tables import now
from tests.uploads import held


@pytest.fixture
def tainted(any_table, hero):
    add_track(any_table, TAINT)
    any_table.gm.tap("write_track", hero.id, track="Smitta", number=4711)
    return hero


def leaked(*texts):
    return [secret for secret in ("Smitta", "Besatt") if any(secret in text for text in texts)]


def test_the_gm_sees_it_and_nothing_that_a_player_gets_names_it(any_table, tainted):
    table, player = any_table, any_table.owner
    assert "Smitta Only the GM sees this Besatt −1" in sheet(table.gm, tainted)
    assert "4711" in words(table.gm.open("campaign", table.id))
    assert leaked(table.gm.open("campaign_rules", table.id)) == ["Smitta", "Besatt"]
    table.gm.tap("start_fight", table.id)
    assert "Besatt" in table.gm.open("fight", table.id)
    table.gm.tap("remove_track", table.id, 0)
    table.undo()
    routes = ("campaign", "journal", "campaign_rules", "settings", "fight")
    pages = [player.open(route, table.id) for route in routes]
    pages += [player.open(route, tainted.id) for route in ("character", "character_history")]
    pages += [
        printed(player, "character_pdf", tainted.id),
        printed(table.gm, "party_pdf", table.id),
    ]
    pages += [
        printed(player, "pocket_pdf", tainted.id),
        player.open("search", table.id, query="?q=satt"),
    ]
    assert leaked(*pages) == []
    assert not any("4711" in words(page) for page in pages)
    files = [exported(who, "export_character", tainted.id).decode() for who in (player, table.gm)]
    files.append(unzipped(exported(player, "export_campaign", table.id)))
    assert leaked(*files) == []
    assert not any('"gm_modifier": -1' in file or '"number": 4711' in file for file in files)


def test_a_player_cannot_tell_it_from_a_track_that_is_not_there(any_table, tainted):
    for route, fields in (("mark_track", {"change": 1}), ("write_track", {"number": 1})):
        secret, absent = (
            any_table.owner.tap(route, tainted.id, track=name, **fields) for name in ("Smitta", "X")
        )
        assert (secret.status_code, secret.text) == (409, absent.text)


def test_its_modifier_is_on_the_roll_without_a_name(table, ingrid, rolls):
    add_track(table, TAINT)
    mark(table.gm, ingrid, 2, "Smitta")
    rolls(4, 4)
    shown = table.owner.tap("pw_check", ingrid.id, "fysik", grade=11).text
    assert table.last_entry.events[0]["rolls"][0]["total"] == 4 + 4 + 4 - 1
    table.gm.tap("set_screen", table.id)
    assert leaked(shown, table.outsider.open("screen", Screen.objects.get().token)) == []


def test_undo_and_redo_of_a_secret_tick_move_the_modifier(table, ingrid):
    add_track(table, TAINT)
    mark(table.gm, ingrid, 2, "Smitta")
    table.undo()
    assert now(ingrid).gm_modifier == 0
    table.gm.tap("redo", table.id, entry=table.last_entry.number)
    assert now(ingrid).gm_modifier == -1


def test_values_move_into_secrecy_and_back(table, ingrid):
    add_track(table)
    mark(table.owner, ingrid, 3)
    table.gm.tap("change_track", table.id, 0, **SANITY, gm_only="on")
    assert "Förstånd" not in json.dumps(Character.objects.get().data, ensure_ascii=False)
    assert (now(ingrid).track_states, ingrid.value.gm_modifier) == ((), -1)
    mark(table.gm, ingrid, 4)
    table.gm.tap("change_track", table.id, 0, **SANITY)
    assert "Vansinnig −2 3 /10" in sheet(table.owner, ingrid)
    assert now(ingrid).gm_modifier == 0


def test_it_stays_behind_when_the_character_leaves(any_table, tainted):
    any_table.owner.tap("take_out_character", tainted.id)
    assert now(tainted).gm_modifier == 0
    assert leaked(str(tainted.campaign.switches), sheet(any_table.owner, tainted)) == []
    any_table.owner.tap("bring_character", any_table.id, character=tainted.id)
    assert now(tainted).gm_modifier == -1


def test_it_is_in_the_gms_campaign_file(table, ingrid):
    add_track(table, TAINT)
    mark(table.gm, ingrid, 2, "Smitta")
    file = exported(table.gm, "export_campaign", table.id)
    table.outsider.tap("import_campaign", held=held(file))
    copy = Character.objects.exclude(campaign=table.id).get()
    assert "Besatt −1" in sheet(table.outsider, copy)
