"""A visitor's first minutes on a phone: trying a demo, and looking a rule up."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, tab


@pytest.mark.parametrize("game", ["Parallel Worlds", "Sisu", "D6 Fantasy"])
def test_one_tap_gives_a_demo_whose_rules_open_on_their_contents(device, game):
    phone = device(phone=True)
    phone.goto("/")
    expect(phone.locator("main .primary")).to_have_count(1)
    expect(button(phone, "Try it")).to_be_in_viewport(ratio=1)
    button(phone, f"Try {game}").click()
    tab(phone, "Rules")
    assert phone.evaluate("document.documentElement.scrollHeight") <= 3 * 740
    expect(phone.locator(".rule:visible")).to_have_count(0)

    link = phone.locator("#contents section > a").nth(1)
    title, rule = link.inner_text(), phone.locator(link.get_attribute("href"))
    link.click()
    expect(rule.get_by_role("heading")).to_be_in_viewport()
    phone.locator(".chapters > .back").click()
    phone.get_by_role("searchbox", name="Search the rules").fill(title)
    expect(phone.locator("#contents")).to_have_count(0)
    expect(rule).to_be_visible()

    phone.goto("/")
    expect(phone.locator(".mine > a")).to_be_in_viewport(ratio=1)
