"""Notices, which must leave a dialog readable."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, dialog, sign_in, tab


@pytest.mark.parametrize("phone", [True, False])
def test_a_notice_does_not_cover_the_title_of_a_dialog_that_fills_the_screen(device, server, phone):
    page = sign_in(device(phone=phone), Sample.on(server).players[0])
    tab(page, "My sheet")
    page.locator("[hx-get$='/figures/']").first.dispatch_event("click")
    expect(dialog(page)).to_be_visible()
    page.set_viewport_size(page.viewport_size | {"height": 400})
    page.route("**/figures/", lambda route: route.abort())
    dialog(page).locator(".actions .primary").click()
    expect(page.locator("#unsaved")).to_be_in_viewport(ratio=1)
    expect(page.locator("#dialog-title")).to_be_in_viewport(ratio=1)
    notice, title = (page.locator(each).bounding_box() for each in ("#unsaved", "#dialog-title"))
    assert notice["y"] + notice["height"] <= title["y"]
