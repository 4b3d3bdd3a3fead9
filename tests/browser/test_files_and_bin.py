"""Files, portraits and the bin, through the pages that people use for them."""

import io
from pathlib import Path

from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.playing import Sample, button, card, dialog, kp_left, sign_in, tab
from tests.browser.test_accessibility import AXE, RUN


def link(page, name):
    return page.get_by_role("link", name=name)


def sheet_menu(page):
    page.locator(".masthead summary").click()
    return page.locator(".masthead .menu")


def downloaded(page, name):
    with page.expect_download() as download:
        link(page, name).click()
    return Path(download.value.path()).read_bytes()


def upload(page, name, content, submit):
    chosen = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(chosen)
    button(page, submit).click()


def sideways_photo():
    """As a phone that is held upright stores it: lying down, with a note to turn it."""
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (1600, 1200), "teal").save(file, "JPEG", exif=exif)
    return file.getvalue()


def portrait_size(page):
    """The sheet shows a thumbnail of it."""
    return page.locator("#portrait img").evaluate("""async thumbnail => {
        await thumbnail.decode();
        const whole = Object.assign(new Image(), { src: thumbnail.src.replace("&small", "") });
        await whole.decode();
        return [whole.naturalWidth, whole.naturalHeight];
    }""")


def accessibility_faults(page):
    page.evaluate(AXE)
    return page.evaluate(RUN)


def test_a_character_gets_a_portrait_goes_to_a_file_and_comes_back_from_the_bin(device, server):
    phone = sign_in(device(phone=True), Sample.on(server).players[0])
    tab(phone, "My sheet")
    link(sheet_menu(phone), "Portrait").click()
    upload(phone, "me.jpg", b"not a picture", "Save")
    expect(phone.locator(".fault")).to_be_visible()
    upload(phone, "me.jpg", sideways_photo(), "Save")
    assert portrait_size(phone) == [480, 640]
    sheet_menu(phone)
    exported = downloaded(phone, "Export to a file")

    stranger = device(phone=True)
    stranger.goto("/")
    link(stranger, "Import a character").click()
    upload(stranger, "sigrun.json", exported, "Preview")
    expect(stranger.get_by_role("heading", name="Sigrun Hammare")).to_be_visible()
    assert accessibility_faults(stranger) == []
    button(stranger, "Import").click()
    sheet_menu(stranger)
    assert downloaded(stranger, "Export to a file") == exported

    button(sheet_menu(stranger), "Delete").click()
    button(dialog(stranger), "Delete").click()
    expect(stranger.locator(".sheet")).to_have_count(0)
    stranger.goto("/")
    stranger.locator("header.top summary").click()
    link(stranger.locator("header.top"), "Bin").click()
    button(stranger, "Bring back").click()
    assert portrait_size(stranger) == [480, 640]


def test_a_campaign_moves_with_its_gear_list_and_its_fight(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    gm.locator("#overview-menu > summary").click()
    link(gm, "Gear list").click()
    link(gm, "Import").click()
    rows = "Namn;Sort;Attack;Skada\r\nVärja;närstrid;+2;{}\r\n"
    upload(gm, "vapen.csv", rows.format("x").encode("cp1252"), "Preview")
    expect(gm.get_by_role("alert")).to_contain_text("Line 2, column Skada")
    upload(gm, "vapen.csv", rows.format("±0").encode("cp1252"), "Preview")
    expect(gm.get_by_role("cell", name="Värja")).to_be_visible()
    assert accessibility_faults(gm) == []
    button(gm, "Import").click()
    tab(gm, "Overview")
    button(card(gm, "Sigrun Hammare"), "−1 KP").click()
    expect(kp_left(card(gm, "Sigrun Hammare"))).to_have_text("9")
    tab(gm, "Settings")
    exported = downloaded(gm, "Export to a file")

    heir = device()
    heir.goto("/")
    link(heir, "Import a campaign").click()
    upload(heir, "kampanj.zip", exported, "Import")
    tab(heir, "Overview")
    expect(kp_left(card(heir, "Sigrun Hammare"))).to_have_text("9")
    heir.locator("#overview-menu > summary").click()
    link(heir, "Gear list").click()
    expect(heir.get_by_text("Värja")).to_be_visible()
    tab(heir, "Fight")
    expect(heir.locator(".order")).to_contain_text("Lönnmördaren")
