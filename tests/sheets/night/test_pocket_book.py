"""The pocket book: its shape, its bookmarks, and that it holds only what its player may see."""

import io

import pytest
from django.urls import reverse
from pypdf import PdfReader

from campaigns.writing import perform
from cards.actions import MakeCard
from cards.models import Audience
from pwsite.pocket import card_pages
from sheets.actions import Fill, WriteGmNotes

MM = 72 / 25.4
AWKWARD = """<b>"O'Hara"</b> #panic() {{ 7*7 }}"""
# By PW-12, D6-2 and the example sheets.
PURCHASES = {
    "parallel-worlds": "Fysik 4 → 5 4 ET 1 ET more is needed",
    "sisu": "no experience to spend",
    "d6": "Närstrid 5T+1 → 5T+2 5",
}


def book_of(visitor, character):
    response = visitor.get(reverse("pocket_pdf", args=[character.id]))
    assert response["Content-Type"] == "application/pdf"
    reader = PdfReader(io.BytesIO(response.content))
    return reader, " ".join(" ".join(page.extract_text() for page in reader.pages).split())


def test_it_is_phone_shaped_and_holds_what_the_player_may_see(party):
    table, one, gm = party.table, party.one, party.table.gm
    tracks = [{"name": "Fruktan"}, {"name": "Smitta", "gm_only": True}]
    table.set_switches(house={"words": "Ingen mobil vid bordet.", "tracks": tracks})
    gm.tap("start_night", table.id, night=0)
    gm.tap("end_night", table.id, night=1, title="Bron", recap="Den föll i älven.")
    perform(gm.seat, Fill(one.id, {"notes": AWKWARD}))
    perform(gm.seat, WriteGmNotes(one.id, "Förrädaren"))
    shown = {"text": "# Kom\n**genast**", "secret_part": "Fällan", "audience": Audience.ALL}
    perform(gm.seat, MakeCard("Telegrammet", **shown))
    perform(gm.seat, MakeCard("Skugge"))
    perform(gm.seat, MakeCard("Lappen", audience=Audience.SOME, readers=(table.other.seat.id,)))
    perform(table.owner.seat, MakeCard("Dagboken"))
    perform(table.other.seat, MakeCard("Skvallret"))

    reader, text = book_of(table.owner, one)
    assert all(page.mediabox.width <= 110 * MM < page.mediabox.height for page in reader.pages)
    chapters = [mark.title for mark in reader.outline if not isinstance(mark, list)]
    assert chapters[0] == "The sheet"
    assert chapters[2:] == ["The story so far", "Cards and notes", "Our rules", "Rules"]
    for expected in (
        *(one.name, one.value.weapons[0].name, AWKWARD, PURCHASES[one.system], "Den föll i älven."),
        *("Telegrammet Kom genast", "Dagboken", "Ingen mobil vid bordet.", "Fruktan"),
    ):
        assert expected in text
    for secret in ("Förrädaren", "Fällan", "Skugge", "Lappen", "Skvallret", "Smitta"):
        assert secret not in text


@pytest.mark.parametrize("player", ["owner", "gm"])
def test_the_gm_gets_neither_hidden_cards_nor_a_players_private_ones(table, player):
    character = table.add_character({"name": "Ingrid"}, getattr(table, player))
    perform(table.gm.seat, MakeCard("Skugge"))
    perform(table.owner.seat, MakeCard("Dagboken"))
    perform(table.owner.seat, MakeCard("Planen", audience=Audience.ALL))
    text = book_of(table.gm, character)[1]
    assert [title in text for title in ("Skugge", "Dagboken", "Planen")] == [False, False, True]


def test_of_too_many_cards_the_latest_are_kept(table, ingrid, monkeypatch):
    monkeypatch.setattr(card_pages, "MOST_LETTERS", 1500)
    for title in ("Gammalt", "Nytt"):
        perform(table.owner.seat, MakeCard(title, text="ord " * 250))
    text = book_of(table.owner, ingrid)[1]
    assert [words in text for words in ("Gammalt", "Nytt", "left out")] == [False, True, True]
