"""Writing, showing, pinning and printing cards."""

from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image
from pypdf import PdfReader

from campaigns.writing import perform
from cards import pictures
from cards.markup import as_html
from cards.merging import merged
from cards.models import Card
from cards.shelf import on_screen
from cards.traits import TRAITS
from combat.models import Fight
from sheets.nights import StartNight
from tests.cards.writing import give_picture, show, write
from tests.forms_on_pages import form_at, form_in
from tests.tables import Table, example, now
from tests.uploads import photo, upload


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* **b**", "<p><em>a</em> <strong>b</strong></p>"),
        ("rad\nrad", "<p>rad<br />\nrad</p>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:x)", "<p>[a](javascript:x)</p>"),
        ("[[<b>]]", "<p>&lt;b&gt;</p>"),
        ("# Rubrik", "<h2>Rubrik</h2>"),
    ],
)
def test_markdown(text, html):
    assert as_html(text).strip() == html


def test_markdown_fetches_no_picture_and_has_no_style():
    html = as_html("![a](https://example.org/a.png)\n\n| a |\n|--:|\n| b |")
    assert "<td>b</td>" in html
    assert "<img" not in html


def test_a_link_ignores_letter_case_and_outlasts_a_new_title(table):
    place, plan = write(table.gm, "Åsen"), write(table.gm, "Plan", "Till [[åsen]]")
    assert f'href="{place.get_absolute_url()}"' in table.gm.open("card", plan.id)
    table.gm.tap("edit_card", place.id, title="Galgåsen")
    assert f'href="{place.get_absolute_url()}"' in table.gm.open("card", plan.id)


def test_a_shown_card_comes_up_for_those_chosen_and_stays_in_their_list(table, ingrid):
    card = write(table.gm, "Telegrammet")
    show(table, card, table.owner)
    comes_up = reverse("open_card", args=[card.id])
    assert comes_up in table.owner.open("character", ingrid.id)
    show(table, card, table.other)
    assert comes_up in table.other.open("cards", table.id)
    assert card.get_absolute_url() in table.owner.open("cards", table.id)


def test_the_screen_holds_one_card_until_the_next_game_night(table):
    first, second = write(table.gm, "Ett"), write(table.gm, "Två")
    show(table, first, on_screen="on")
    show(table, second, on_screen="on")
    assert on_screen(table.campaign) == second
    table.undo()
    assert on_screen(table.campaign) == first
    perform(table.gm.seat, StartNight(after=0))
    assert on_screen(table.campaign) is None


@pytest.mark.parametrize(
    ("theirs", "mine", "both"),
    [
        ("Ett två tre", "ett två TRE", "Ett två TRE"),
        ("ett två tre\nfyra", "ett två tre\nfem", "ett två tre\nfyra\nfem"),
        ("ett tre", "ett två tre fyra", "ett tre fyra"),
        ("ett 2 tre", "ett 2 tre", "ett 2 tre"),
        ("ett 2 tre", "ett II tre", None),
    ],
)
def test_merging(theirs, mine, both):
    assert merged("ett två tre", theirs, mine) == both


def test_two_people_who_edit_one_card_lose_nothing(table):
    card = write(table.owner, "Spår", "Salt på golvet.", audience="all")
    url = reverse("edit_card", args=[card.id])
    first, second, third = (
        form_at(who, url, "text") for who in (table.owner, table.other, table.gm)
    )
    first.send(table.owner, text="Salt på golvet.\nEn nyckel.")
    second.send_only(table.other, title="Ledtrådar", text="Salt på golvet.\nLampolja.")
    third.send(table.gm, secret="Nära")
    assert now(card).text == "Salt på golvet.\nEn nyckel.\nLampolja."
    assert (card.title, card.secret, card.audience) == ("Ledtrådar", "Nära", "all")


def test_changes_to_the_same_words_are_shown_side_by_side(table):
    card = write(table.owner, "Spår", "Enok ljuger", audience="all")
    url = reverse("edit_card", args=[card.id])
    first, second = form_at(table.owner, url, "text"), form_at(table.other, url, "text")
    first.send(table.owner, text="Enok tiger")
    reply = second.send(table.other, text="Enok flyr")
    assert reply.status_code == 422
    assert "Enok tiger" in reply.text
    assert form_in(reply, "text").values["text"] == ["Enok flyr"]
    assert now(card).text == "Enok tiger"


def test_a_text_that_is_too_long_is_refused_and_kept_in_the_form(table):
    reply = table.gm.tap("new_card", table.id, title="Lång", text="å" * 50_001)
    assert reply.status_code == 422
    assert "At most 50000 characters" in reply.text
    assert "å" * 50_001 in reply.text
    assert now(write(table.gm, "Lång", "å" * 50_000)).text == "å" * 50_000


def test_each_writer_has_room_of_their_own(table, monkeypatch):
    monkeypatch.setattr("cards.actions.MOST_CARDS", 1)
    write(table.gm, "Ett")
    reply = table.gm.tap("new_card", table.id, title="Två")
    assert (reply.status_code, "room for 1 cards" in reply.text) == (409, True)
    write(table.owner, "Mitt")


def test_a_picture_is_kept_large_and_a_campaigns_have_a_limit(table, monkeypatch):
    card = write(table.gm, "Kartan")
    give_picture(table.gm, card, photo((4000, 3000)))
    sizes = [
        Image.open(BytesIO(table.gm.get(url).content)).size
        for url in (card.picture_url, card.portrait_url)
    ]
    assert sizes == [(2400, 1800), (640, 480)]
    assert upload(table.gm, b"text", "change_card_picture", card.id).status_code == 422
    monkeypatch.setattr(pictures, "MOST_BYTES", 1000)
    reply = upload(table.gm, photo(colour="red"), "change_card_picture", card.id)
    assert (reply.status_code, "pictures can take up" in reply.text) == (422, True)


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x") $a$ @b',
        "- *ett*\n  3. två\n\n> `tre`\n\n---\n\n```\nfyra\n```\n\n| a | b |\n|-|-|\n| | c |\n\n-",
        "*" * 3000 + "djupt" + "*" * 3000,
        "> " * 17 + "| a |\n" + "> " * 17 + "|-|",
    ],
    ids=["typst", "blocks", "deep", "deep table"],
)
def test_any_text_prints(table, text):
    card = write(table.gm, "Brevet #1", text)
    give_picture(table.gm, card)
    page = PdfReader(BytesIO(table.gm.get(reverse("print_card", args=[card.id])).content)).pages[0]
    assert "Brevet #1" in page.extract_text()
    assert len(page.images) == 1


def test_pins_stand_on_the_overview_and_in_each_of_their_fights(table):
    card = write(table.gm, "Kryptan")
    assert "Kryptan" not in table.gm.open("campaign", table.id)
    table.gm.tap("pin_card", card.id, pinned="true")
    assert "Kryptan" in table.gm.open("campaign", table.id)
    for name in "ABC":
        table.gm.tap("prepare_fight", table.id, name=name)
    fights = Fight.objects.order_by("name")
    for fight in fights:
        table.gm.tap("pick_card", fight.id, card=card.id)
    table.gm.tap("pin_card", card.id, fight=fights[1].id)
    pinned = ["Kryptan" in table.gm.get(fight.get_absolute_url()).text for fight in fights]
    assert pinned == [True, False, True]


@pytest.mark.parametrize("system", ["parallel-worlds", "sisu", "d6"])
def test_one_tap_invents_a_hidden_person_with_a_name_and_a_trait(db, system):
    table = Table.of(system)
    table.gm.open("campaign", table.id)
    reply = table.gm.tap("invent_person", table.id)
    card = Card.objects.get()
    assert (card.kind, card.audience, card.pinned) == ("person", "nobody", True)
    assert card.text in list(map(str, TRAITS))
    assert reverse("show_card", args=[card.id]) in reply.text


@pytest.mark.parametrize("who", ["owner", "gm"])
def test_a_contact_becomes_one_card_that_its_player_and_the_gm_share(table, who):
    contact = "Mor Tilda, pantlånerska som aldrig frågar."
    character = table.add_character(example("pw-ingrid") | {"contact": contact})
    visitor = getattr(table, who)
    assert reverse("contact_card", args=[character.id]) in visitor.open("character", character.id)
    for _ in range(2):
        visitor.tap("contact_card", character.id)
    card = Card.objects.get()
    assert (card.title, card.kind, contact in card.text) == ("Mor Tilda", "person", True)
    seats = (table.gm.seat, table.owner.seat, table.other.seat)
    assert [card.visible_to(seat) for seat in seats] == [True, True, False]


def test_the_pages_make_no_more_queries_for_more_cards(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for route in ("cards", "campaign"):
                table.gm.open(route, table.id)
            table.owner.open("search", table.id, query="?q=kort")
        return len(made)

    def add(number):
        card = write(table.gm, f"Kort {number}", "[[Kort 0]]", kind="person")
        table.gm.tap("pin_card", card.id, pinned="true")
        show(table, card, table.owner)

    add(0)
    queries()
    few = queries()
    for number in range(1, 6):
        add(number)
    assert queries() == few
