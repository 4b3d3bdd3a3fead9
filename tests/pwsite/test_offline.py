"""What a service worker is told to keep. tests/browser/remote has the worker itself."""

import pytest
from django.urls import reverse

from campaigns.writing import perform
from cards.actions import MakeCard
from tests.tables import Table, Visitor, example

pytestmark = pytest.mark.django_db


def versions(visitor):
    return visitor.get(reverse("offline_list")).json()["pages"]


def copy_of(visitor):
    replies = [visitor.get(url, headers={"X-Offline-Copy": "true"}) for url in versions(visitor)]
    assert {reply.status_code for reply in replies} == {200}
    return "".join(reply.text for reply in replies)


@pytest.fixture
def table():
    return Table.of("parallel-worlds")


def test_a_player_keeps_their_own_sheet_and_the_gm_none(table):
    sheet = table.add_character(example("pw-ingrid")).get_absolute_url()
    kept = [sheet in versions(visitor) for visitor in (table.owner, table.other, table.gm)]
    assert kept == [True, False, False]
    assert versions(table.outsider) == versions(Visitor()) == {}


def test_a_card_is_kept_without_its_secret_and_only_while_it_is_shown(table):
    card = perform(table.gm.seat, MakeCard("Lappen", text="Vid midnatt", secret_part="En fälla"))
    assert "Lappen" not in copy_of(table.owner)
    table.gm.tap("show_card", card.subject)
    shown = versions(table.owner)
    assert "Vid midnatt" in copy_of(table.owner)
    assert "En fälla" not in copy_of(table.owner) + copy_of(table.gm)
    naming = {
        url
        for url in shown
        if "Lappen" in table.owner.get(url, headers={"X-Offline-Copy": "true"}).text
    }
    table.gm.tap("hide_card", card.subject)
    hidden = versions(table.owner)
    assert naming
    assert all(hidden.get(url) != shown[url] for url in naming)


def test_on_plain_http_no_page_asks_for_a_worker(table):
    rules = reverse("campaign_rules", args=[table.id])
    assert "offline/page.js" not in table.owner.get(rules).text
    assert "offline/page.js" in table.owner.get(rules, secure=True).text
