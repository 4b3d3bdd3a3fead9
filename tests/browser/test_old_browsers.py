"""Chromium as a stand-in for older browsers, and for an icon on an iPhone's home screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, from_the_menu, sign_in, tab
from tests.servers import MADE_UP_HOST

TRANSPARENT = "rgba(0, 0, 0, 0)"


def without(page, features):
    """Misspells these in the style sheets, so that the browser does not know them."""

    def misspelt(route):
        reply = route.fetch(url=route.request.url.replace(MADE_UP_HOST, "127.0.0.1"))
        route.fulfill(response=reply, body=re.sub(features, "unknown-thing", reply.text()))

    page.route("**/*.css", misspelt)
    return page


@pytest.mark.parametrize(
    ("dark", "paper", "pen"),
    [
        (False, "rgb(251, 246, 234)", "rgb(31, 60, 122)"),
        (True, "rgb(35, 30, 25)", "rgb(169, 196, 245)"),
    ],
)
def test_boxes_and_dialogs_keep_their_colours_in_chrome_109(device, server, dark, paper, pen):
    phone = without(device(phone=True, dark=dark), r"light-dark|color-mix|(?<!-)mask")
    sign_in(phone, Sample.on(server).players[0])
    tab(phone, "My sheet")
    expect(phone.locator("#too-old")).to_be_hidden()
    phone.locator("#kp-4").tap()
    mark = phone.evaluate(
        "() => (({backgroundColor, maskImage}) => [backgroundColor, maskImage])"
        "(getComputedStyle(document.getElementById('kp-1'), '::after'))"
    )
    assert mark[0] == pen
    assert "cross" in mark[1]
    expect(phone.locator("#dialog")).to_have_css("background-color", paper)
    expect(phone.locator("#too-old")).not_to_have_css("background-color", TRANSPARENT)


def test_an_older_browser_is_told_so(device):
    page = without(device(), "container-type")
    page.goto("/")
    expect(page.locator("#too-old")).to_be_visible()
    expect(page.locator("#too-old")).to_contain_text("iOS 16.2")


def test_the_theme_outlasts_the_page_without_a_cookie_set_by_script(device):
    page = device()
    page.add_init_script(
        """const { get } = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
        Object.defineProperty(document, "cookie", { get, set() {} });"""
    )
    page.goto("/")
    with page.expect_response("**/theme/"):
        from_the_menu(page, "Light or dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 18, 15)")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 18, 15)")


def test_from_the_home_screen_a_pdf_is_handed_over_and_the_page_stays(device, server):
    phone = device(phone=True)
    phone.add_init_script("navigator.standalone = true")
    sign_in(phone, Sample.on(server).players[0])
    tab(phone, "My sheet")
    sheet = phone.url
    phone.locator("main .menu summary").first.tap()
    with phone.expect_download() as started:
        phone.get_by_role("link", name="Rollformulär as PDF").tap()
    assert started.value.url.startswith("blob:")
    assert started.value.suggested_filename.endswith(".pdf")
    assert started.value.path().read_bytes().startswith(b"%PDF")
    assert [page.url for page in phone.context.pages] == [sheet]


def test_the_manifest_has_its_media_type(device):
    page = device()
    page.goto("/")
    kind = "fetch(document.querySelector('[rel=manifest]').href).then(r => r.blob())"
    assert page.evaluate(f"{kind}.then(blob => blob.type)") == "application/manifest+json"
