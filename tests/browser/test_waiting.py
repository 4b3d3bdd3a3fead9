"""Waiting for real dice, and an Avstånd that stays with its weapon, as the screens show them."""

from playwright.sync_api import expect

from tests.browser.playing import Sample, button, dialog, from_the_menu, sign_in, tab


def test_the_gms_button_waits_for_a_player_until_the_turn_is_passed(device, server):
    sample = Sample.on(server)
    gm, asa = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[2])
    for page in (gm, asa):
        tab(page, "Fight")
    from_the_menu(asa, "Use my own dice")
    expect(asa.locator("#own-dice")).to_contain_text("Let Spelbordet roll")
    asa.locator("#targets input").first.check()
    button(asa, "Attack!").click()

    expect(gm.locator("#awaited")).to_contain_text("Waiting for dice from")
    expect(gm.locator("#awaited")).to_be_disabled()
    expect(asa.locator(".pad")).to_be_visible()
    gm.locator("#pass").click()
    expect(asa.locator(".pad")).to_have_count(0)
    expect(gm.locator("#roll-attack")).to_be_enabled()


def test_picking_another_weapon_brings_its_own_avstand(device, server):
    sample = Sample.on(server, "sisu")
    phone = sign_in(device(phone=True), sample.players[2])
    tab(phone, "Fight")
    distance = dialog(phone).get_by_label("Avstånd", exact=True)
    button(phone, "Aim and stake").click()
    dialog(phone).get_by_text("Weapon, skill and more").click()
    distance.fill("-3")
    phone.locator("#declare").click()
    expect(phone.locator("#hands")).to_contain_text("Avstånd −3")

    button(phone, "Aim and stake").click()
    dialog(phone).get_by_text("Weapon, skill and more").click()
    expect(distance).to_have_value("-3")
    dialog(phone).get_by_role("radio", name="unarmed").check()
    expect(distance).to_have_value("0")
