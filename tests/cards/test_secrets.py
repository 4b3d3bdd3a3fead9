"""Nothing of a hidden card or a secret part reaches another browser, by any road."""

import re
import zipfile
from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from campaigns.writing import perform
from cards.models import Card
from combat.models import Screen, running_fights
from combat.screen import SetScreen
from pwsite import demo
from tests.cards.writing import found, give_picture, show, write
from tests.forms_on_pages import form_at
from tests.tables import Table, Visitor

PAGES = ("campaign", "cards", "journal", "fight", "nights")
OF_A_CARD = ("card", "open_card", "card_picture", "card_portrait", "print_card", "edit_card")


def pages_of(visitor):
    """Each page whole and as a live update, and the campaign file, as one text."""
    campaign = visitor.seat.campaign_id
    urls = [reverse(route, args=[campaign]) for route in PAGES]
    urls += [f"{reverse('journal', args=[campaign])}?edits=on", reverse("bin"), reverse("front")]
    urls += [f"{reverse('search', args=[campaign])}?q={letter}" for letter in "aek"]
    urls += [reverse("offline_contents"), reverse("offline_list")]
    urls += [character.get_absolute_url() for character in visitor.seat.characters.all()]
    for card in Card.objects.filter(campaign=campaign):
        urls += [reverse(route, args=[card.id]) for route in ("card", "open_card", "edit_card")]
    asked = ({}, {"HX-Request": "true"})
    replies = [visitor.get(url, headers=how, follow=True) for url in urls for how in asked]
    texts = [re.sub("</?mark>", "", reply.text) for reply in replies if reply.status_code == 200]
    return "\n".join(texts)


def file_of(visitor):
    content = visitor.get(reverse("export_campaign", args=[visitor.seat.campaign_id])).content
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return "\n".join(
            f"{n} {archive.read(n).decode(errors='replace')}" for n in archive.namelist()
        )


def printed(visitor, route, row):
    pdf = PdfReader(BytesIO(visitor.get(reverse(route, args=[row.id])).content))
    return " ".join(page.extract_text() for page in pdf.pages)


def screen_of(table):
    perform(table.gm.seat, SetScreen())
    token = Screen.objects.get(campaign=table.id).token
    return lambda route="screen": Visitor().get(reverse(route, args=[token]))


def traces(card):
    return [card.title, str(card.id), card.picture[:12], card.portrait[:12], "Kapell", "Giftet"]


def leaked(words, *texts):
    return [word for word in words if any(word in text for text in texts)]


def assert_knows_nothing(visitor, card):
    assert leaked(traces(card), pages_of(visitor), file_of(visitor)) == []
    for route in OF_A_CARD:
        tag = {"If-None-Match": f'"{card.picture}"'}
        assert visitor.get(reverse(route, args=[card.id]), headers=tag).status_code == 404, route
    for word in ("skugge", "kapell", "giftet"):
        assert found(visitor, word) == found(visitor, "xyzzy")


@pytest.fixture
def villain(table, ingrid):
    card = write(table.gm, "Magister Skugge", "Kapellets herre", kind="person", secret="Giftet")
    give_picture(table.gm, card)
    return card


def test_the_gm_finds_what_the_other_tests_look_for(table, villain):
    assert leaked(traces(villain), pages_of(table.gm)) == traces(villain)
    assert leaked(traces(villain), file_of(table.gm)) == traces(villain)


def test_a_card_stays_hidden_through_all_that_the_gm_prepares(table, villain):
    gm, screen = table.gm, screen_of(table)
    gm.tap("start_fight", table.id)
    fight = running_fights(table.id).get().id
    gm.tap("pin_card", villain.id, pinned="true")
    gm.tap("pick_card", fight, card=villain.id)
    gm.tap("pick_card_figures", villain.id, beast="0")
    table.undo()
    gm.tap("redo", table.id, entry=table.last_entry.number)
    gm.tap("join_fight", villain.id, fight=fight, side="foe", name="Främlingen")
    assert "Främlingen" in table.owner.open("fight", table.id)
    asking = form_at(
        gm, f"{reverse('ask_for_check', args=[table.id])}?person={villain.id}", "check"
    )
    assert asking.send(gm, check="narvaro").status_code == 200
    assert str(villain.id) in str(table.campaign.question)
    assert_knows_nothing(table.owner, villain)
    assert leaked(traces(villain), screen().text) == []
    gm.tap("end_fight", fight)
    gm.tap("delete_card", villain.id)
    assert_knows_nothing(table.owner, villain)
    assert table.owner.tap("restore_from_bin", villain.id).status_code == 404
    gm.tap("restore_from_bin", villain.id)
    assert_knows_nothing(table.owner, villain)


def test_hidden_cards_change_nothing_on_a_players_pages_not_even_a_count(table):
    def list_page():
        page = table.owner.open("cards", table.id).partition("<main")[2]
        return re.sub(r'(data-entry|value)="\w+"', "", page)

    show(table, write(table.gm, "Hamnen", kind="place"))
    before = list_page()
    for kind in ("person", "thing"):
        write(table.gm, f"Hamnens {kind}", kind=kind)
    assert list_page() == before


def test_showing_it_to_one_player_tells_the_other_nothing(table, ingrid, villain):
    show(table, villain, table.other)
    assert "Kapellets herre" in table.other.open("card", villain.id)
    assert_knows_nothing(table.owner, villain)
    assert leaked(traces(villain), printed(table.gm, "pocket_pdf", ingrid)) == []


@pytest.mark.parametrize("way", ["hide", "undo", "delete"])
def test_taking_it_back_takes_it_all_away(table, villain, way):
    screen = screen_of(table)
    show(table, villain, on_screen="on")
    assert "Kapellets herre" in screen().text
    assert screen("screen_picture").status_code == 200
    assert "no-cache" in table.owner.get(villain.picture_url)["Cache-Control"]
    table.undo() if way == "undo" else table.gm.tap(f"{way}_card", villain.id)
    assert_knows_nothing(table.owner, villain)
    assert leaked(traces(villain), screen().text) == []
    assert screen("screen_picture").status_code == 404


def test_it_can_be_hidden_from_one_of_those_who_have_it(table, villain):
    show(table, villain)
    table.gm.tap("hide_card", villain.id, seat=table.owner.seat.id)
    assert_knows_nothing(table.owner, villain)
    assert "Kapellets herre" in table.other.open("card", villain.id)


def test_the_secret_part_of_a_shown_card_stays_with_the_gm(table, ingrid, villain):
    screen = screen_of(table)
    show(table, villain, on_screen="on")
    texts = [printed(who, "print_card", villain) for who in (table.gm, table.owner)]
    texts += [pages_of(table.owner), file_of(table.owner), screen().text]
    for text in (*texts, printed(table.gm, "pocket_pdf", ingrid)):
        assert leaked(["Kapellets herre", "Giftet"], text) == ["Kapellets herre"]
    assert found(table.owner, "giftet") == found(table.owner, "xyzzy")


def test_the_gms_secret_on_a_players_card_is_neither_read_nor_overwritten(table):
    card = write(table.owner, "Teorier", "Enok?", audience="all", secret="Fusk")
    table.gm.tap("edit_card", card.id, title="Teorier", text="Enok?", secret="Giftet")
    table.owner.tap("edit_card", card.id, title="Teorier", text="Enok!", secret="Fusk")
    card.refresh_from_db()
    assert (card.text, card.secret) == ("Enok!", "Giftet")
    assert leaked(["Giftet"], pages_of(table.owner), file_of(table.owner)) == []


def test_a_link_to_a_hidden_card_looks_like_one_to_no_card(table, villain):
    card = write(table.gm, "Brevet", "[[Magister Skugge]] och [[Ingen Alls]]")
    show(table, card)
    assert "<p>Magister Skugge och Ingen Alls</p>" in table.owner.open("card", card.id)
    assert "Magister Skugge och Ingen Alls" in file_of(table.owner)
    assert str(villain.id) not in pages_of(table.owner)
    assert villain.get_absolute_url() in table.gm.open("card", card.id)


def test_a_players_link_does_not_give_away_what_a_card_used_to_be_called(table, villain):
    table.gm.tap("edit_card", villain.id, title="Fyrmästaren")
    show(table, villain)
    assert leaked(["Skugge"], pages_of(table.owner), file_of(table.owner)) == []
    guess = write(table.owner, "Vem?", "[[Magister Skugge]]")
    assert "<p>Magister Skugge</p>" in table.owner.open("card", guess.id)


def test_a_players_own_card_is_on_nobody_elses_pages(table):
    card = write(table.owner, "Magister Skugge", "Kapellets herre")
    give_picture(table.owner, card)
    table.owner.tap("edit_card", card.id, title=card.title, text="Kapellets dräng")
    edit = table.last_entry
    assert table.undo(entry=edit).status_code == 409
    assert table.undo(table.other, edit).status_code == 404
    assert table.undo(table.owner, edit).status_code == 200
    table.owner.tap("delete_card", card.id)
    assert card.title not in table.gm.open("bin")
    assert table.gm.tap("restore_from_bin", card.id).status_code == 404
    table.owner.tap("restore_from_bin", card.id)
    assert "Kapellets herre" in table.owner.open("card", card.id)
    assert_knows_nothing(table.other, card)
    assert leaked(traces(card), pages_of(table.gm)) == []


def test_the_samples_secrets(db):
    gm = demo.add("parallel-worlds")
    seats = {seat.name: Visitor(seat.person, seat) for seat in gm.campaign.seats.all()}
    table = Table(seats["Spelledaren"], seats["Alva"], seats["Bo"], Visitor())
    titles = ["Magister Skugge", "Det brända brevet", "Lappen under dörren"]
    assert leaked(titles, table.gm.open("cards", table.id)) == titles
    assert leaked(titles, pages_of(table.owner), file_of(table.owner)) == titles[2:]
    assert leaked(titles, pages_of(table.other), file_of(table.other)) == []
    assert leaked(titles, screen_of(table)().text) == []


def test_the_caches_follow_each_change(transactional_db):
    """They are off inside a transaction, which is where the other tests run."""
    table = Table.of("parallel-worlds")
    card = write(table.gm, "Fyren", "Släckt")

    def sees(word):
        return "Fyren" in table.owner.open("cards", table.id), "Fyren" in found(table.owner, word)

    assert sees("släckt") == (False, False)
    show(table, card)
    assert sees("släckt") == (True, True)
    table.gm.tap("edit_card", card.id, title="Fyren", text="Tänd", secret="Släckt")
    table.gm.tap("write_note", table.id, text="Natt")
    assert (sees("släckt"), sees("tänd")) == ((True, False), (True, True))
    table.gm.tap("hide_card", card.id)
    assert sees("tänd") == (False, False)
    table.undo()
    assert sees("tänd") == (True, True)
    table.gm.tap("delete_card", card.id)
    assert sees("tänd") == (False, False)
