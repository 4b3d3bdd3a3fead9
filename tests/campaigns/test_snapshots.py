"""Pages read from the snapshot what they would have read from the database.

These tests commit for real, as the snapshot is not used inside a test's own transaction.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

import pytest
from django.db import connection, transaction
from django.db.models import F, Q
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from bench.tables import Table as BenchTable
from bench.tables import scenarios
from campaigns import snapshots
from campaigns.access import new_person
from campaigns.actions import Action
from campaigns.journal.reading import latest_entries
from campaigns.models import Campaign, Role, Seat
from campaigns.seats.seating import found_campaign, join_campaign
from campaigns.snapshots import rows_of
from campaigns.writing import perform
from sheets.actions import Fill
from sheets.lifecycle import BringAlong, Create
from sheets.models import Character
from tests.tables import Visitor, now

pytestmark = pytest.mark.django_db(transaction=True)


def names(table):
    return [row.name for row in rows_of(table.campaign, Character, deleted=False)]


def rename_behind_its_back(table, character, name, *, move_number):
    Character.objects.filter(id=character.id).update(data=character.data | {"name": name})
    Campaign.objects.filter(id=table.id).update(last_entry=F("last_entry") + move_number)


def tables_read(request):
    with CaptureQueriesContext(connection) as made:
        request()
    # PostgreSQL's notifications are a SELECT from no table.
    reads = (re.match(r'SELECT .*?FROM "(\w+)"', query["sql"]) for query in made)
    return [read[1] for read in reads if read]


def test_after_a_tap_a_page_reads_only_who_is_asking(table, ingrid):
    for visitor in (table.gm, table.owner):
        visitor.open("character", ingrid.id)
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    read = tables_read(lambda: table.gm.open("character", ingrid.id))
    # Sessions are cached only with SQLite, which has one process.
    session = [] if connection.vendor == "sqlite" else ["django_session"]
    assert read == [*session, "campaigns_person", "campaigns_seat"]


def test_a_reply_reads_nothing_after_the_commit(table, ingrid):
    table.owner.open("character", ingrid.id)
    with CaptureQueriesContext(connection) as made:
        reply = table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    # Ingrid had lost 2.
    assert 'data-marked="3"' in reply.text
    assert made[-1]["sql"] == "COMMIT"


def test_a_second_tap_reads_no_document_and_commits_at_once(table, ingrid):
    table.owner.open("character", ingrid.id)
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    read = tables_read(lambda: table.owner.tap("pw_mark_kp", ingrid.id, change=1))
    assert ("sheets_character" in read, read.count("campaigns_entry")) == (False, 1)


def test_a_reply_shows_a_change_to_ones_own_seat(table, ingrid):
    table.owner.open("character", ingrid.id)
    assert "Let Spelbordet roll for me" in table.owner.tap("choose_dice", table.id, own="true").text


@pytest.mark.parametrize("move_number", [1, -1], ids=["another worker", "a restore"])
def test_any_other_entry_number_is_read_anew(table, ingrid, move_number):
    assert names(table) == [ingrid.name]
    rename_behind_its_back(table, ingrid, "Ny", move_number=move_number)
    assert names(table) == ["Ny"]


def test_a_change_by_hand_shows_in_time_and_no_action_overwrites_it(table, ingrid, monkeypatch):
    monkeypatch.setattr(snapshots, "_period", lambda campaign: 0)
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    rename_behind_its_back(table, ingrid, "Ny", move_number=0)
    assert names(table) == [ingrid.name]
    assert table.owner.tap("pw_mark_kp", ingrid.id, change=1).status_code in (200, 302)
    # The change by hand also put her back at 2 KP lost.
    assert (names(table), now(ingrid).kp.lost) == (["Ny"], 3)
    rename_behind_its_back(table, ingrid, "Nyare", move_number=0)
    monkeypatch.setattr(snapshots, "_period", lambda campaign: 1)
    assert names(table) == ["Nyare"]


def test_what_is_rolled_back_is_never_shown_under_its_number(table, ingrid):
    names(table)
    with suppress(ZeroDivisionError), transaction.atomic():
        perform(table.owner.seat, Fill(ingrid.id, {"name": "Aldrig"}))
        assert names(table) == ["Aldrig"]
        raise ZeroDivisionError
    Campaign.objects.filter(id=table.id).update(last_entry=F("last_entry") + 1)
    assert names(table) == [ingrid.name]


def test_changing_a_row_that_it_gave_changes_nobody_elses(table, ingrid):
    (row,) = rows_of(table.campaign, Character)
    row.data, row.deleted = {"name": "Ändrad"}, True
    assert names(table) == [ingrid.name]


@pytest.mark.parametrize("name", ["seat", "seat_id"])
def test_a_condition_means_what_it_means_to_the_database(table, ingrid, name):
    assert rows_of(table.campaign, Character, **{name: str(ingrid.seat_id)}) == [ingrid]
    assert rows_of(table.campaign, Character, **{name: table.gm.seat.id}) == []


def test_an_action_reads_its_own_writes(table):
    seen = []

    @dataclass(frozen=True)
    class AddSeat(Action):
        key = "test.add_seat"

        def apply(self, work):
            seen.append(len(rows_of(work.campaign, Seat)))
            work.campaign.seats.create(name="Ny")
            seen.append(len(rows_of(work.campaign, Seat)))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        perform(table.gm.seat, AddSeat())
    assert [*seen, len(rows_of(table.campaign, Seat))] == [3, 4, 3]


def test_seats_that_come_and_change_are_seen(table):
    def seats():
        return [(seat.name, seat.role) for seat in rows_of(table.campaign, Seat)][3:]

    assert seats() == []
    new = join_campaign(new_person("Ny"), table.campaign, "Ny")
    assert seats() == [("Ny", Role.PLAYER)]
    table.gm.tap("change_seat", table.id, new.id, name="Nyare", role="gm")
    assert seats() == [("Nyare", Role.GM)]


def test_a_character_that_moves_is_in_one_campaign_at_a_time(table):
    alone = found_campaign(table.owner.person, "parallel-worlds", "", {})
    character = perform(alone, Create()).subject

    def counts():
        campaigns = (Campaign.objects.get(id=key) for key in (alone.campaign_id, table.id))
        return [len(rows_of(campaign, Character)) for campaign in campaigns]

    assert counts() == [1, 0]
    perform(table.owner.seat, BringAlong(character))
    assert counts() == [0, 1]
    table.undo()
    assert counts() == [1, 0]


def test_a_secret_entry_does_not_follow_into_a_players_log(table):
    def numbers(visitor):
        seat = Seat.objects.get(id=visitor.seat.id)
        return [entry.number for entry in latest_entries(seat, 1, Q())]

    before = numbers(table.owner)
    assert numbers(table.gm) == before
    table.gm.tap("free_roll", table.id, code="2T", secret="on")
    assert (numbers(table.owner), numbers(table.gm)) == (before, [before[0] + 1])


@pytest.mark.parametrize("scenario", scenarios(), ids=lambda scenario: scenario.system)
def test_pages_in_play_are_the_same_as_from_the_database(scenario):
    table = BenchTable(scenario)
    table.start_fight()
    viewers = [Visitor(device.seat.person) for device in (table.gm, table.players[0])]
    paths = (table.sheet, table.fight, table.overview, reverse("journal", args=[table.campaign.id]))

    def pages():
        headers = {"HX-Request": "true"}
        shown = (viewer.get(path, headers=headers).text for viewer in viewers for path in paths)
        return [re.sub(r'value="\w{64}"', "", page) for page in shown]

    for tap in (table.attack, table.tick, table.attack):
        call = tap()
        pages()
        headers = dict(call.headers)
        kind = headers.pop("content-type")
        reply = Visitor().post(call.path, call.body, content_type=kind, headers=headers)
        assert reply.status_code == 200
        from_the_snapshot = pages()
        with transaction.atomic():
            assert from_the_snapshot == pages()
