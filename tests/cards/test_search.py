import re

import pytest

from campaigns.writing import perform
from cards.models import JournalIndex
from cards.search import journal
from sheets.actions import WriteGmNotes
from sheets.night.recaps import WriteRecap
from sheets.nights import EndNight, StartNight
from tests.cards.writing import found, show, write
from tests.tables import Table, example


def plain(visitor, query):
    return re.sub("</?mark>", "", found(visitor, query))


def note(table, text, **more):
    table.gm.tap("write_note", table.id, text=text, **more)


@pytest.mark.parametrize("query", ["ÖRLOGSSKEPP", "örlog", "skepp Ärans", "o\u0308rlog", '"örlog"'])
def test_it_finds_cards_characters_and_the_journal_in_any_letter_case(table, query):
    show(table, write(table.gm, "Vraket", "Ärans **Örlogsskepp**"))
    table.add_character(example("pw-ingrid") | {"background": "Född på ÄRANS örlogsskepp"})
    note(table, "Vi såg ärans ÖrlogsSkepp")
    page = plain(table.owner, query)
    assert [hit for hit in ("Vraket", "Född på", "Vi såg") if hit not in page] == []


@pytest.mark.parametrize(
    ("system", "rule"), [("parallel-worlds", "PW-"), ("sisu", "SI-"), ("d6", "D6-")]
)
def test_it_finds_the_games_rules(db, system, rule):
    assert f"/rules/#{rule}" in found(Table.of(system).owner, "ATTACK")


def test_it_finds_a_nights_recap_and_the_tables_own_rules(table):
    perform(table.gm.seat, StartNight(after=0))
    perform(table.gm.seat, EndNight(1, ()))
    perform(table.gm.seat, WriteRecap(1, "Första natten", "Vi fann en zeppelinare."))
    table.set_switches(house={"words": "Ingen zeppelinare bär mer än sex."})
    page = plain(table.owner, "ZEPPELIN")
    assert "Första natten" in page
    assert "bär mer än sex" in page


def test_a_title_comes_before_a_mention(table):
    write(table.gm, "Alfa", "Om fyren")
    write(table.gm, "Fyren")
    page = plain(table.gm, "fyren")
    assert page.index("Fyren") < page.index("Alfa")


def test_a_player_finds_only_what_they_may_see(table):
    ingrid = table.add_character(example("pw-ingrid") | {"background": "Smugglare"})
    perform(table.gm.seat, WriteGmNotes(ingrid.id, "Förrädare"))
    note(table, "Bakhåll", secret="on")
    nothing, visitors = found(table.other, "xyzzy"), (table.gm, table.owner, table.other)
    finds = {
        word: [found(visitor, word) != nothing for visitor in visitors]
        for word in ("ingrid", "smugglare", "förrädare", "bakhåll")
    }
    assert finds == {
        "ingrid": [True, True, True],
        "smugglare": [True, True, False],
        "förrädare": [True, False, False],
        "bakhåll": [True, False, False],
    }


def test_the_journal_is_found_by_its_wording_too(table):
    assert "Pia joined the table" in plain(table.gm, "pia JOINED")


def test_signs_are_only_text(table):
    note(table, "Halva: 50% av <b>allt</b>")
    assert "Halva" in found(table.gm, "50%25")
    assert "Halva" not in found(table.gm, "5_%25")
    assert "<b>allt" not in table.gm.open("search", table.id, query="?q=<b>allt")


def test_an_indexed_journal_gives_the_same_hits_and_no_hint_of_secret_ones(table, monkeypatch):
    monkeypatch.setattr(journal, "STRETCH", 2)
    monkeypatch.setattr(journal, "MOST_READ", 2)
    note(table, "Fyren är släckt")
    for _ in range(6):
        note(table, "Bakhåll", secret="on")
    for _ in range(2):
        assert "är släckt" in found(table.owner, "FYREN")
        assert found(table.owner, "bakhåll") == found(table.owner, "xyzzy")
        assert "before=" in found(table.gm, "bakhåll")
    assert JournalIndex.objects.exists()
    note(table, "Fyren är tänd")
    assert "är tänd" in found(table.owner, "fyren")


def test_it_goes_on_further_back(table, monkeypatch):
    monkeypatch.setattr(journal, "MOST", 2)
    for number in range(3):
        note(table, f"Dimma {number}")
    page = plain(table.gm, "dimma")
    assert re.findall(r"Dimma (\d)", page)[-1] == "1"
    older = plain(table.gm, "dimma&before=" + re.search(r"before=(\d+)", page)[1])
    assert set(re.findall(r"Dimma (\d)", older)) == {"0"}
