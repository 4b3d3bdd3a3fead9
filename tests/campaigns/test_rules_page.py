"""The rules among a campaign's tabs, and the search in them."""

import re

import pytest

from campaigns.rules import Chapter, Rule, Table, matching_rules
from tests import tables

CHAPTERS = [
    Chapter(
        "Harm",
        [
            Rule("X-1", "Falls", "Armour does not help.", tables=[Table(["Height"], [["Ås"]])]),
            Rule("X-2", "Armour", "It stops harm.", ruling="Shields count."),
        ],
    )
]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("ARMOUR", ["X-2", "X-1"]),
        ("help armour", ["X-1"]),
        ("shield", ["X-2"]),
        ("åS", ["X-1"]),
        ("x-2", ["X-2"]),
        ("dragon", []),
        ("  ", []),
    ],
)
def test_a_search_needs_every_word_and_puts_headings_first(query, numbers):
    assert [rule.number for rule in matching_rules(CHAPTERS, query)] == numbers


def test_both_addresses_show_the_rules_among_the_tabs(db):
    table = tables.Table.of("parallel-worlds")
    current = f'href="/campaigns/{table.id}/rules/"\\s+aria-current="page"'
    assert re.search(current, table.owner.open("campaign_rules", table.id))
    assert re.search(current, table.owner.open("rules", "parallel-worlds"))
    outside = table.outsider.open("rules", "parallel-worlds", query=f"?campaign={table.id}")
    assert ('id="PW-21"' in outside, "Kampanjen" in outside) == (True, False)


def test_the_page_shows_only_what_is_found(db):
    page = tables.Visitor().open("rules", "parallel-worlds", query="?q=POISON")
    assert ('id="PW-21"' in page, 'id="PW-2"' in page) == (True, False)
    nothing = tables.Visitor().open("rules", "sisu", query="?q=<zebra>")
    assert ("No rule has those words" in nothing, "<zebra>" in nothing) == (True, False)
