"""Deleting the character that a page shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, dialog


@pytest.mark.parametrize("way", ["random", "wizard"])
def test_deleting_a_character_made_alone_ends_on_the_front_page(device, server, way):
    page = device()
    page.goto("/characters/new/")
    page.locator(f"[name=way][value={way}]").click()
    if way == "random":
        page.locator("#sheet-menu > summary").click()
    button(page, "Delete").click()
    button(dialog(page), "Delete").click()
    expect(page).to_have_url(f"{server.url}/")
    expect(page.get_by_role("link", name="Import a character")).to_be_visible()
