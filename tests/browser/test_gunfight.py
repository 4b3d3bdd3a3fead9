"""A Parallel Worlds gunfight in which every die is typed in, so nothing is left to chance."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    from_the_fight_menu,
    from_the_foes_menu,
    from_the_panel_menu,
    kp_left,
    pass_turns_until,
    row,
    sign_in,
    submit,
    tab,
)


def use_own_dice(page):
    tab(page, "Settings")
    choice = button(page.locator("main"), "Use my own dice")
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")
    tab(page, "Fight")


def pad(page, question):
    asked = page.locator(".pad").filter(has_text=question)
    expect(asked).to_be_visible()
    return asked


def type_dice(page, question, *faces):
    asked = pad(page, question)
    for face in faces:
        asked.locator(f"[data-face='{face}']").click()
    expect(asked).to_have_count(0)


def add_a_gangster(gm):
    from_the_foes_menu(gm, "Bestiary")
    button(dialog(gm), "Foes of other worlds").click()
    submit(gm, re.compile(r"^Gangster \d"))
    type_dice(gm, "Gangster · initiative: 1T", 1)


def test_a_gunfight_with_typed_dice(device, server):
    sample = Sample.on(server)
    gm, asa = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[2])
    tab(asa, "My sheet")
    button(asa, "Add a weapon or armour").click()
    dialog(asa).get_by_text("All other gear").click()
    button(dialog(asa), re.compile("^Uzi")).click()
    expect(asa.locator("#weapons")).to_contain_text("32/32")
    submit(asa, "Done")
    button(asa.locator("#weapons"), re.compile("^Uzi")).click()
    submit(asa, "Take in hand")
    expect(button(asa.locator("#weapons"), re.compile("^Uzi"))).to_contain_text("In hand")
    use_own_dice(asa)
    use_own_dice(gm)

    add_a_gangster(gm)
    from_the_panel_menu(gm, "Gangster", "Cover and position")
    dialog(gm).get_by_role("radio", name="Kneeling").check()
    submit(gm, "Save")
    expect(row(asa, "Gangster")).to_contain_text("kneeling +1")

    # Motorik 5, Uzi +2 and leather −1, against normal range 4, recoil 1 and kneeling 1.
    turn = asa.locator("#turn")
    turn.get_by_role("radio", name="Spjut").check()
    expect(turn.get_by_role("radio", name="Burst")).to_be_hidden()
    for choice in ("Gangster", "Uzi", "Burst", "Normal range"):
        turn.get_by_role("radio", name=choice).check()
    button(asa, "Attack!").click()
    type_dice(asa, "attack: 2T", 4, 4)
    expect(asa.locator("#pads")).to_contain_text("Waiting for dice from Spelledaren")
    pad(gm, "Gangster · difficulty: 2T").get_by_label("Or their total").fill("7")
    button(gm, "OK").click()
    type_dice(asa, "bullets that hit: 1T", 4)
    type_dice(asa, "damage: 2T", 1, 2)
    type_dice(gm, "Gangster · shock roll: 1T", 4)
    shot = gm.locator("#log .entry").first
    expect(shot).to_contain_text(re.compile(r"14 against 13.*Hits: 2 of 3, for 2 \+ 3", re.DOTALL))
    expect(shot).to_contain_text("real dice")
    expect(kp_left(row(gm, "Gangster"))).to_have_text("4")
    expect(row(asa, "Åsa av Myrarna")).to_contain_text("29/32")

    # The gangster shoots back out of turn, at the range that the pair now has.
    from_the_fight_menu(gm, "All on one")
    for guard in ("Vakt 1", "Vakt 2", "Vakt 3"):
        dialog(gm).get_by_role("checkbox", name=guard).uncheck()
    dialog(gm).get_by_role("checkbox", name="Gangster").check()
    dialog(gm).get_by_role("radio", name="Åsa av Myrarna").check()
    submit(gm, "Attack!")
    type_dice(gm, "Gangster · attack: 2T", 6, 6)
    type_dice(asa, "difficulty against Gangster: 2T", 1, 2)
    type_dice(gm, "Gangster · damage: 1T", 4)
    type_dice(asa, "shock roll: 1T", 1)
    expect(asa.locator("#log .entry").first).to_contain_text("+4 normal range")
    for page in (asa, gm):
        expect(row(page, "Åsa av Myrarna")).to_contain_text("Unconscious")
    assert gm.evaluate("document.documentElement.scrollHeight") <= 720

    gm.locator("#undo").click()
    expect(kp_left(row(asa, "Åsa av Myrarna"))).to_have_text("10")
    expect(row(gm, "Gangster")).to_contain_text("30/30")
    gm.locator("#undo").click()
    expect(turn).to_contain_text("Your turn")
    expect(turn).to_contain_text("32/32")
    expect(kp_left(row(gm, "Gangster"))).to_have_text("9")


def test_a_tapped_range_outlasts_a_slow_reply_about_the_target(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    use_own_dice(gm)
    add_a_gangster(gm)
    pass_turns_until(gm, "Gangster")
    turn = gm.locator("#turn")

    # Misses at short range give two pairs a range. The guards are shot at, as their dice are typed.
    turn.get_by_text("Identity, skill and modifiers").click()
    for guard in ("Vakt 1", "Vakt 2"):
        turn.locator(".targets").get_by_role("radio", name=guard).check()
        turn.get_by_role("checkbox", name="Attacks again").check()
        button(gm, "Attack!").click()
        type_dice(gm, "Gangster · attack: 2T", 1, 2)
        type_dice(gm, f"{guard} · difficulty: 2T", 6, 5)
        expect(gm.locator("#log .entry").first).to_contain_text(f"misses {guard}")

    held = []

    def hold_the_range(route):
        if route.request.headers.get("hx-trigger") == "turn-range":
            held.append(route)
        else:
            route.continue_()

    gm.route("**/attack/choices/*", hold_the_range)
    with gm.expect_request(lambda request: request.headers.get("hx-trigger") == "turn-range"):
        turn.locator(".targets").get_by_role("radio", name="Vakt 1").check()
    expect(turn.locator("#turn-range")).to_contain_class("htmx-request")
    turn.get_by_role("radio", name="Normal range").check()
    expect(turn.locator("#pools")).to_contain_text("normal range")
    expect(turn.locator("#turn-range")).not_to_contain_class("htmx-request")
    expect(turn.get_by_role("radio", name="Normal range")).to_be_checked()
    for route in held:
        route.abort()


def test_an_attack_that_overtakes_its_form_has_the_new_weapons_own_choices(device, server):
    asa = sign_in(device(phone=True), Sample.on(server).players[2])
    tab(asa, "Fight")
    expect(asa.locator("#pools")).to_contain_text("+1 Spårare")
    held = []

    def hold(route):
        held.append(route)

    asa.route("**/attack/choices/*", hold)
    asa.get_by_label("Other weapons").click()
    asa.get_by_role("radio", name="Unarmed").check()
    asa.get_by_role("radio", name="Vakt 3").check()
    button(asa, "Attack!").click()
    attack = asa.locator("#log .entry").first
    expect(attack).to_contain_text(re.compile(r"Åsa av Myrarna (hits|misses) Vakt 3"))
    expect(attack).not_to_contain_text("Spårare")
    for route in held:
        route.abort()


def test_choices_outlast_abandoned_dice_and_give_way_to_the_sheet(device, server):
    sample = Sample.on(server)
    asa = sign_in(device(phone=True), sample.players[2])
    use_own_dice(asa)
    turn = asa.locator("#turn")
    target = turn.get_by_role("radio", name="Vakt 3")
    target.check()
    button(asa, "Attack!").click()
    button(pad(asa, "attack: 2T"), "Abandon").click()
    expect(asa.locator("#log")).to_contain_text("abandoned")
    expect(target).to_be_checked()

    # What she did not touch on the panel follows an edit of her sheet.
    gm = sign_in(device(), sample.gm)
    gm.get_by_role("link", name="Åsa av Myrarna").click()
    button(gm.locator("#weapons"), re.compile("^Spjut")).click()
    dialog(gm).locator("[name=identity][value=directly]").check()
    submit(gm, "Save")
    expect(turn.locator("[name=identity][value=directly]")).to_be_checked()
    expect(turn.locator("#pools")).to_contain_text("+2 Spårare")
    expect(target).to_be_checked()
