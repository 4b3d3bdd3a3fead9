"""D6 Fantasy in a browser. The dice are real, so every step holds however they fall."""

from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    found_campaign,
    row,
    selected,
    sign_in,
    submit,
    tab,
)

RAGNA = "Ragna Järnhand"


def test_from_a_lost_arm_through_bleeding_and_first_aid_to_undo(server, device):
    sample = Sample.on(server, "d6")
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    phone.locator("#tabs a").first.click()
    tab(gm, "Fight")
    body, arm = phone.locator("#body"), phone.locator("#body .word.left_arm")

    def open_the_arm():
        button(selected(gm, RAGNA), f"Wound or treat: {RAGNA}").click()
        button(dialog(gm), "Left arm").click()
        expect(dialog(gm).get_by_role("heading", name=f"{RAGNA}: Left arm")).to_be_visible()

    open_the_arm()
    dialog(gm).get_by_label("Or: beat Tålighet by").fill("22")
    submit(gm, "Deal the harm")
    expect(gm.locator("#log .entry").first).to_contain_text(
        f"Förstörd and bleeds, so {RAGNA} is Skadad"
    )
    expect(arm).to_contain_text("Förstörd")
    expect(phone.get_by_label("Left arm: Förstörd")).to_be_checked()
    expect(body).to_contain_text("Left arm is bleeding, round 1: 0% risk")

    gm.locator("#fight-menu").click()
    button(gm, "End the round now").click()
    expect(row(gm, RAGNA)).to_contain_text("Left arm is bleeding, round 2")

    open_the_arm()
    dialog(gm).get_by_label("Somebody else").check()
    dialog(gm).get_by_label("Their Första hjälpen").fill("1T+20")
    submit(gm, "Give first aid")
    expect(gm.locator("#log .entry").first).to_contain_text("stops the bleeding")
    expect(body).not_to_contain_text("bleeding")

    for restored in ("bleeding, round 2", "bleeding, round 1"):
        gm.locator("#undo").click()
        expect(row(gm, RAGNA)).to_contain_text(restored)
        expect(body).to_contain_text(restored)
        expect(gm.locator("#undo")).not_to_have_attribute("aria-busy", "true")
    gm.locator("#undo").click()
    expect(arm).to_contain_text("Oskadd")
    expect(phone.locator("#body .word.body")).to_contain_text("Oskadd")


def test_a_character_is_made_and_a_fight_finished_by_the_highlighted_step(device):
    gm = device()
    found_campaign(gm, game="d6")
    button(gm, "New character").click()
    dialog(gm).locator("button[name=way]").first.click()
    gm.locator("#template-0").click()
    expect(gm.locator("#preview")).to_contain_text("Närstrid 6T")
    gm.locator("#step-3").click()
    gm.get_by_label("Fysik").select_option(label="5T")
    expect(gm.locator("#budget")).to_contain_text("1T too much")
    gm.get_by_label("Karisma").select_option(label="2T+1")
    expect(gm.locator("#budget")).to_contain_text("All spent")
    gm.locator("#step-2").click()
    gm.get_by_label("Name", exact=True).fill("Liv")
    gm.locator("#finish").click()
    gm.get_by_role("link", name="Open the sheet").click()
    expect(gm.locator("#body")).to_contain_text("Tålighet5T")

    tab(gm, "Fight")
    gm.locator("main button.primary").first.click()
    step = gm.locator(".next-step")
    step.click()
    dialog(gm).get_by_role("button", name="Giant rat").click()
    expect(step).to_have_text("Roll initiative")
    while step.get_attribute("id") != "finish-fight":
        pressed = step.element_handle()
        pressed.click()
        pressed.wait_for_element_state("hidden")
        expect(step).to_have_count(1)
    expect(gm.locator(".order > .out").first).to_be_attached()
    step.click()
    submit(gm, "End the fight")
    expect(gm.locator("#order")).to_have_count(0)


def test_a_player_readies_points_against_the_next_attack(server, device):
    sample = Sample.on(server, "d6")
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    tab(gm, "Fight")
    tab(phone, "Fight")
    button(phone, "Points on defence or Tålighet").tap()
    dialog(phone).get_by_label("On the next defence roll").fill("4")
    dialog(phone).get_by_label("On Tålighet, when hit").fill("2")
    button(dialog(phone), "Save").click()
    expect(dialog(phone)).to_contain_text("Together these can be at most 5.")
    dialog(phone).get_by_label("On the next defence roll").fill("3")
    submit(phone, "Save")
    expect(row(gm, RAGNA)).to_contain_text("+3T on the next defence roll")
    expect(row(gm, RAGNA)).to_contain_text("+2T on Tålighet when hit")
