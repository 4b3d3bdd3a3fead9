"""The copy that a service worker keeps of a player's pages."""

import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.playing import button, dialog, kp_left, tab

EVERYTHING_KEPT = """async () => {
  const texts = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const text = url.includes("/static/") ? "" : await (await cache.match(url))?.text();
      texts[`${name} ${new URL(url).pathname}`] = text ?? "";
    }
  }
  return texts;
}"""


def wait_for_copy(page, holds):
    """Waits until `holds` is true of the kept texts, by cache and path."""
    deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
    while not holds(kept := page.evaluate(EVERYTHING_KEPT)):
        assert time.monotonic() < deadline, list(kept)
        page.wait_for_timeout(200)


def has(words):
    return lambda kept: any(words in text for text in kept.values())


def notes(page):
    return page.locator("#text-notes-input")


def write(page, text):
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        notes(page).fill(text)
        notes(page).blur()


@pytest.fixture
def phone(phone):
    """With a whole copy, the last part of which is the list of what is in it."""
    wait_for_copy(phone, has('"/offline/":'))
    phone.wait_for_function("() => navigator.serviceWorker.controller")
    return phone


@pytest.fixture
def gm_on_the_sheet(gm, phone):
    gm.goto(gm.evaluate("location.origin") + urlsplit(phone.url).path)
    return gm


@pytest.mark.parametrize("when_off", [None, 404, 502])
def test_the_sheet_and_the_rules_are_readable_and_marked(tunnel, phone, faults, when_off):
    expect(phone.locator("#last-seen")).to_be_hidden()
    tunnel.cut_off(when_off)
    phone.reload()
    expect(kp_left(phone)).to_have_text("10")
    assert phone.locator("#portrait img").evaluate("face => face.decode().then(() => true)")
    expect(phone.locator("#last-seen")).to_contain_text("No connection. Last seen")
    assert (
        0
        <= phone.evaluate(
            "Date.now() - new Date(document.querySelector('#last-seen time').dateTime)"
        )
        < 600_000
    )
    # Never opened with a connection.
    tab(phone, "Rules")
    phone.locator("#contents a[href='#PW-1']").click()
    expect(phone.locator("#PW-1")).to_be_visible()
    expect(phone.locator("#last-seen")).to_be_in_viewport(ratio=1)
    phone.goto("/")
    phone.get_by_role("link", name="Sigrun Hammare").click()
    expect(phone.locator("#last-seen")).to_be_visible()
    tunnel.mend()
    expect(phone.locator("#last-seen")).to_be_hidden()
    faults[:] = [fault for fault in faults if not fault.startswith("502 ")]


def test_what_is_done_offline_is_sent_on_return_and_loses_nothing(tunnel, phone, gm_on_the_sheet):
    gm, sheet = gm_on_the_sheet, phone.url
    write(gm, "Skyldig Vide tre mynt")
    wait_for_copy(phone, has("Skyldig Vide tre mynt"))
    tunnel.cut_off(None)
    phone.reload()
    phone.locator("#kp-2").click()
    phone.locator("#sections").get_by_role("link", name="Notes").click()
    notes(phone).fill("Skyldig Vide tre mynt\nFråga om nyckeln")
    expect(phone.locator("#last-seen .unsent")).to_be_visible()
    phone.reload()
    expect(notes(phone)).to_have_value("Skyldig Vide tre mynt\nFråga om nyckeln")
    expect(kp_left(phone)).to_have_text("8")
    phone.close()

    write(gm, "Skyldig Vide tre mynt\nEfterlyst i hamnen")
    gm.locator("#kp-3").click()
    tunnel.mend()
    phone = phone.context.new_page()
    phone.goto(sheet)
    button(phone, "Keep both").click()
    for page in (gm, phone):
        expect(notes(page)).to_have_value(
            "Skyldig Vide tre mynt\nEfterlyst i hamnen\nFråga om nyckeln"
        )
        expect(kp_left(page)).to_have_text("5")


def test_a_page_left_open_sends_its_notes_by_itself(tunnel, phone, gm_on_the_sheet):
    tunnel.cut_off(None)
    phone.reload()
    phone.locator("#sections").get_by_role("link", name="Notes").click()
    notes(phone).fill("Fråga om nyckeln")
    tab(phone, "Rules")
    expect(phone.locator("#last-seen .unsent")).to_be_visible()
    tunnel.mend()
    expect(notes(gm_on_the_sheet)).to_have_value("Fråga om nyckeln")


def test_a_shown_card_is_kept_until_it_is_hidden_again(tunnel, gm, phone):
    tab(gm, "Cards")
    button(gm, "New card").click()
    dialog(gm).locator("[name=title]").fill("Smugglarens lapp")
    dialog(gm).locator("[name=text]").fill("Vi ses vid midnatt")
    dialog(gm).locator(".actions .primary").click()
    gm.wait_for_url("**/cards/*-*/")
    button(gm, "Show").click()
    dialog(gm).locator(".actions .primary").click()
    wait_for_copy(phone, has("Vi ses vid midnatt"))
    tunnel.cut_off(None)
    phone.reload()
    tab(phone, "Cards")
    phone.get_by_role("link", name="Smugglarens lapp").click()
    expect(phone.get_by_text("Vi ses vid midnatt")).to_be_visible()
    tab(phone, "My sheet")
    button(gm, "Hide again").click()
    tunnel.mend()
    wait_for_copy(phone, lambda kept: not has("Smugglarens lapp")(kept))
    assert has("Sigrun Hammare")(phone.evaluate(EVERYTHING_KEPT))


def test_signing_out_clears_the_copy(phone):
    phone.goto("/account/")
    button(phone, "Sign out").click()
    expect(phone.locator("#returning")).to_be_visible()
    wait_for_copy(phone, lambda kept: not kept)


def test_losing_the_seat_clears_the_copy(gm, phone):
    seat = phone.locator("body").get_attribute("data-seat")
    tab(gm, "Invite")
    with phone.expect_navigation():
        gm.locator(f"[hx-get$='{seat}/remove/']").dispatch_event("click")
        button(dialog(gm), "Remove").click()
    wait_for_copy(phone, lambda kept: not kept)


def test_a_new_release_replaces_the_old_files(server, tunnel, phone):
    old = {key.split()[0] for key in phone.evaluate(EVERYTHING_KEPT)}
    tunnel.cut_off(None)
    server.stop()
    server.environment["NEXT_RELEASE"] = "1"
    server.start("--lan")
    tunnel.mend()
    phone.reload()
    wait_for_copy(
        phone,
        lambda kept: has("Sigrun Hammare")(kept) and not old & {key.split()[0] for key in kept},
    )
