"""The manual's pictures. Run by scripts/screenshots, and not by the test suite."""

import subprocess
from base64 import b64encode
from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, kp_left, sign_in, tab
from tests.servers import ROOT


def picture(page, name):
    return page.screenshot(path=ROOT / "docs" / "pictures" / f"{name}.png", animations="disabled")


def printed(phone):
    """The first page of the open sheet's PDF."""
    fetch = "async () => [...new Uint8Array(await (await fetch('sheet.pdf')).arrayBuffer())]"
    pdf = bytes(phone.evaluate(fetch))
    command = ["pdftoppm", "-png", "-singlefile", "-r", "90", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def side_by_side(page, **pictures):
    """The picture that opens the README."""
    layout = Template(Path(__file__).with_name("opening.html").read_text(encoding="utf-8"))
    page.set_viewport_size({"width": 1920, "height": 860})
    page.set_content(layout.substitute({k: b64encode(v).decode() for k, v in pictures.items()}))
    picture(page, "table")


def test_pictures(device, server):
    sample = Sample.on(server)
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    tab(phone, "My sheet")
    phone.locator("#kp-3").click()
    expect(phone.locator("#latest")).to_contain_text("3 KP")
    sheet = picture(phone, "sheet")
    tab(gm, "Fight")
    gm.get_by_role("radio", name="Vakt 1").check()
    expect(gm.locator("#pools")).to_contain_text("%")
    side_by_side(device(), laptop=picture(gm, "fight"), phone=sheet, paper=printed(phone))
    tab(gm, "Overview")
    expect(kp_left(gm)).to_be_visible()
    picture(gm, "overview")


@pytest.mark.parametrize("system", ["sisu", "d6"])
def test_the_other_games_fights(device, server, system):
    gm = sign_in(device(), Sample.on(server, system).gm)
    tab(gm, "Fight")
    picture(gm, system)
