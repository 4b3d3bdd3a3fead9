"""The table screen as a stage, and what the pages teach a newcomer."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    from_the_fight_menu,
    from_the_foes_menu,
    from_the_menu,
    row,
    selected,
    sign_in,
    submit,
    tab,
)

OVERFLOWING = """() => [...document.querySelectorAll("html, .board, .board [data-region]")]
  .filter((part) => part.scrollHeight > part.clientHeight + 1 ||
    part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.id || part.tagName)"""


def put_on(tv, gm):
    from_the_menu(gm, "Table screen")
    tv.goto(gm.locator("#screen-link").input_value())
    gm.keyboard.press("Escape")


def test_nothing_overflows_in_a_crowded_fight(device, server):
    gm, tv = sign_in(device(), Sample.on(server).gm), device()
    tab(gm, "Fight")
    for last in ("Wolf 10", "Wolf 20"):
        from_the_foes_menu(gm, "Bestiary")
        dialog(gm).get_by_role("radio", name="10", exact=True).check()
        button(dialog(gm), re.compile("^Wolf")).click()
        expect(row(gm, last)).to_be_attached()
    put_on(tv, gm)
    # Of 27 in sight, 19 have a face.
    expect(tv.locator(".cast > .more")).to_have_text("+8")
    for width, height in ((1280, 720), (1920, 1080), (1024, 768)):
        tv.set_viewport_size({"width": width, "height": height})
        tv.reload()
        assert tv.evaluate(OVERFLOWING) == []


def test_a_roll_stands_and_then_gives_way_to_the_scene(device, server):
    gm, tv = sign_in(device(), Sample.on(server).gm), device()
    tab(gm, "Fight")
    from_the_fight_menu(gm, "End the fight")
    submit(gm, "End the fight")
    tv.clock.install()
    put_on(tv, gm)
    scene, roll = tv.locator("#board-scene"), tv.locator("#board-roll")
    expect(roll).to_be_hidden()
    tab(gm, "Journal")
    button(gm, "Roll dice").click()
    button(dialog(gm), "Roll").click()
    expect(roll.locator(".die").first).to_be_visible()
    expect(scene).to_be_hidden()
    tv.clock.fast_forward(10_000)
    expect(roll).to_be_hidden()
    expect(scene).to_be_visible()


def test_a_dialog_teaches_links_to_its_rules_and_can_be_told_to_stop(device, server):
    gm = sign_in(device(), Sample.on(server, "sisu").gm)
    tab(gm, "Fight")
    button(selected(gm, "Gruvvakt 2"), "Attack: Gruvvakt 2").click()
    attack, lessons = gm.locator("#dialog"), gm.locator(".lessons:visible")
    attack.get_by_label("Stake", exact=True).fill("2")
    attack.get_by_role("link", name="Stake").click()
    expect(gm.locator("#aside")).to_contain_text("SI-5")
    gm.keyboard.press("Escape")
    expect(attack.get_by_label("Stake", exact=True)).to_have_value("2")

    expect(attack.locator(".lessons")).to_contain_text("costs a tidsmark")
    with gm.expect_response("**/lessons/"):
        button(attack, "Turn the explanations off").click()
    expect(lessons).to_have_count(0)
    expect(attack).to_be_visible()
    gm.reload()
    expect(lessons).to_have_count(0)
    from_the_menu(gm, "Turn the explanations on")
    expect(lessons.first).to_be_visible()
