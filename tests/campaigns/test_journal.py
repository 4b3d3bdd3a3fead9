"""Paging through the journal."""

import pytest

from campaigns.dice.free_rolls import FreeRoll
from campaigns.writing import perform
from tests.campaigns.devices import at, seat_on


def roll_many(gm, campaign, count, *, secret=lambda index: False):
    seat = seat_on(gm, campaign)
    for index in range(count):
        perform(seat, FreeRoll("1T", secret=secret(index)))


def pages(device, campaign):
    query = {}
    while query is not None:
        context = device.get(at(campaign, "journal"), query).context
        yield [entry.number for entry in context["entries"]]
        query = {"before": context["older"]} if context["older"] else None


def test_paging_reaches_every_entry_once_and_ends_on_a_full_page(campaign, gm):
    roll_many(gm, campaign, 59)
    assert list(pages(gm, campaign)) == [list(range(60, 30, -1)), list(range(30, 0, -1))]


def test_a_players_pages_are_full_although_entries_are_secret(campaign, gm, player):
    roll_many(gm, campaign, 60, secret=lambda index: index % 2 == 0)
    assert list(pages(player, campaign)) == [list(range(62, 2, -2)), [2, 1]]


@pytest.mark.parametrize("before", ["", "x", "-1", "²", "9" * 30])
def test_a_mangled_address_shows_the_latest_page(campaign, gm, before):
    assert (
        "Gunnel started the campaign." in gm.get(at(campaign, "journal"), {"before": before}).text
    )


def test_edits_are_shown_on_request(campaign, gm):
    campaign.entries.update(quiet=True)
    assert "Nothing yet." in gm.get(at(campaign, "journal")).text
    assert "Gunnel started the campaign." in gm.get(at(campaign, "journal"), {"edits": ""}).text


def test_a_live_update_is_a_fragment_that_says_how_new_it_is(campaign, player):
    reply = player.get(at(campaign, "journal"), headers={"hx-request": "true"})
    assert reply["X-Entry"] == "2"
    assert "HX-Request" in reply["Vary"]
    assert "Åke joined the table." in reply.text
    assert "<html" not in reply.text


def test_the_number_of_queries_does_not_grow(campaign, gm, django_assert_num_queries):
    with django_assert_num_queries(100, exact=False) as few:
        gm.get(at(campaign, "journal"))
    expected = len(few)
    roll_many(gm, campaign, 40)
    with django_assert_num_queries(expected):
        gm.get(at(campaign, "journal"))
