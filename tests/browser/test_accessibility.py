"""axe on every page and every dialog that can be reached, light and dark, in each game."""

import re
from importlib.resources import files
from itertools import product
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, dialog, sign_in, tab

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
# Only contrast can differ in the dark, so the other rules are not run twice.
RUN = """async () => {
    const found = [];
    for (const [theme, options] of [["light", {}], ["dark", {runOnly: ["color-contrast"]}]]) {
        document.documentElement.dataset.theme = theme;
        const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
        for (const { id, nodes } of violations) found.push(`${theme} ${id} ${nodes[0].html}`);
    }
    const page = document.documentElement;
    return page.scrollWidth > page.clientWidth ? [...found, "scrolls sideways"] : found;
}"""
LINKS = "a[href]:not([target], [hx-get], [download], [href^='#'])"
DIALOGS = "button[hx-get]:not([hx-target])"
FILES = (".pdf", ".json", ".zip", ".csv", ".xlsx")


def kind(url):
    """Addresses that differ only in an id or a number are the same page."""
    return re.sub(r"[0-9a-f-]{36}|(?<=/)\d+(?=/)", "*", urlsplit(url).path)


class Audit:
    def __init__(self):
        self.seen, self.found = set(), []

    def check(self, page, where):
        self.found += [f"{where}: {each[:300]}" for each in page.evaluate(RUN)]

    def is_new(self, url):
        new = kind(url) not in self.seen
        self.seen.add(kind(url))
        return new

    def crawl(self, page, *starts):
        page.emulate_media(reduced_motion="reduce")
        queue = [page.url, *starts]
        while queue:
            if not self.is_new(url := queue.pop(0)) or urlsplit(url).path.endswith(FILES):
                continue
            page.goto(url)
            # A trial that is running would swap the page under axe.
            if page.locator("#trial-run").count():
                expect(page.locator("[data-verdict]")).to_be_visible(timeout=60_000)
                page.evaluate("document.getElementById('trial-cancel')?.click()")
            page.evaluate(AXE)
            self.check(page, kind(url))
            queue += page.locator(LINKS).evaluate_all("links => links.map(link => link.href)")
            self.open_dialogs(page)

    def open_dialogs(self, page):
        script = "buttons => buttons.map(button => button.getAttribute('hx-get'))"
        urls = page.locator(DIALOGS).evaluate_all(script)
        # The page has been checked, and axe would lay all of it out again behind each dialog.
        page.evaluate("document.querySelector('main').style.display = 'none'")
        for url in urls:
            if self.is_new(urljoin(page.url, url) + "dialog"):
                page.evaluate("url => htmx.ajax('GET', url, '#dialog-body')", url)
                expect(dialog(page)).to_be_visible()
                self.check(page, kind(url))
                page.evaluate("document.getElementById('dialog').close()")


@pytest.mark.parametrize("system", ["parallel-worlds", "sisu", "d6"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(device, server, system):
    sample = Sample.on(server, system)
    gm, player = Audit(), Audit()
    laptop = sign_in(device(), sample.gm)
    phone = sign_in(device(phone=True, language="sv"), sample.players[0], "Logga in")
    if system != "parallel-worlds":
        gm.seen = {"/", "/account/", "/glossary/", "/campaigns/*/invite/"}
    gm.crawl(laptop)
    player.seen = {each for each in gm.seen if not re.search(r"/\*/(fight/)?$", each)}
    player.crawl(phone)
    assert len(gm.seen) > 15
    assert gm.found + player.found == []


def test_the_audit_notices_a_fault(device):
    page, audit = device(), Audit()
    page.goto("/")
    page.evaluate(AXE)
    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    audit.check(page, "front")
    assert audit.found == ["front: light label <input>"]


@pytest.mark.parametrize("system", ["parallel-worlds", "sisu", "d6"])
def test_the_gms_pages_and_menus_fit_at_any_zoom(device, server, system):
    gm = sign_in(device(language="sv"), Sample.on(server, system).gm, "Logga in")
    # A laptop, the same at 200% zoom, and a phone.
    for (width, height), name in product(
        ((1280, 720), (640, 360), (360, 740)), ("Strid", "Översikt")
    ):
        gm.set_viewport_size({"width": width, "height": height})
        tab(gm, name)
        assert gm.locator("html").evaluate("page => page.scrollWidth === page.clientWidth")
        menu = gm.locator("main .menu:has(a)").first
        menu.locator("summary").click()
        choice = menu.locator("a").first
        choice.scroll_into_view_if_needed()
        expect(choice).to_be_in_viewport(ratio=0.98)
