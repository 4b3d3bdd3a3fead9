"""The benchmark measures real actions in every game. How fast they are is not tested."""

import pytest
from django.test import Client

from bench.against import Comparison
from bench.report import percentile
from bench.tables import Table, scenarios
from campaigns.games import GAMES


def test_every_game_has_a_scenario():
    assert [each.system for each in scenarios()] == list(GAMES)


@pytest.mark.parametrize("scenario", scenarios(), ids=lambda each: each.system)
def test_its_taps_are_saved_and_answered_with_the_page(db, scenario):
    table = Table(scenario)

    def send(call):
        before, headers = table.last_entry(), dict(call.headers)
        kind = headers.pop("content-type")
        reply = Client().post(call.path, call.body, content_type=kind, headers=headers)
        assert reply.status_code == 200
        assert int(reply["X-Entry"]) > before
        return table.campaign.entries.latest("number")

    assert send(table.tick()).subject == table.characters[0].id
    table.lengthen_journal(100)
    assert table.campaign.entries.count() == 100
    table.start_fight()
    assert send(table.attack()).rolled


def test_a_comparison_pairs_the_rounds_so_that_a_slow_spell_cancels():
    # The ratios are 1/2, 1/2 and 4, although both medians are 4.
    assert Comparison.of([(2, 4), (10, 20), (4, 1)]) == Comparison(4, 4, 0.5)


def test_the_95th_of_a_hundred():
    assert percentile(range(100, 0, -1), 0.95) == 95
