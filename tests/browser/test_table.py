"""A GM without a mouse, a TV on the wall, and a phone that calls for its player."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    from_the_foes_menu,
    from_the_menu,
    kp_left,
    row,
    sign_in,
    submit,
    tab,
)


def test_a_round_by_keyboard_is_followed_on_the_table_screen(device, server):
    sample = Sample.on(server)
    gm, tv = sign_in(device(), sample.gm), device()
    phone = sign_in(device(phone=True), sample.players[1])
    tab(gm, "Fight")
    from_the_menu(gm, "Table screen")
    tv.goto(gm.locator("#screen-link").input_value())
    gm.keyboard.press("Escape")
    acting, turn = tv.locator("#board-turn h2"), gm.locator("#turn h2")
    expect(acting).to_have_text("Åsa av Myrarna")

    gm.keyboard.press("?")
    expect(gm.locator("#keys")).to_be_visible()
    gm.keyboard.press("Escape")
    gm.keyboard.press("2")
    expect(gm.get_by_role("radio", name="Vakt 2")).to_be_checked()
    gm.keyboard.press("d")
    expect(tv.locator(".cast > li", has_text="Vakt 2")).to_contain_text("Bruised")
    gm.keyboard.press("t")
    expect(gm.get_by_role("radio", name="Vakt 3")).to_be_checked()
    gm.keyboard.press("a")
    attack = re.compile("Åsa av Myrarna (hits|misses) Vakt 3")
    expect(tv.locator("#board-roll")).to_contain_text(attack)
    expect(gm.locator("#announcer")).to_contain_text(attack)
    assert gm.evaluate("document.activeElement !== document.body")
    gm.keyboard.press("u")
    expect(turn).to_contain_text("Åsa av Myrarna")
    expect(kp_left(row(gm, "Vakt 3"))).to_have_text("8")
    for name in ("Vakt 1", "Vakt 2", "Vakt 3", "Vide Lättfot"):
        gm.keyboard.press("n")
        expect(turn).to_contain_text(name)
    expect(phone).to_have_title(re.compile("● Your turn"))
    gm.keyboard.press("n")
    expect(turn).to_contain_text("Lönnmördaren")
    expect(phone).not_to_have_title(re.compile("Your turn"))
    expect(acting).to_have_text("Vide Lättfot")
    assert "Lönnmördaren" not in tv.content()


def test_the_gm_asks_for_a_check_and_a_player_answers_with_real_dice(device, server):
    sample = Sample.on(server)
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    from_the_menu(phone, "Use my own dice")
    from_the_menu(gm, "Ask for a check")
    dialog(gm).get_by_role("radio", name="Närvaro").check()
    dialog(gm).get_by_role("radio", name="Lätt", exact=True).check()
    submit(gm, "Ask")
    button(phone.locator("#calls"), "Roll").click()
    submit(phone, "Roll")
    button(phone.locator(".pad"), "4").click()
    button(phone.locator(".pad"), "2").click()
    # Närvaro 4 and six on the dice, against Lätt's 9.
    expect(gm.locator(".answers")).to_contain_text("Sigrun Hammare succeeds: Närvaro against Lätt")
    expect(gm.locator(".answers").get_by_text("has not rolled yet")).to_have_count(3)
    dialog(phone).get_by_role("link", name="Närvaro").click()
    expect(phone.locator("#aside")).to_contain_text("PW-3")


def test_the_table_screen_shrinks_what_would_not_fit(device, server):
    gm, tv = sign_in(device(), Sample.on(server).gm), device()
    tab(gm, "Fight")
    from_the_foes_menu(gm, "Bestiary")
    dialog(gm).get_by_role("radio", name="10", exact=True).check()
    button(dialog(gm), re.compile("^Wolf")).click()
    expect(row(gm, "Wolf 10")).to_be_attached()
    from_the_menu(gm, "Table screen")
    tv.goto(gm.locator("#screen-link").input_value())
    rows = tv.locator(".cast > li")
    expect(rows).to_have_count(17)
    expect(rows.first).to_be_in_viewport(ratio=0.98)
    expect(rows.last).to_be_in_viewport(ratio=0.98)


def test_d6_harm_is_dealt_without_the_mouse(device, server):
    gm = sign_in(device(), Sample.on(server, "d6").gm)
    tab(gm, "Fight")
    gm.get_by_role("radio", name="Vätte 3").check()
    gm.keyboard.press("d")
    expect(dialog(gm).get_by_label("Damage", exact=True)).to_be_focused()
    gm.keyboard.type("1T\n")
    expect(gm.locator("#log .entry").first).to_contain_text("Vätte 3")
    expect(gm.get_by_role("button", name="Wound or treat: Vätte 3")).to_be_focused()
