"""What goes wrong between screens at a real table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    card,
    dialog,
    kp_left,
    section,
    selected,
    sign_in,
    submit,
    tab,
)

SIGRUN = "Sigrun Hammare"


@pytest.fixture
def sample(server):
    return Sample.on(server)


@pytest.fixture
def gm(device, sample):
    return sign_in(device(), sample.gm)


@pytest.fixture
def phone(device, sample):
    """Sigrun's player, on her sheet."""
    page = sign_in(device(phone=True), sample.players[0])
    tab(page, "My sheet")
    return page


def tap_box(track, number, of=10):
    boxes = track.locator("svg.boxes")
    size = boxes.bounding_box()
    boxes.click(position={"x": size["width"] * (number - 0.5) / of, "y": size["height"] / 2})


def test_damage_from_two_screens_adds_up(gm, phone):
    held = []

    def hold(route):
        held.append(route)

    phone.route("**/kp/", hold)
    phone.locator("#kp-1").click()
    expect(kp_left(phone)).to_have_text("9")
    tap_box(card(gm, SIGRUN), 3)
    expect(card(gm, SIGRUN).locator("[aria-busy]")).to_have_count(0)
    phone.wait_for_timeout(100)
    held[0].continue_()
    expect(kp_left(phone)).to_have_text("6")
    expect(kp_left(card(gm, SIGRUN))).to_have_text("6")


def test_an_update_leaves_typing_menus_and_scrolling_alone(gm, phone):
    section(phone, "Notes")
    notes = phone.get_by_label("Notes")
    notes.click()
    phone.keyboard.type("Vakten heter")
    place = notes.bounding_box()["y"]
    gm.locator("#overview-menu > summary").click()
    card(gm, SIGRUN).get_by_role("button", name="−1 KP").dispatch_event("click")
    expect(kp_left(phone)).to_have_text("9")
    phone.keyboard.type(" Orm")
    expect(notes).to_be_focused()
    expect(notes).to_have_value("Vakten heter Orm")
    assert abs(notes.bounding_box()["y"] - place) <= 1

    gm.locator("#overview-menu > summary").click()
    section(phone, "Play")
    phone.locator("#kp-3").click()
    expect(kp_left(card(gm, SIGRUN))).to_have_text("7")
    expect(gm.get_by_role("link", name="The whole party, unhurt")).to_be_visible()
    phone.reload()
    expect(notes).to_have_value("Vakten heter Orm")


def test_a_sleeping_phone_catches_up(gm, phone):
    def set_hidden(hidden):
        phone.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    expect(gm.locator("#presence .good")).to_have_count(2)
    set_hidden(True)
    expect(gm.locator("#presence .good")).to_have_count(1)
    for _ in range(5):
        button(card(gm, SIGRUN), "−1 KP").click()
    expect(card(gm, SIGRUN)).to_contain_text("Skråma")
    expect(kp_left(phone)).to_have_text("10")
    set_hidden(False)
    expect(kp_left(phone)).to_have_text("5")


def test_pages_say_so_while_the_server_is_away_and_then_catch_up(gm, phone, server):
    server.stop()
    try:
        expect(phone.get_by_text("Out of touch")).to_be_visible()
    finally:
        server.start()
    button(card(gm, SIGRUN), "−1 KP").click()
    expect(kp_left(phone)).to_have_text("9")
    expect(phone.get_by_text("Out of touch")).to_be_hidden()


def test_a_silent_link_is_noticed(device, sample):
    page = device(phone=True)
    page.clock.install()
    sign_in(page, sample.players[0])
    expect(page.locator("#tabs")).to_be_visible()
    page.wait_for_load_state()
    # From here on a stream says nothing, and does not fail either.
    page.evaluate("window.EventSource = class { close() {} addEventListener() {} }; 0")
    page.route("**/stream/*once*", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Out of touch")).to_be_hidden()
    page.clock.fast_forward(3_000)
    expect(page.get_by_text("Out of touch")).to_be_visible()


def test_a_tap_whose_answer_was_lost_counts_once(gm, phone):
    phone.evaluate(
        """() => {
            const send = XMLHttpRequest.prototype.send;
            XMLHttpRequest.prototype.send = function (body) {
                XMLHttpRequest.prototype.send = send;
                this.onload = this.onerror;
                send.call(this, body);
            };
        }"""
    )
    phone.locator("#kp-2").click()
    expect(kp_left(card(gm, SIGRUN))).to_have_text("8")
    button(phone, "Try again").click()
    expect(phone.get_by_text("Not saved.")).to_be_hidden()
    expect(phone.locator("#latest .entry").get_by_text("loses 2 KP")).to_have_count(1)
    expect(kp_left(phone)).to_have_text("8")


def test_a_double_tap_passes_one_turn(gm):
    tab(gm, "Fight")
    button(gm, "Something else").dblclick(delay=60)
    expect(gm.locator("#turn h2")).to_have_text("Vakt 1")
    gm.reload()
    expect(gm.locator("#turn h2")).to_have_text("Vakt 1")


def test_a_failed_request_says_so_keeps_the_input_and_can_be_retried(phone):
    phone.route("**/text/", lambda route: route.abort())
    section(phone, "Equipment")
    phone.get_by_label("Money").fill("90 silver")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("Not saved.")).to_be_visible()
    expect(phone.get_by_label("Money")).to_have_value("90 silver")
    phone.unroute("**/text/")
    button(phone, "Try again").click()
    expect(phone.get_by_text("Not saved.")).to_be_hidden()
    phone.reload()
    expect(phone.get_by_label("Money")).to_have_value("90 silver")


def test_too_long_a_text_is_kept_and_told_of_at_its_field(phone):
    section(phone, "The person")
    phone.get_by_label("Age").fill("x" * 81)
    phone.keyboard.press("Enter")
    expect(phone.locator("#text-age")).to_contain_text("At most 80 characters; this has 81.")
    expect(phone.get_by_label("Age")).to_have_value("x" * 81)


def test_a_death_roll_waits_for_the_player_and_a_plea_for_the_gm(gm, device, sample):
    orjan = sign_in(device(phone=True), sample.players[3])
    tab(gm, "Fight")
    tab(orjan, "Fight")
    tap_box(selected(gm, "Broder Örjan"), 10)
    button(gm, "Something else").click()
    expect(gm.locator("#turn h2")).to_have_text("Vakt 1")
    # With Fysik 3 the roll fails 15 times in 36; a survived one is taken back.
    while True:
        button(orjan, "Death roll").click()
        failed = "fails the death roll" in dialog(orjan).inner_text()
        submit(orjan, "Done")
        if failed:
            break
        expect(gm.locator("#undo")).to_have_attribute("title", re.compile("survives"))
        gm.locator("#undo").click()
        expect(gm.locator("#undo")).not_to_have_attribute("title", re.compile("survives"))
    button(gm.locator("#turn"), "Allow a plea").click()
    button(orjan, "Roll for life").click()
    button(gm, "Write the injury").click()
    dialog(gm).get_by_label("The lasting injury").fill("Stelt knä")
    submit(gm, "Write it on the sheet")
    submit(orjan, "Done")
    tab(orjan, "My sheet")
    expect(orjan.get_by_label("Lasting injuries")).to_have_value("Stelt knä")


def test_a_player_on_a_new_phone_gets_their_seat_back(gm, phone, device):
    tab(gm, "Invite")
    new_phone = device(phone=True)
    new_phone.goto(gm.locator("#join-link").input_value())
    button(new_phone, "Alva").click()
    code = new_phone.locator(".figure").inner_text()
    expect(gm.locator("#calls")).to_contain_text(f"Its screen shows {code}")
    button(gm, "Yes, hand over the seat").click()
    expect(card(new_phone, SIGRUN)).to_be_visible()
    expect(phone.get_by_role("heading", name="There is nothing here for you")).to_be_visible()
    expect(gm.locator("#presence li")).to_have_count(5)


def test_another_weapon_brings_its_own_remembered_choices(gm):
    tab(gm, "Fight")
    expect(gm.locator("#pools")).to_contain_text("+1 Spårare")
    gm.get_by_label("Other weapons").click()
    gm.get_by_role("radio", name="Unarmed").check()
    expect(gm.locator("#pools")).to_contain_text("2T+3")
    gm.get_by_text("Identity, skill and modifiers").click()
    expect(gm.locator("[name=identity][value=no]")).to_be_checked()
    gm.locator("[name=identity][value=directly]").check()
    expect(gm.locator("#pools")).to_contain_text("2T+5")
    gm.get_by_role("radio", name="Spjut").check()
    expect(gm.locator("#pools")).to_contain_text("2T+6")
