"""Göteborg in 1924, with a track for Förstånd. The dice are real, so only the terms are checked."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, card, dialog, join, submit, tab
from tests.browser.test_accessibility import AXE, Audit
from tests.browser.test_game_night import pdf_text


def start_in_1924(gm):
    gm.goto("/")
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("The campaign's name").fill("Skuggor över Göteborg")
    gm.get_by_label("Your name").fill("Greta")
    gm.locator("[name=setting][value=detective]").check()
    gm.get_by_label("Year", exact=True).fill("1924")
    button(gm, "Create the campaign").click()
    gm.get_by_role("link", name="Invite the players").click()
    return gm.locator("#join-link").input_value()


def fill_in_track(gm, name, *thresholds):
    button(gm.locator("#house-rules"), "Add").click()
    dialog(gm).get_by_label("Name", exact=True).fill(name)
    for row, threshold in zip(dialog(gm).locator(".threshold").all(), thresholds, strict=False):
        for label, typed in zip(("State", "At", "Modifier"), threshold, strict=True):
            row.get_by_label(label, exact=True).fill(typed)


def test_a_horror_campaign_takes_its_track_through_a_check_the_overview_and_the_pdf(device):
    gm, phone, audit = device(), device(phone=True), Audit()

    def check(page, name):
        page.evaluate(AXE)
        audit.check(page, name)

    join(phone, start_in_1924(gm), "Alva")
    button(phone, re.compile("Random character")).click()
    expect(phone.locator("#check-narvaro")).to_be_visible()
    name = phone.locator("#text-name-input").input_value()
    narvaro = int(phone.locator("#check-narvaro b").inner_text())

    tab(gm, "Settings")
    fill_in_track(gm, "Förstånd", ("Skakad", "7", "-1"), ("Vansinnig", "8", "-2"))
    button(dialog(gm), "Save").click()
    expect(dialog(gm)).to_contain_text("Vansinnig (8) should be lower than Skakad (7)")
    check(gm, "form")
    dialog(gm).locator("[name=at_1]").fill("3")
    submit(gm, "Save")
    fill_in_track(gm, "Smitta")
    dialog(gm).get_by_label("For the GM's eyes only").check()
    submit(gm, "Save")
    tab(gm, "Overview")

    phone.get_by_label("Förstånd 7", exact=True).click()
    expect(phone.locator("#standing")).to_contain_text("Skakad −1")
    check(phone, "sheet")
    phone.locator("#check-narvaro").click()
    expect(dialog(phone).locator("#pool")).to_contain_text(f"+{narvaro} Närvaro −1 Skakad")
    button(dialog(phone), "Roll").click()
    expect(button(dialog(phone), "Done")).to_be_visible()
    expect(dialog(phone)).to_contain_text("−1 Skakad")
    submit(phone, "Done")

    sanity = card(gm, name).get_by_role("group", name="Förstånd")
    expect(gm.locator("#rolls")).to_contain_text("−1 Skakad")
    expect(sanity).to_contain_text("Skakad −1")
    button(card(gm, name), "−1 Smitta").click()
    for _box in range(4):
        button(sanity, "−1 Förstånd").click()
    expect(sanity).to_contain_text("Vansinnig −2")
    check(gm, "overview")
    expect(phone.locator("#house-tracks input:checked")).to_have_count(7)

    pages, text = pdf_text(phone, phone.locator("a[href$='sheet.pdf']").first)
    assert (pages, "Förstånd" in text, "Vansinnig −2" in text) == (1, True, True)
    assert "Smitta" not in text + phone.content()
    tab(phone, "Rules")
    expect(phone.locator("#our-rules")).to_contain_text("Skakad −1 at 7 or less")
    expect(phone.locator("#our-rules")).not_to_contain_text("Smitta")
    assert audit.found == []
