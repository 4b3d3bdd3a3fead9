"""Spells, traits, a healer's phone and points after the roll, in a browser."""

from playwright.sync_api import expect

from tests.browser.playing import Sample, button, dialog, from_the_panel_menu, sign_in, tab


def test_a_healer_treats_a_friend_and_adds_a_point_to_a_failed_roll(server, device):
    sample = Sample.on(server, "d6")
    phone = sign_in(device(phone=True), sample.players[2])
    phone.locator("#tabs a").first.click()
    phone.locator("#abilities").get_by_role("button", name="Första hjälpen").tap()
    button(dialog(phone), "Treat somebody in the party").tap()
    expect(dialog(phone)).to_contain_text("Ragna Järnhand · Left leg: Heal one step (15)")
    expect(dialog(phone).locator("#pool")).to_contain_text("6T+1")
    dialog(phone).get_by_label("Character points").fill("2")
    dialog(phone).get_by_label("Character points").blur()
    expect(dialog(phone).locator("#pool")).to_contain_text("6T+1 +2T")
    phone.keyboard.press("Escape")

    phone.locator("#abilities").get_by_role("button", name="Karisma").tap()
    dialog(phone).get_by_label("Just roll").check()
    dialog(phone).get_by_role("button", name="Roll", exact=True).tap()
    button(dialog(phone), "Add a character point (5 left)").tap()
    expect(dialog(phone)).to_contain_text("Mor Disa adds a character point to the roll.")
    expect(dialog(phone).locator("#sequel")).to_contain_text("4 left")


def test_the_gm_plays_the_foes_in_one_press_and_lets_one_flee(server, device):
    gm = sign_in(device(), Sample.on(server, "d6").gm)
    tab(gm, "Fight")
    gm.locator("#pass").click()
    gm.locator("#play-on").click()
    expect(gm.locator("#log .entry").first).to_contain_text("Vätte 3")
    from_the_panel_menu(gm, "Vätte 3", "Edit")
    button(dialog(gm), "Flees").click()
    expect(gm.locator("#order")).to_contain_text("Has fled")
