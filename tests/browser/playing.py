"""What people do on the pages, as steps that tests can be written in."""

import re
from dataclasses import dataclass

from playwright.sync_api import Locator, Page, expect


class Taps:
    """Counts what a finger does."""

    def __init__(self):
        self.count = 0

    def __call__(self, target: Locator):
        self.count += 1
        target.click()


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def tab(page, name):
    if name == "Settings":
        page.locator("header.top summary").click()
        page.locator("header.top").get_by_role("link", name=name).click()
        page.wait_for_url("**/settings/")
        return
    page.locator("#tabs").get_by_role("link", name=name).click()
    expect(page.locator("#tabs [aria-current]")).to_have_text(name)


def from_the_menu(page, name):
    page.locator("header summary").click()
    button(page.locator("header"), name).click()


def section(phone, name):
    """Shows a section of a sheet."""
    phone.locator("#sections").get_by_role("link", name=name).click()


def dialog(page):
    return page.locator("dialog[open]")


def submit(page, name):
    """Presses a button in the dialog, and waits for the dialog to close."""
    button(dialog(page), name).click()
    expect(dialog(page)).to_have_count(0)


def sign_in(page, link, label="Sign in"):
    page.goto(link)
    button(page, label).click()
    page.wait_for_url(re.compile("/campaigns/"))
    return page


@dataclass
class Sample:
    """A fresh demo campaign. Its links are good for one sign-in each."""

    gm: str
    players: list[str]

    @classmethod
    def on(cls, server, system="parallel-worlds"):
        gm, *players = server.sample(system)
        return cls(gm, players)


def found_campaign(gm: Page, name="Röda tornet", game="parallel-worlds") -> str:
    """Returns the invitation, and leaves the GM on the overview."""
    gm.goto("/")
    gm.get_by_role("link", name="New campaign").click()
    if game != "parallel-worlds":
        gm.locator(f".switch a[href='?game={game}']").click()
        gm.wait_for_url(f"**/*game={game}")
    gm.get_by_label("The campaign's name").fill(name)
    gm.get_by_label("Your name").fill("Greta")
    button(gm, "Create the campaign").click()
    gm.get_by_role("link", name="Invite the players").click()
    link = gm.locator("#join-link").input_value()
    tab(gm, "Overview")
    return link


def join(page: Page, link: str, name: str):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.get_by_role("heading", name=f"Welcome, {name}")).to_be_visible()


def pass_turns_until(gm: Page, name: str):
    """Another screen may be ahead of the GM's, so the heading is read only once it has a turn."""
    heading, passing = gm.locator("#turn h2"), button(gm, "Something else")
    expect(passing).to_be_visible()
    while (acting := heading.inner_text()) != name:
        passing.click()
        expect(heading).not_to_have_text(acting)


def row(page, name):
    """A combatant's row in the order."""
    return page.locator(".order > li").filter(
        has=page.locator(".name").get_by_text(name, exact=True)
    )


def selected(gm, name):
    """The panel that acts on a combatant, whose row is picked unless it is selected already."""
    place = row(gm, name).locator("button")
    expect(place).to_be_attached()
    if not place.is_visible():
        gm.locator("#fallen > summary").click()
    if place.get_attribute("aria-pressed") != "true":
        place.click()
    panel = gm.locator("[data-panel]:visible")
    expect(panel.locator("h2")).to_contain_text(name)
    return panel


def from_the_panel_menu(gm, name, choice):
    panel = selected(gm, name)
    panel.locator(".menu > summary").click()
    button(panel, f"{choice}: {name}").click()


def from_the_fight_menu(gm, name):
    gm.locator("#fight-menu").click()
    button(gm.locator("#fight-bar"), name).click()


def from_the_foes_menu(gm, name):
    gm.locator("#foes-menu").click()
    button(gm.locator("#fight-bar"), name).click()


def card(page, name):
    return page.locator(".card").filter(has=page.get_by_role("heading", name=name))


def kp_left(within):
    return within.locator("[data-left]").first
