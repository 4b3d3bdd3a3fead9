"""Provspela, through its routes."""

import re

import pytest
from django.urls import reverse

from campaigns.writing import perform
from combat.bestiary import AddBeasts
from combat.preparing import PrepareFight
from combat.trials.pool import Unavailable
from tests.combat.pw.fights import Melee
from tests.combat.trials.asking import finish, held, played, words
from tests.tables import Table, example
from tests.test_routes import everything

pytestmark = pytest.mark.usefixtures("in_process")
NAME = '<b>"O\'Hara"</b> {{ 7*7 }} %(x)s'
GIANT = {"name": NAME, "attributes": {"fysik": 10}, "kp": {"max": 999}, "weapons": ["Svärd"]}


@pytest.fixture
def melee(table, ingrid):
    melee = Melee(table)
    melee.add("2 × Vakt")
    return melee


def test_it_shows_the_chances_with_their_margins_and_stores_nothing(table):
    table.add_character(GIANT)
    melee = Melee(table)
    melee.add("Vakt")
    assert "Provspela" in table.gm.open("fight", table.id)
    assert "Provspela" not in table.owner.open("fight", table.id)
    before = everything()
    html = played(table.gm, melee.id)
    # Wilson's bound for 40 of 40 is 91.2%.
    assert "The party wins 100% (±9) of the fights." in words(html)
    assert f"{NAME} goes down in 0% (±9) of the fights and dies in 0% (±9)." in words(html)
    assert "40 of 40 fights" in html
    assert NAME not in html
    assert everything() == before


def test_the_seed_and_the_tactics_decide_the_result(table, melee):
    queries = ("", "", "&seed=2", "&foes=gang&party=gang&seed=3")
    first, again, *others = (played(table.gm, melee.id, f"?fights=40{each}") for each in queries)
    assert first == again
    assert first not in others


def test_the_table_can_play_on_without_changing_a_trial_under_way(table, melee):
    undisturbed = played(table.gm, melee.id)
    page = table.gm.open("trial", melee.id, query="?fights=40")
    melee.add("9 × Troll")
    assert finish(table.gm, melee.id, page) == undisturbed


def test_a_prepared_fight_is_tried_with_the_party_that_would_join_it(table, ingrid):
    fight = perform(table.gm.seat, PrepareFight("Bakhållet")).subject
    table.gm.tap("pw_add_foes", fight, name="Vakt")
    assert "Ingrid Åkerlund goes down in" in played(table.gm, fight)


def test_how_many_climbs_until_the_party_has_no_chance(table, melee, monkeypatch):
    monkeypatch.setattr("combat.trials.setups.FIGHTS_A_STEP", 30)
    page = table.gm.open("trial_how_many", melee.id)
    assert re.findall(r">(Vakt ?\d?)</option>", page.partition("Bestiary")[0]) == ["Vakt"]
    html = finish(table.gm, melee.id, page)
    chances = [int(each) for each in re.findall(r'class="value"[^>]*>(\d+)<', html)]
    taken = next(count for count, chance in enumerate(chances) if chance < 50)
    assert chances[0] > 50
    assert chances[-1] < 5 <= min(chances[:-1])
    assert f"They can take {taken} × Vakt" in html


def test_how_many_takes_a_foe_from_the_bestiary(table, ingrid, monkeypatch):
    monkeypatch.setattr("combat.trials.setups.FIGHTS_A_STEP", 5)
    fight = Melee(table).id
    key, name = re.search(
        r'<option value="(fantasy[\w-]+)">([^<]+)<', table.gm.open("trial_how_many", fight)
    ).groups()
    assert f"× {name}" in played(table.gm, fight, f"?foe={key}", "trial_how_many")


def test_a_sample_fight_is_told_blow_by_blow(table, melee):
    first, again, other = (
        words(table.gm.open("trial_sample", melee.id, query=f"?sample={number}")).partition(
            "Another"
        )[2]
        for number in (1, 1, 2)
    )
    assert re.search(r"Round 1.*Ingrid Åkerlund (hits|misses) Vakt.*(party wins|foes win)\.", first)
    assert first == again != other


@pytest.mark.parametrize("route", ["trial", "trial_sample"])
def test_an_empty_side_gets_a_message(table, route):
    melee = Melee(table)
    melee.add("Vakt")
    assert "Nobody on the party's side can fight" in words(table.gm.open(route, melee.id))
    table.add_character({"name": "Åke"})
    fight = perform(table.gm.seat, PrepareFight("Tomt")).subject
    page = table.gm.open(route, fight)
    assert "There is no foe who can fight" in page
    assert not held(page)


def test_more_fights_than_the_limit_get_a_message(table, melee):
    page = table.gm.open("trial", melee.id, query="?fights=100001")
    assert "Write a whole number from 1 to 100000." in page
    assert 'value="100001"' in page
    assert not held(page)


def test_a_busy_pool_lets_the_page_ask_again(table, melee, monkeypatch):
    def busy(*_):
        raise Unavailable

    monkeypatch.setattr("combat.trials.views.pool.tally", busy)
    state = held(table.gm.open("trial", melee.id))
    assert table.gm.tap("trial_batch", melee.id, **state).status_code == 202
    assert table.gm.tap("trial_batch", melee.id, **state | {"run": "x"}).status_code == 409


def test_a_d6_trial_also_tells_the_risk_of_losing_a_limb(db, monkeypatch):
    monkeypatch.setattr("combat.trials.setups.FIGHTS_A_STEP", 2)
    table = Table.of("d6")
    table.add_character(example("d6-ragna"))
    fight = perform(table.gm.seat, PrepareFight("Vägen")).subject
    perform(table.gm.seat, AddBeasts(fight, example("d6-robber"), 2))
    said = words(played(table.gm, fight, "?fights=10"))
    assert re.search("Ragna Järnhand goes down in .* and loses a limb in", said)
    assert "× Stråtrövare" in played(table.gm, fight, "", "trial_how_many")
    assert "Stråtrövare 2" in table.gm.open("trial_sample", fight)


def test_sisu_has_no_trials(db):
    table = Table.of("sisu")
    fight = perform(table.gm.seat, PrepareFight("Gruvan")).subject
    assert "Provspela" not in table.gm.open("prepared_fight", fight)
    assert table.gm.get(reverse("trial", args=[fight])).status_code == 404
