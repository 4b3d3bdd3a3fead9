"""What is on a phone's screen after a tap. Other tests scroll to whatever they look at."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    from_the_menu,
    pass_turns_until,
    row,
    selected,
    sign_in,
    submit,
    tab,
)

SIGRUN = "Sigrun Hammare"


@pytest.fixture
def seated(device, server):
    """The GM and one player, both on phones and in the fight."""

    def seat(game="parallel-worlds", player=0):
        sample = Sample.on(server, game)
        pages = [sign_in(device(phone=True), link) for link in (sample.gm, sample.players[player])]
        for page in pages:
            tab(page, "Fight")
        return pages

    return seat


def attack_from_below(page):
    page.locator("#turn-more summary").tap()
    page.locator("#roll-attack").evaluate("button => button.scrollIntoView()")
    expect(page.locator("#turn h2")).not_to_be_in_viewport()
    page.locator("#roll-attack").tap()


def result_of(page, name):
    return page.locator("#last > summary").filter(has_text=f"{name} →")


@pytest.mark.parametrize(
    ("game", "player", "name"), [("parallel-worlds", 0, SIGRUN), ("d6", 1, "Ulvar Tystfot")]
)
def test_a_player_who_scrolled_down_to_act_sees_the_result(seated, game, player, name):
    gm, phone = seated(game, player)
    if game == "parallel-worlds":
        pass_turns_until(gm, name)
    attack_from_below(phone)
    expect(result_of(phone, name)).to_be_in_viewport(ratio=1)

    # Somebody else's turn does not take a reader away from the log.
    phone.get_by_role("link", name="The whole journal").scroll_into_view_if_needed()
    expect(result_of(gm, name)).to_be_visible()
    button(gm, "Something else").tap()
    expect(phone.locator("#log .entry").first).not_to_contain_text(name)
    expect(phone.locator("#turn h2")).not_to_be_in_viewport()


def test_the_gm_sees_the_result_above_the_next_turn(seated):
    gm, _phone = seated()
    pass_turns_until(gm, SIGRUN)
    attack_from_below(gm)
    expect(result_of(gm, SIGRUN)).to_be_in_viewport(ratio=1)
    expect(gm.locator("#turn h2")).to_be_in_viewport()


def test_a_sisu_attack_from_a_row_far_down_leads_to_the_defence(seated):
    gm, _phone = seated("sisu")
    row(gm, "Gruvvakt 3").evaluate("row => row.scrollIntoView()")
    expect(selected(gm, "Gruvvakt 3")).to_be_in_viewport(ratio=1)
    button(gm, "Attack: Gruvvakt 3").tap()
    dialog(gm).get_by_label("Paliel").check()
    submit(gm, "Attack!")
    expect(gm.get_by_role("heading", name="How does Paliel defend?")).to_be_in_viewport()


def test_a_missing_target_is_shown_and_does_not_hold_the_turn_back(seated):
    gm, phone = seated()
    pass_turns_until(gm, SIGRUN)
    gm.locator("#targets input:checked").evaluate("radio => { radio.checked = false }")
    attack_from_below(gm)
    expect(gm.locator("#attack .fault[role=alert]")).to_be_in_viewport()
    button(phone, "Something else").tap()
    expect(gm.locator("#turn h2")).not_to_have_text(SIGRUN)


def test_gear_is_saved_after_a_fault_has_been_put_right(seated):
    _gm, phone = seated()
    tab(phone, "My sheet")
    phone.locator("button.thing", has_text="Svärd").first.tap()
    name = dialog(phone).get_by_label("Name", exact=True)
    name.fill("")
    button(dialog(phone), "Save").tap()
    expect(dialog(phone).locator("[aria-invalid=true]")).to_be_in_viewport()
    name.fill("Arvklinga")
    submit(phone, "Save")
    expect(phone.locator("button.thing", has_text="Arvklinga")).to_be_visible()


def test_a_fault_in_a_form_that_saves_by_itself_waits_for_finish(device):
    phone = device(phone=True)
    phone.goto("/")
    phone.get_by_role("link", name="New character").first.tap()
    button(phone, re.compile("Copy from paper")).tap()
    fysik, background = phone.get_by_label("Fysik", exact=True), phone.get_by_label("Background")
    fysik.fill("x")
    expect(fysik).to_have_attribute("aria-invalid", "true")
    background.tap()
    with phone.expect_response(lambda reply: "Hon" in (reply.request.post_data or "")):
        phone.keyboard.type("Hon kom")
    expect(phone.locator("#one-page[aria-busy]")).to_have_count(0)
    phone.keyboard.type(" hit")
    expect(background).to_have_value("Hon kom hit")
    expect(background).to_be_in_viewport()
    phone.locator("#finish").tap()
    expect(phone.locator("[aria-invalid=true]").first).to_be_focused()


def test_somebody_who_is_writing_gets_a_cue_that_stays(seated):
    gm, phone = seated()
    tab(phone, "My sheet")
    phone.locator("#sections").get_by_role("link", name="Notes").tap()
    notes = phone.locator("#text-notes-input")
    notes.tap()
    from_the_menu(gm, "Ask for a check")
    dialog(gm).get_by_role("radio", name="Närvaro").check()
    dialog(gm).get_by_role("radio", name="Lätt", exact=True).check()
    submit(gm, "Ask")
    expect(phone.locator("#cue")).to_contain_text(f"The GM asks {SIGRUN} for a check")
    expect(notes).to_be_in_viewport()
    button(phone, "Show me").tap()
    expect(button(phone.locator("#calls"), "Roll")).to_be_in_viewport()
    expect(phone.locator("#cue")).to_be_hidden()


def test_a_turn_is_told_above_an_open_dialog(seated):
    gm, phone = seated()
    phone.locator("#free-roll").tap()
    expect(dialog(phone)).to_be_visible()
    pass_turns_until(gm, SIGRUN)
    expect(dialog(phone).locator("#cue")).to_contain_text(f"Your turn, {SIGRUN}!")
    submit(phone, "Show me")
    expect(phone.locator("#turn h2")).to_be_in_viewport()


def test_the_verdict_on_a_failed_death_roll_is_in_the_gms_turn_panel(seated):
    gm, phone = seated()
    from_the_menu(phone, "Use my own dice")
    tab(phone, "My sheet")
    phone.locator("#kp-10").tap()
    button(phone, "Death roll").tap()
    phone.locator(".pad [name=faces]").fill("1 1")
    button(phone.locator(".pad"), "OK").tap()
    button(gm.locator("#turn"), "Allow a plea").tap()
    expect(gm.locator("#turn")).to_contain_text("The plea is allowed")


@pytest.mark.parametrize("game", ["parallel-worlds", "sisu", "d6"])
def test_no_button_in_the_gms_order_covers_another(seated, game):
    gm, _phone = seated(game)
    expect(gm.locator("#order button").first).to_be_attached()
    covered = gm.locator("#order").evaluate("""order => {
        const boxes = [...order.querySelectorAll("button")].map((each) => [each, each.getBoundingClientRect()]);
        const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
        const overlap = (a, b) => a !== b && shared(a, b, "left", "right") && shared(a, b, "top", "bottom");
        return boxes.filter(([, a]) => boxes.some(([, b]) => overlap(a, b))).map(([each]) => each.outerHTML);
    }""")  # noqa: E501
    assert covered == []


@pytest.mark.parametrize("foe", ["Vätte 1", "Vätte 2", "Vätte 3"])
def test_a_rows_panel_stays_under_the_finger(seated, foe):
    gm, _phone = seated("d6")
    full = button(selected(gm, foe), "Full")
    expect(full).to_be_in_viewport()
    full.tap()
    expect(full).to_have_attribute("aria-pressed", "true")
    gm.evaluate("new Promise(requestAnimationFrame)")
    expect(full).to_be_in_viewport()
