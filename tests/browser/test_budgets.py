"""Quicker than paper: how many taps things take, and how much a phone has to fetch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    Taps,
    button,
    found_campaign,
    kp_left,
    pass_turns_until,
    row,
    sign_in,
    tab,
)


def test_from_the_invitation_to_a_playable_character_in_four_taps_and_a_name(device):
    link, phone, tap = found_campaign(device()), device(phone=True), Taps()
    phone.goto(link)
    tap(phone.get_by_label("Your name"))
    phone.keyboard.type("Alva")
    tap(button(phone, "Join"))
    tap(button(phone, re.compile("Random character")))
    expect(phone.locator("#check-fysik")).to_be_enabled()
    expect(kp_left(phone)).to_have_text("10")
    assert tap.count <= 4


def test_any_damage_is_one_tap_and_so_is_its_undo(device, server):
    phone = sign_in(device(phone=True), Sample.on(server).players[0])
    tab(phone, "My sheet")
    for damage in (1, 4, 7, 10):
        phone.locator(f"#kp-{damage}").tap()
        expect(phone.locator("#latest .entry").first).to_contain_text(f"loses {damage} KP")
        expect(phone.locator("#kp input:checked")).to_have_count(damage)
        phone.locator("#undo").tap()
        expect(kp_left(phone)).to_have_text("10")


def test_a_repeat_attack_takes_at_most_two_taps(device, server):
    sample = Sample.on(server)
    gm, sigrun = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    tab(gm, "Fight")
    tab(sigrun, "Fight")
    pass_turns_until(gm, "Sigrun Hammare")
    tap = Taps()
    tap(button(sigrun, "Attack!"))
    again = re.compile(r"Sigrun Hammare (hits|misses) Vakt 1 \(Svärd\).*\+2 Avdankad", re.DOTALL)
    expect(gm.locator("#log .entry").first).to_contain_text(again)
    assert tap.count <= 2


def test_a_groups_turns_take_one_tap_once_it_has_a_target(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    tab(gm, "Fight")
    button(gm, "Something else").click()
    expect(gm.locator("#turn h2")).to_have_text("Vakt 1")
    gm.get_by_role("radio", name="Sigrun Hammare").check()
    button(gm, "Play 3 × Vakt").click()
    expect(gm.locator("#log .entry").first).to_contain_text(
        re.compile("Vakt 1 (hits|misses) Sigrun")
    )
    expect(row(gm, "Vakt 1")).not_to_have_attribute("aria-current", "true")
    assert gm.evaluate("document.documentElement.scrollHeight") <= 720


def test_from_the_overview_to_a_fight_against_six_from_the_bestiary_in_six_taps(device):
    gm, tap = device(), Taps()
    found_campaign(gm)
    tap(gm.locator("#tabs").get_by_role("link", name="Fight"))
    tap(button(gm, "Start a fight"))
    tap(button(gm, "Pick from the bestiary"))
    tap(gm.get_by_role("radio", name="6", exact=True))
    tap(button(gm, re.compile("^Wolf")))
    expect(row(gm, "Wolf 6")).to_be_visible()
    tap(button(gm, "Roll initiative"))
    expect(gm.get_by_role("heading", name="Round 1")).to_be_visible()
    assert tap.count <= 6


@pytest.mark.parametrize("game", ["parallel-worlds", "sisu", "d6"])
def test_a_first_visit_to_the_sheet_is_under_60_kb(device, server, game):
    phone = sign_in(device(phone=True), Sample.on(server, game).players[0])
    tab(phone, "My sheet")
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    first = phone.context.new_page()
    first.goto(phone.url)
    expect(first.locator("#portrait img")).to_have_js_property("complete", True)
    sizes = [request.sizes() for request in first.requests() if "/stream/" not in request.url]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 25_000 < total < 60_000
