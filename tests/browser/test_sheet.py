"""How much of a sheet, the overview and the wizard is on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, button, card, dialog, sign_in, tab

GAMES = ["parallel-worlds", "sisu", "d6"]
SKILLS = "#skills .thing, #skills .skill-keys button, #abilities .thing"
LONG = "Alkoholiserad före detta Kapten vid Kungliga Livgardet"
SECTIONS = ("play", "gear", "person", "notes")


def own_sheet(phone, link):
    sign_in(phone, link, "Logga in")
    tab(phone, "Formulär")
    return phone


def bottom(element):
    box = element.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_opens_at_most_1480_px_long_with_skills_on_the_first_screen(device, server, game):
    for link in Sample.on(server, game).players:
        phone = own_sheet(device(phone=True, language="sv"), link)
        assert phone.evaluate("document.documentElement.scrollHeight") <= 1480
        fold = phone.locator("#tabs").bounding_box()["y"]
        skills = phone.locator(SKILLS).all()
        assert skills
        assert max(map(bottom, skills)) <= fold
        phone.get_by_role("link", name="Anteckningar").tap()
        expect(phone.locator("#text-notes-input")).to_be_in_viewport()
        phone.close()


def test_a_section_has_an_address_and_paper_and_a_laptop_show_them_all(device, server):
    phone = own_sheet(device(phone=True, language="sv"), Sample.on(server).players[0])

    def shown():
        return [name for name in SECTIONS if phone.locator(f"#{name}").is_visible()]

    assert shown() == ["play"]
    phone.locator("#sections").get_by_role("link", name="Utrustning").tap()
    phone.wait_for_url("**/#gear")
    phone.reload()
    assert shown() == ["gear"]
    expect(phone.locator("#sections [aria-current]")).to_have_text("Utrustning")
    phone.go_back()
    expect(phone.locator("#play")).to_be_visible()
    phone.emulate_media(media="print")
    assert shown() == list(SECTIONS)
    phone.emulate_media(media="screen")
    phone.set_viewport_size({"width": 1280, "height": 720})
    assert shown() == list(SECTIONS)


@pytest.mark.parametrize(("game", "track"), [("sisu", ".condition"), ("d6", ".ladder[data-track]")])
def test_harm_is_one_tap_and_so_is_its_undo(device, server, game, track):
    phone = own_sheet(device(phone=True, language="sv"), Sample.on(server, game).players[0])
    boxes = phone.locator(track).nth(1)
    expect(boxes.locator(":checked")).to_have_count(0)
    boxes.locator("input").nth(1).click()
    expect(phone.locator("#undo")).to_be_enabled()
    expect(boxes.locator(":checked")).to_have_count(2)
    phone.locator("#undo").click()
    expect(boxes.locator(":checked")).to_have_count(0)


def test_a_long_name_wraps_and_the_menu_says_that_it_is_one(device, server):
    phone = own_sheet(device(phone=True, language="sv"), Sample.on(server).players[0])
    for field in phone.locator(".masthead textarea").all():
        field.fill(LONG)
        assert field.evaluate("box => box.scrollWidth <= box.clientWidth")
        assert field.evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    menu = phone.locator("#sheet-menu")
    menu.get_by_text("Mer", exact=True).tap()
    for choice in ("Porträtt", "Historik", "Exportera", "Ta bort|Radera"):
        expect(menu.get_by_text(re.compile(f"^({choice})"))).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_the_overview_shows_six_characters_whole(device, server, game):
    gm = sign_in(device(language="sv"), Sample.on(server, game).gm, "Logga in")
    while gm.locator(".card").count() < 6:
        button(gm, "Ny rollperson").click()
        dialog(gm).locator("button[value=random]").click()
        gm.wait_for_url("**/characters/**")
        tab(gm, "Översikt")
    cards = gm.locator(".card")
    assert bottom(cards.last) <= 720
    expect(cards.locator(".skill-list:has(li)")).to_have_count(6)
    texts = cards.locator(".card-drives > div")
    assert texts.count() >= 4
    assert texts.evaluate_all(
        "all => all.every(text => text.scrollHeight <= text.clientHeight + 1)"
    )


def test_the_overview_shows_what_drives_somebody_and_their_roll_as_it_is_made(device, server):
    sample = Sample.on(server)
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[1])
    expect(card(gm, "Vide Lättfot").locator(".card-drives dt")).to_have_text(
        ["Motivation", "Contact"]
    )
    tab(phone, "My sheet")
    phone.locator("#check-motorik").click()
    button(dialog(phone), "Roll").click()
    newest = gm.locator("#rolls summary").first
    expect(newest).to_contain_text("Vide Lättfot")
    expect(newest).to_be_in_viewport(ratio=1)
    newest.click()
    expect(gm.locator("#rolls .die").first).to_be_visible()


def test_the_strip_of_steps_stays_where_it_is_after_a_save(device):
    phone = device(phone=True)
    phone.goto("/characters/new/")
    button(phone, re.compile("Step by step")).click()
    phone.locator("#step-12").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Contact")
    phone.get_by_label("Contact", exact=True).fill("Mor Tilda")
    expect(phone.locator("#step-12 .done")).to_be_attached()
    expect(phone.locator("#step-12")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#preview")).to_contain_text("Mor Tilda")


def test_other_faces_are_turned_to_and_picked_in_a_dialog(device):
    page = device()
    page.goto("/characters/new/")
    button(page, re.compile("Step by step")).click()
    page.locator("#step-6").click()
    first = int(button(page, "Face 1").get_attribute("value"))
    face = button(dialog(page), "Face 1")
    for within, turned in ((page.get_by_role("main"), 12), (dialog(page), 24)):
        button(within, "Other faces").click()
        expect(face).to_have_attribute("value", str((first + turned) % 1_000_000))
    face.click()
    expect(dialog(page)).to_have_count(0)
    expect(page.locator("#preview img")).to_be_visible()
