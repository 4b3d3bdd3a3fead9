"""A counter, a gift and the pocket book, between the GM, a phone and the table screen."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, dialog, found_campaign, from_the_menu, join, submit, tab


def test_a_counter_and_the_stash_are_live_and_the_night_ends_with_a_pocket_book(device):
    gm, tv, alva = device(), device(), device(phone=True)
    join(alva, found_campaign(gm), "Alva")
    button(alva, re.compile("Random character")).click()
    expect(alva.locator("#check-fysik")).to_be_enabled()
    from_the_menu(gm, "Table screen")
    tv.goto(gm.locator("#screen-link").input_value())
    gm.keyboard.press("Escape")
    tab(gm, "Overview")
    button(gm, "Start a game night").click()
    submit(gm, "Start the game night")

    gm.locator("#overview-menu summary").click()
    button(gm, "New counter").click()
    dialog(gm).get_by_label("Name").fill("Bomben")
    gm.get_by_role("radio", name="Everybody, and the table screen").check()
    submit(gm, "Add")
    button(gm, "Bomben: one step on").dblclick()
    for page in (gm, tv, alva):
        expect(page.locator(".counter .taken")).to_have_count(2)
    gm.locator(".counter-face").click()
    gm.get_by_role("radio", name="Only the GM").check()
    submit(gm, "Save")
    for page in (tv, alva):
        expect(page.locator("html")).not_to_contain_text("Bomben")

    gm.goto(f"{gm.url}stash/")
    alva.get_by_role("link", name="Equipment").click()
    button(alva, "Give something away").click()
    dialog(alva).get_by_role("radio").first.check()
    dialog(alva).get_by_role("radio", name="The party's stash").check()
    submit(alva, "Give")
    expect(gm.locator("#stash .thing")).to_have_count(1)

    tab(gm, "Overview")
    button(gm, "End the game night").click()
    submit(gm, "End the game night")
    with alva.expect_download() as saved:
        alva.get_by_role("link", name="Save the pocket book").click()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
