"""Somebody types a wrong value, or is overtaken while typing, and then carries on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Sample, button, dialog, from_the_menu, sign_in, submit, tab


def copying_from_paper(page, game):
    page.goto(f"/characters/new/?game={game}")
    button(page, re.compile("Copy from paper")).click()
    page.get_by_label("Name", exact=True).first.fill("Liv")
    return page


def mistype(field, text):
    field.fill(text)
    field.press("Tab")
    expect(field).to_have_attribute("aria-invalid", "true")


@pytest.fixture
def mistyped_pad(device, server):
    """The GM, and a player who has typed a nine for one of two dice."""
    sample = Sample.on(server)
    gm, player = sign_in(device(), sample.gm), sign_in(device(), sample.players[0])
    from_the_menu(player, "Use my own dice")
    tab(player, "Fight")
    player.locator("#free-roll").click()
    submit(player, "Roll")
    player.locator(".pad [name=faces]").fill("3 9")
    player.keyboard.press("Enter")
    expect(player.locator(".pad .fault")).to_be_visible()
    return gm, player


def test_a_mistyped_pad_goes_when_the_gm_has_rolled_instead(mistyped_pad):
    gm, player = mistyped_pad
    gm.locator(".pad summary").click()
    button(gm, "Roll the rest").click()
    expect(player.locator(".pad")).to_have_count(0)


def test_a_die_that_was_put_right_by_hand_is_kept_by_the_pad(mistyped_pad):
    _gm, player = mistyped_pad
    player.locator(".pad [name=faces]").fill("3")
    button(player.locator(".pad"), "4").click()
    expect(dialog(player).locator(".outcome")).to_have_text("7")


@pytest.mark.parametrize("game", ["parallel-worlds", "d6"])
def test_a_note_for_a_turn_that_has_passed_does_not_keep_that_turn(device, server, game):
    gm = sign_in(device(), Sample.on(server, game).gm)
    tab(gm, "Fight")
    other = gm.context.new_page()
    other.goto(gm.url)
    acting, note = gm.locator("#turn h2").inner_text(), gm.locator("#turn_note")
    if game == "parallel-worlds":
        gm.get_by_text("Move, flee and other actions").click()
    note.fill("x" * 501)
    note.press("Enter")
    expect(gm.locator("#something-else .fault")).to_be_visible()
    expect(note).to_have_value("x" * 501)
    note.fill("springer")
    button(other, "Something else").click()
    expect(gm.locator("#log .entry").first).to_contain_text("does something else")
    expect(note).to_have_value("springer")
    note.press("Enter")
    expect(gm.locator("#turn h2")).not_to_have_text(acting)


@pytest.mark.parametrize(
    ("game", "label", "right"),
    [("parallel-worlds", "Fysik", "3"), ("sisu", "Storlek", "1"), ("d6", "Smidighet", "3T")],
)
def test_a_fault_stays_through_finish_and_goes_when_it_is_put_right(device, game, label, right):
    page = copying_from_paper(device(), game)
    field = page.get_by_label(label, exact=True).first
    mistype(field, "stor")
    with page.expect_response(lambda reply: "finish" in (reply.request.post_data or "")):
        page.locator("#finish").click()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    expect(field).to_have_value("stor")
    message = page.locator(f"#{field.get_attribute('id')}_error")
    expect(message).to_be_visible()
    field.fill(right)
    expect(message).to_be_hidden()


def test_the_field_after_a_fault_is_still_typed_over(device):
    page = copying_from_paper(device(), "d6")
    following = page.get_by_label("Koordination", exact=True)
    following.fill("3T")
    mistype(page.get_by_label("Smidighet", exact=True), "3x")
    page.keyboard.type("4T")
    expect(following).to_have_value("4T")


def test_a_fault_is_not_left_under_a_dialogs_buttons(device, server):
    page = sign_in(device(), Sample.on(server).players[0])
    tab(page, "My sheet")
    page.locator("#check-fysik").click()
    dialog(page).get_by_text("Extra dice and modifiers").click()
    dialog(page).get_by_label("Modifier", exact=True).fill("två")
    button(dialog(page), "Roll").click()
    message = dialog(page).locator(".field .fault")
    expect(message).to_be_visible()
    assert message.evaluate("""message => {
        const { left, bottom } = message.getBoundingClientRect();
        return document.elementFromPoint(left + 5, bottom - 2) === message;
    }""")
