"""The fight's frame: how much the GM has in view, what things cost in taps, and a player's wait."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    Taps,
    button,
    dialog,
    from_the_foes_menu,
    kp_left,
    row,
    selected,
    sign_in,
    submit,
    tab,
)
from tests.browser.test_accessibility import AXE, Audit

GAMES = ["parallel-worlds", "sisu", "d6"]
MOST_CONTROLS = 45
# Whatever can be pressed or typed in, if any of it is on the screen. Links to rules do not count.
CONTROLS_IN_VIEW = """() => new Promise((done) => {
    const controls = [...document.querySelectorAll(
        "a[href], button, input, select, textarea, summary, svg.boxes"
    )].filter((control) => control.checkVisibility() && !control.matches("main a[href*='rules/']"));
    const observer = new IntersectionObserver((seen) => done(
        seen.filter((one) => one.isIntersecting).map(({ target }) =>
            target.ariaLabel || target.textContent.trim() || target.id || target.tagName)
    ));
    for (const control of controls) observer.observe(control);
})"""


@pytest.fixture
def leading(device, server):
    """The GM of a demo, on a laptop, at its fight."""

    def lead(game="parallel-worlds"):
        gm = sign_in(device(), Sample.on(server, game).gm)
        tab(gm, "Fight")
        expect(gm.locator("[data-panel]:visible")).to_have_count(1)
        return gm

    return lead


def assert_calm(gm):
    controls = gm.evaluate(CONTROLS_IN_VIEW)
    assert 20 < len(controls) <= MOST_CONTROLS, controls
    assert gm.evaluate("document.documentElement.scrollHeight") <= 720


def next_turn(gm, key="n"):
    turn = gm.locator("#turn")
    before = turn.get_attribute("data-key")
    gm.keyboard.press(key)
    expect(turn).not_to_have_attribute("data-key", before)


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_has_at_most_45_controls_in_view_whoever_is_selected(leading, game):
    gm = leading(game)
    assert_calm(gm)
    for place in gm.locator("#order .place").all():
        place.click()
        assert_calm(gm)


@pytest.mark.parametrize("game", ["parallel-worlds", "d6"])
def test_the_keyboard_plays_a_round_in_which_the_controls_stay_few(leading, game):
    gm = leading(game)
    while gm.locator("h1").inner_text() == "Round 1":
        assert_calm(gm)
        next_turn(gm, "n" if gm.locator("#pass").count() else "a")
    expect(gm.locator("h1")).to_have_text("Round 2")


def test_the_keyboard_plays_a_sisu_attack_and_lets_time_pass(leading):
    gm = leading("sisu")
    gm.keyboard.press("a")
    expect(row(gm, "Gruvvakt 1")).to_contain_text("Wounded")
    gm.keyboard.press("j")
    expect(gm.locator("[data-panel]:visible h2")).to_contain_text("Gruvvakt 3")
    gm.keyboard.press("a")
    gm.locator("#declare").press("Enter")
    expect(gm.locator("#defend")).to_be_visible()
    expect(dialog(gm)).to_have_count(0)
    gm.keyboard.press("a")
    expect(gm.locator("#log .entry").first).to_contain_text(re.compile("Gruvvakt 3 (hits|misses)"))
    gm.keyboard.press("n")
    expect(gm.locator("#undo")).to_have_attribute("title", re.compile("Time passes"))


@pytest.mark.parametrize("game", GAMES)
def test_twelve_combatants_fit_without_scrolling(leading, game):
    gm = leading(game)
    from_the_foes_menu(gm, "Add foes")
    dialog(gm).get_by_label("Name").first.fill("4 × Rövare")
    submit(gm, "Add")
    rows = gm.locator("#order li")
    expect(rows).to_have_count(12)
    assert gm.locator("#order").evaluate("order => order.scrollHeight <= order.clientHeight")
    expect(rows.last).to_be_in_viewport(ratio=1)
    assert gm.evaluate("document.documentElement.scrollHeight") <= 720


def test_the_selection_follows_the_turn_until_a_row_is_picked(leading):
    gm = leading()
    name = gm.locator("[data-panel]:visible h2")
    next_turn(gm)
    expect(name).to_contain_text("Vakt 1")
    selected(gm, "Broder Örjan")
    next_turn(gm)
    expect(name).to_contain_text("Broder Örjan")
    row(gm, "Broder Örjan").click()
    expect(name).to_contain_text("Vakt 2")


def test_the_damage_key_goes_to_a_picked_row_and_else_to_the_target(leading):
    gm = leading()
    gm.get_by_role("radio", name="Vakt 2").check()
    gm.keyboard.press("d")
    expect(kp_left(row(gm, "Vakt 2"))).to_have_text("7")
    gm.keyboard.press("j")
    gm.keyboard.press("d")
    expect(kp_left(row(gm, "Vakt 3"))).to_have_text("7")


def test_kreativt_is_one_tap_for_whoever_acts_and_two_for_anybody_else(leading):
    gm, tap = leading(), Taps()
    tap(button(gm, "Kreativt"))
    expect(row(gm, "Åsa av Myrarna")).to_contain_text("Kreativt")
    assert tap.count == 1
    tap(row(gm, "Vide Lättfot"))
    tap(button(gm.locator("#selected"), "Kreativt"))
    expect(row(gm, "Vide Lättfot")).to_contain_text("Kreativt")
    assert tap.count == 1 + 2


@pytest.mark.parametrize(
    ("game", "foe"), [("parallel-worlds", "Vakt 3"), ("sisu", "Gruvvakt 3"), ("d6", "Vätte 3")]
)
def test_a_foe_is_removed_in_two_taps_and_brought_back_in_one(leading, game, foe):
    gm, tap = leading(game), Taps()
    tap(row(gm, foe))
    tap(button(gm, f"Remove: {foe}"))
    expect(row(gm, foe)).to_have_count(0)
    tap(gm.locator("#undo"))
    expect(row(gm, foe)).to_be_visible()
    assert tap.count == 2 + 1


def test_the_gm_repeats_anybodys_sisu_attack_in_two_taps(leading):
    gm, tap = leading("sisu"), Taps()
    tap(row(gm, "Outhyn Vallerfin"))
    tap(button(gm, "Again at Gruvvakt 1"))
    expect(gm.get_by_role("heading", name="How does Gruvvakt 1 defend?")).to_be_visible()
    assert tap.count == 2


def test_a_fallen_foe_is_folded_away_and_can_still_be_reached(leading):
    gm = leading()
    boxes = selected(gm, "Vakt 2").locator("svg.boxes")
    boxes.click(position={"x": boxes.bounding_box()["width"] - 4, "y": 6})
    expect(gm.locator("#fallen > summary")).to_have_text("1 is out of the fight")
    expect(row(gm, "Vakt 2")).to_be_hidden()
    gm.reload()
    button(selected(gm, "Vakt 2"), "+1 KP").click()
    expect(kp_left(row(gm, "Vakt 2"))).to_have_text("1")


@pytest.mark.parametrize("game", GAMES)
def test_a_waiting_player_has_the_outcome_the_order_and_the_wait_on_one_screen(
    device, server, game
):
    phone = sign_in(device(phone=True), Sample.on(server, game).players[0])
    tab(phone, "Fight")
    expect(phone.locator("#last > summary")).to_contain_text("Hit")
    for part in ("#last", "#soon", "#order li:last-child"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_with_a_foe_picked_and_the_folds_open(leading, game):
    gm, audit = leading(game), Audit()
    gm.emulate_media(reduced_motion="reduce")
    gm.locator("#order .foe .place").first.click()
    gm.evaluate(AXE)
    gm.evaluate("for (const fold of document.querySelectorAll('#turn details')) fold.open = true")
    audit.check(gm, "fight")
    assert audit.found == []
