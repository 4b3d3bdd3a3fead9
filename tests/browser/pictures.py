"""The manual's pictures. Run by scripts/screenshots, and not by the test suite."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, kp_left, sign_in, tab
from tests.servers import ROOT


def picture(page, name):
    page.screenshot(path=ROOT / "docs" / "pictures" / f"{name}.png", animations="disabled")


def test_pictures(device, server):
    sample = Sample.on(server)
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    tab(phone, "My sheet")
    tab(gm, "Fight")
    gm.get_by_role("radio", name="Vakt 1").check()
    expect(gm.locator("#pools")).to_contain_text("Defence")
    picture(gm, "fight")
    phone.locator("#kp-5").click()
    expect(phone.locator("#latest")).to_contain_text("loses 5 KP")
    picture(phone, "sheet")
    tab(gm, "Overview")
    expect(kp_left(gm)).to_be_visible()
    picture(gm, "overview")


@pytest.mark.parametrize("system", ["sisu", "d6"])
def test_the_other_games_fights(device, server, system):
    gm = sign_in(device(), Sample.on(server, system).gm)
    tab(gm, "Fight")
    picture(gm, system)
