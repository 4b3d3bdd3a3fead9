"""An open sheet is not told of an entry that concerns only somebody else's."""

import re
from unittest.mock import Mock
from uuid import uuid4

import pytest

from bench.tables import Table as BenchTable
from bench.tables import scenarios
from campaigns.live.hub import Hub, Listener, hub
from campaigns.live.streams import _about
from campaigns.models import Campaign
from tests.tables import Visitor, example

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def is_told():
    """Whether a page of that seat, about that character, hears of what `act` does."""

    def listen(seat, about, act):
        listener = Listener(seat.campaign_id, seat.id, seat.person_id, Mock(), 0, about=about)
        hub.join(listener)
        before = listener.latest
        try:
            assert act().status_code in (200, 302)
        finally:
            hub.leave(listener)
        return listener.latest > before

    return listen


@pytest.fixture
def guard(table):
    return table.add_character(example("pw-guard"), table.other)


def test_who_hears_of_a_tick(table, ingrid, guard, is_told):
    def tick():
        return table.owner.tap("pw_mark_kp", ingrid.id, change=1)

    gm, owner, other = table.gm.seat, table.owner.seat, table.other.seat
    assert not is_told(other, guard.id, tick)
    assert not is_told(gm, guard.id, tick)
    assert is_told(gm, ingrid.id, tick)
    assert is_told(other, None, tick), "any page that is no sheet"
    assert is_told(owner, uuid4(), tick), "one's other sheet may call one to this"


def test_everybody_hears_of_what_is_the_whole_tables(table, ingrid, guard, is_told):
    def told(route, *args, **data):
        return is_told(table.other.seat, guard.id, lambda: table.gm.tap(route, *args, **data))

    assert told("choose_dice", table.id, own="true")
    assert told("start_fight", table.id)
    assert told("pw_mark_kp", ingrid.id, change=1), "in a fight it may pass the turn"


def test_a_general_entry_is_not_lost_behind_a_later_private_one():
    own, campaign = Hub(), uuid4()
    listener = Listener(campaign, uuid4(), None, Mock(), 0, about=uuid4())
    own.join(listener)
    own.publish(campaign, 8, {uuid4()})
    own.publish(campaign, 7)
    assert (listener.latest, own.latest(campaign)) == (7, 8)


def test_a_sheet_names_its_character_to_the_stream_and_other_pages_nobody(table, ingrid):
    def about(route, subject):
        query = re.search(r'data-stream="[^"?]*\?([^"]*)"', table.gm.open(route, subject))[1]
        return _about({"query_string": query.replace("&amp;", "&").encode()})

    assert (about("character", ingrid.id), about("campaign", table.id)) == (ingrid.id, None)


@pytest.mark.parametrize("scenario", scenarios(), ids=lambda scenario: scenario.system)
def test_a_sheet_that_is_not_told_has_not_changed(scenario, is_told):
    table = BenchTable(scenario)
    seat, sheet, call = table.players[1].seat, table.characters[1], table.tick()
    viewers, headers = [Visitor(seat.person), Visitor(table.gm.seat.person)], dict(call.headers)
    kind = headers.pop("content-type")

    def pages():
        shown = (v.get(sheet.get_absolute_url(), headers={"HX-Request": "true"}) for v in viewers)
        return [re.sub(r'value="\w{64}"', "", page.text) for page in shown]

    def tick():
        return Visitor().post(call.path, call.body, content_type=kind, headers=headers)

    before, number = pages(), table.last_entry()
    assert not is_told(seat, sheet.id, tick)
    assert (pages(), Campaign.objects.get(id=seat.campaign_id).last_entry) == (before, number + 1)
