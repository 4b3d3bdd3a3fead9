"""A tap trusts the seat that its request has read, but only while the entry number stands.

These tests commit for real, as inside a transaction the seat is always read again.
"""

from dataclasses import dataclass

import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from campaigns.actions import Action
from campaigns.models import Role, Seat
from campaigns.seats.seating import Announce, ChangeSeat, ChangeSettings, RemoveSeat
from campaigns.writing import perform
from rulebook.events import Refusal

pytestmark = pytest.mark.django_db(transaction=True)

NEWS = Announce("seat.joined", "Ny")


def read(visitor):
    return Seat.objects.select_related("campaign").get(id=visitor.seat.id)


def test_a_tap_reads_its_seat_once(table, ingrid):
    table.owner.open("character", ingrid.id)
    before = table.campaign.last_entry
    with CaptureQueriesContext(connection) as made:
        table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    assert sum('FROM "campaigns_seat"' in query["sql"] for query in made) == 1
    assert (table.campaign.last_entry, table.last_entry.number) == (before + 1, before + 1)


def test_two_who_read_at_the_same_time_get_a_number_each(table):
    first, second, before = read(table.owner), read(table.other), table.campaign.last_entry
    numbers = [perform(seat, NEWS, just_read=True).number for seat in (first, second)]
    assert (numbers, table.campaign.last_entry) == ([before + 1, before + 2], before + 2)


def test_a_seat_that_was_removed_meanwhile_does_nothing(table):
    seat = read(table.owner)
    perform(table.gm.seat, RemoveSeat(seat.id))
    with pytest.raises(Http404):
        perform(seat, NEWS, just_read=True)


def test_a_gm_who_was_made_a_player_meanwhile_has_a_players_rights(table):
    perform(table.gm.seat, ChangeSeat(table.owner.seat.id, "Olle", Role.GM))
    seat = read(table.owner)
    perform(table.gm.seat, ChangeSeat(seat.id, "Olle", Role.PLAYER))
    with pytest.raises(Http404):
        perform(seat, ChangeSettings("Min", {}), just_read=True)


def test_a_repeated_tap_and_an_idle_one_use_no_number(table):
    done = perform(read(table.gm), NEWS, token="one-tap-1", just_read=True)
    assert perform(read(table.gm), NEWS, token="one-tap-1", just_read=True) == done
    assert perform(read(table.gm), ChangeSettings("Kampanjen", {}), just_read=True) is None
    assert table.campaign.last_entry == done.number


def test_a_refused_action_leaves_no_trace_on_the_callers_campaign(table):
    @dataclass(frozen=True)
    class Rename(Action):
        key = "test.rename"

        def apply(self, work):
            work.campaign.name = "Aldrig"
            raise Refusal("stale")

    seat, before = read(table.gm), table.campaign.last_entry
    with pytest.raises(Refusal):
        perform(seat, Rename(), just_read=True)
    assert (seat.campaign.name, table.campaign.last_entry) == ("Kampanjen", before)
