"""A Sisu duel between a player's phone and the GM, with every die typed in."""

import re

from playwright.sync_api import expect

from tests.browser.playing import Sample, Taps, button, card, dialog, row, selected, sign_in, tab


def use_own_dice(page):
    page.locator(".top .menu summary").click()
    button(page, "Use my own dice").click()
    expect(page.locator("#own-dice")).to_contain_text("Let Spelbordet roll")


def throw(page, purpose, faces):
    pad = page.locator(".pad").filter(has_text=purpose)
    pad.locator("[name=faces]").fill(faces)
    pad.locator("[name=faces]").press("Enter")
    expect(pad).to_have_count(0)


def held(page, name):
    return row(page, name).locator(".initiative")


def test_a_duel_with_no_full_page_load(server, device):
    sample = Sample.on(server, "sisu")
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[2])

    tab(phone, "My sheet")
    phone.locator("#box-0-7").click()
    expect(card(gm, "Paliel").get_by_role("img", name="Fysiskt: 7 of 20")).to_be_visible()

    loads = []
    for page in (gm, phone):
        tab(page, "Fight")
        page.wait_for_load_state()
        use_own_dice(page)
        page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent.url))

    # Paliel aims at the throat with five T6, at FV 5 and with Ansträngningsgräns 1.
    phone.locator("#hands").get_by_label("Gruvvakt 2").check()
    button(phone, "Aim and stake").click()
    dialog(phone).get_by_label("Stake", exact=True).fill("5")
    dialog(phone).locator("[data-place=hals]").last.click()
    expect(dialog(phone).locator(".forecast")).to_contain_text("40% to hit hals")
    expect(dialog(phone).locator("table:visible")).to_have_count(0)
    dialog(phone).get_by_text("All the odds").click()
    # The odds stay unfolded when they change.
    for place, odds in (("huvud", r"huvud\s+3\s+80%"), ("hals", r"hals\s+4\s+40%")):
        dialog(phone).locator(f"[data-place={place}]").last.click()
        aimed = dialog(phone).locator(".aim-levels [aria-current]:visible")
        expect(aimed).to_have_text(re.compile(odds))
    expect(dialog(phone).locator("form button:not([type=button])")).to_have_count(1)
    phone.locator("#declare").click()
    expect(gm.locator("#declared .stake")).to_have_text("5")
    gm.locator("#go").click()
    gm.locator("#defend").click()
    throw(phone, "attack", "1 2 3 4 5")
    throw(gm, "defence", "1 5")
    expect(phone.locator(".blow .places").first).to_have_text("hals → huvud")
    expect(held(phone, "Paliel")).to_have_text("5")

    taps = Taps()
    taps(gm.locator("#suggested-2"))
    expect(row(phone, "Gruvvakt 2")).to_contain_text("Wounded")

    # The guard strikes back, and the question finds Paliel's own phone.
    taps(button(selected(gm, "Gruvvakt 2"), "Attack: Gruvvakt 2"))
    dialog(gm).get_by_label("Paliel").check()
    taps(gm.locator("#declare"))
    expect(phone.locator("#question")).to_contain_text("Gruvvakt 2 attacks (Stridshacka)")
    taps(phone.locator("#defend"))
    throw(gm, "attack", "6 6 6")
    throw(phone, "defence", "1 1")
    expect(phone.locator("#last")).to_contain_text("Gruvvakt 2 misses Paliel")
    expect(held(gm, "Paliel")).to_have_text("6")
    gm.locator("#pass-one").click()
    expect(held(phone, "Paliel")).to_have_text("5")

    # The same attack again needs no choices.
    taps(button(phone, "Declare"))
    expect(gm.locator("#declared li")).to_have_text(
        re.compile(r"5\s+Paliel\s+→ Gruvvakt 2.*hals", re.DOTALL)
    )
    assert (taps.count, loads) == (5, [])

    button(selected(gm, "Gruvvakt 2"), "Attack: Gruvvakt 2").click()
    gm.locator("#declare").click()
    gm.locator("#no-defence").click()
    throw(phone, "attack", "1 1 1 1 1")
    expect(phone.locator("#defend")).to_be_visible()
    phone.reload()
    expect(phone.locator("#defend")).to_be_visible()
