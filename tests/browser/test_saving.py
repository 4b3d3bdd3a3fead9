"""Two people on one sheet, and Back, reload, Escape and a dead network at bad moments."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    Sample,
    button,
    dialog,
    from_the_fight_menu,
    section,
    sign_in,
    submit,
    tab,
)

GAMES = ["parallel-worlds", "sisu", "d6"]


def on_one_sheet(device, server, game="parallel-worlds"):
    sample = Sample.on(server, game)
    gm, player = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[0])
    tab(player, "My sheet")
    gm.goto(player.url)
    # Not by its link, so that Back leaves the sheet.
    player.evaluate("location.replace('#notes')")
    return gm, player


def notes(page):
    return page.locator("#text-notes-input")


def write(field, text):
    with field.page.expect_response(lambda reply: reply.request.method == "POST"):
        field.fill(text)
        field.blur()


def cut_off(page):
    """Nothing that the page posts arrives, not even as it is left."""
    page.evaluate("() => { window.fetch = () => Promise.reject(new Error('cut off')) }")
    page.route(
        "**/*", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )


def draft(device, game="parallel-worlds"):
    page = device()
    page.goto(f"/characters/new/?game={game}")
    button(page, re.compile("Step by step|Guide", re.IGNORECASE)).click()
    expect(page.locator("#steps")).to_be_visible()
    return page


def go_to_step(page, number):
    page.locator(f"#step-{number}").click()
    expect(page.locator(f"#step-{number}")).to_have_attribute("aria-current", "step")


@pytest.mark.parametrize("game", GAMES)
def test_a_text_follows_under_the_cursor_and_survives_reload_and_back(device, server, game):
    gm, player = on_one_sheet(device, server, game)
    notes(player).focus()
    write(notes(gm), "60 silver")
    expect(notes(player)).to_have_value("60 silver")
    expect(notes(player)).to_be_focused()
    player.keyboard.type(", 2 koppar")
    player.reload()
    expect(notes(gm)).to_have_value("60 silver, 2 koppar")
    expect(notes(player)).to_have_value("60 silver, 2 koppar")
    notes(player).fill("Ett rep")
    player.go_back()
    expect(notes(gm)).to_have_value("Ett rep")


def test_a_pause_after_a_space_keeps_the_space_and_is_no_conflict(device, server):
    gm, player = on_one_sheet(device, server)
    notes(player).fill("Ett ")
    expect(notes(gm)).to_have_value("Ett")
    player.keyboard.type("rep")
    expect(notes(gm)).to_have_value("Ett rep")


def test_locking_the_phone_or_closing_the_tab_saves(device, server):
    gm, player = on_one_sheet(device, server)
    player.clock.install()
    player.clock.pause_at("2100-01-01")
    notes(player).fill("Låst")
    player.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(notes(gm)).to_have_value("Låst")
    notes(player).fill("Stängd")
    player.close(run_before_unload=True)
    expect(notes(gm)).to_have_value("Stängd")


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep mine", "Min"), ("Keep theirs", "Spelledarens")]
)
def test_a_conflict_shows_both_versions_and_the_person_chooses(device, server, choice, kept):
    gm, player = on_one_sheet(device, server)
    cut_off(player)
    notes(player).fill("Min")
    expect(player.locator("#unsaved")).to_be_visible()
    write(notes(gm), "Spelledarens")
    player.unroute("**/*")
    player.locator("#retry").click()
    expect(player.locator("[data-conflict] .version p")).to_have_text(["Spelledarens", "Min"])
    button(player, choice).click()
    expect(player.locator("[data-conflict], [aria-busy], .fault:visible")).to_have_count(0)
    for page in (gm, player):
        expect(notes(page)).to_have_value(kept)


def test_a_dialog_merges_and_settles_a_conflict(device, server):
    gm, player = on_one_sheet(device, server)
    for page in (gm, player):
        page.locator("[hx-get$='/figures/']").dispatch_event("click")
    dialog(gm).get_by_label("Full KP").fill("15")
    dialog(gm).get_by_label("Fysik").fill("2")
    dialog(player).get_by_label("Motorik").fill("6")
    dialog(player).get_by_label("Fysik").fill("1")
    submit(gm, "Save")
    button(dialog(player), "Save").click()
    expect(player.locator("[data-conflict]")).to_be_visible()
    submit(player, "Keep mine")
    gm.locator("[hx-get$='/figures/']").dispatch_event("click")
    for label, value in (("Full KP", "15"), ("Motorik", "6"), ("Fysik", "1")):
        expect(dialog(gm).get_by_label(label)).to_have_value(value)


def test_what_could_not_be_sent_is_sent_once_on_the_next_visit(device, server):
    gm, player = on_one_sheet(device, server)
    left = int(player.locator("[data-left]").first.inner_text())
    cut_off(player)
    section(player, "Play")
    player.locator("#kp input:not(:checked)").first.click()
    section(player, "Notes")
    notes(player).fill("I källaren")
    player.goto("about:blank")
    player.unroute("**/*")
    for _visit in range(2):
        player.goto(gm.url)
        expect(notes(player)).to_have_value("I källaren")
    expect(gm.locator("[data-left]").first).to_have_text(str(left - 1))
    assert player.evaluate("localStorage.length") == 0


def test_what_was_left_unsent_meets_a_later_change_as_a_conflict(device, server):
    gm, player = on_one_sheet(device, server)
    cut_off(player)
    notes(player).fill("Min")
    # A request that starts while the page is left can slip past the test's route.
    expect(player.locator("#unsaved")).to_be_visible()
    player.goto("about:blank")
    player.unroute("**/*")
    write(notes(gm), "Spelledarens")
    player.goto(gm.locator("#tabs a", has_text="Journal").get_attribute("href"))
    expect(player.locator("#refused")).to_contain_text("Min")
    player.locator("#refused a").click()
    expect(player.locator("[data-conflict] .version p")).to_have_text(["Spelledarens", "Min"])


def test_it_is_not_sent_under_another_persons_sign_in(device, server):
    gm, player = on_one_sheet(device, server)
    before, own = notes(gm).input_value(), player.context.cookies()
    cut_off(player)
    notes(player).fill("Spelarens")
    # A request that starts while the page is left can slip past the test's route.
    expect(player.locator("#unsaved")).to_be_visible()
    player.goto("about:blank")
    player.unroute("**/*")
    player.context.add_cookies(gm.context.cookies())
    player.goto(gm.url)
    section(player, "Equipment")
    write(player.locator("#text-money-input"), "1 koppar")
    expect(gm.locator("#text-money-input")).to_have_value("1 koppar")
    expect(notes(gm)).to_have_value(before)
    player.context.add_cookies(own)
    player.reload()
    expect(notes(gm)).to_have_value("Spelarens")


@pytest.mark.parametrize("game", GAMES)
def test_back_in_a_wizard_saves_and_shows_the_earlier_step(device, game):
    page = draft(device, game)
    go_to_step(page, 2)
    field = page.locator("#step :is(textarea, input[type=text]):not([inputmode])").first
    if not field.count():
        go_to_step(page, 1)
    here = page.locator("#steps [aria-current] b").inner_text()
    field.fill("Liv")
    page.go_back()
    expect(page.locator("#steps [aria-current] b")).not_to_have_text(here)
    page.go_forward()
    expect(field).to_have_value("Liv")


def test_gear_that_was_typed_but_not_added_survives_a_reload_and_is_added_by_finish(device):
    page = device()
    page.goto("/characters/new/?game=parallel-worlds")
    button(page, re.compile("Copy from paper")).click()
    typed = {"name": "Liv", "identity": "Lots", "kp_max": "10"}
    for name, value in (
        typed | dict.fromkeys(("fysik", "intelligens", "motorik", "narvaro"), "4")
    ).items():
        page.locator(f"#id_{name}").fill(value)
    page.locator("#gear-search").fill("En trasig kompass")
    page.reload()
    expect(page.locator("#gear-search")).to_have_value("En trasig kompass")
    expect(page.locator("#id_narvaro")).to_have_value("4")
    page.locator("#finish").click()
    expect(page.locator("#text-name-input")).to_have_value("Liv")
    expect(page.get_by_text("En trasig kompass").first).to_be_visible()


def test_sisu_rows_that_were_filled_with_gaps_can_be_changed_again(device):
    page = device()
    page.goto("/characters/new/?game=sisu")
    button(page, re.compile("Copy from paper")).click()
    # A spare row appears once the one above it has a name.
    typed = [("0_name", "Rida"), ("1_name", "Simma"), ("1_fv", "7"), ("0_name", "")]
    for name, value in typed:
        write(page.locator(f"#id_skills_{name}"), value)
    page.reload()
    expect(page.locator("#id_skills_0_name")).to_have_value("Simma")
    expect(page.locator("#id_skills_0_fv")).to_have_value("7")
    expect(page.locator("#id_skills_1_name")).to_have_value("")


def test_a_dialogs_text_is_back_after_escape_and_reload_until_it_is_saved(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    tab(gm, "Journal")
    opener, text = (
        gm.locator("[hx-get$='/note/'], [hx-get$='/notes/']"),
        dialog(gm).get_by_label("What happened?"),
    )
    opener.click()
    text.fill("Bron rasade")
    gm.keyboard.press("Escape")
    expect(dialog(gm)).to_have_count(0)
    opener.click()
    expect(text).to_have_value("Bron rasade")
    gm.reload()
    opener.click()
    expect(text).to_have_value("Bron rasade")
    submit(gm, "Save")
    opener.click()
    expect(text).to_have_value("")
    text.fill("Strunt")
    button(dialog(gm), "Close").click()
    opener.click()
    button(dialog(gm), "Discard").click()
    expect(text).to_have_value("")


def answer_posts_with(page, kind):
    """The next change is refused, or warned of, by a stand-in for the server."""
    confirm = "<button data-confirm>Go ahead anyway</button>" * (kind == "warn")
    body = f'<div data-notice class="note {kind}"><p>Inte så.</p>{confirm}</div>'
    page.route("**/attack/", lambda route: route.fulfill(status=409, body=body), times=1)


def test_a_warning_goes_with_its_turn_and_a_refusal_is_not_in_the_next_dialog(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    tab(gm, "Fight")
    other = gm.context.new_page()
    other.goto(gm.url)
    gm.clock.install()
    for kind, then in (
        ("warn", button(other, "Something else").click),
        ("bad", lambda: from_the_fight_menu(gm, "Roll dice")),
    ):
        answer_posts_with(gm, kind)
        gm.locator("#attack").evaluate("form => form.requestSubmit()")
        expect(gm.locator("#notices")).to_contain_text("Inte så.")
        then()
        # Well before a notice goes by itself.
        expect(gm.locator("#notices [data-notice]")).to_have_count(0, timeout=5000)


def test_the_a_key_rolls_d6s_initiative(device, server):
    gm = sign_in(device(), Sample.on(server, "d6").gm)
    tab(gm, "Fight")
    initiative, turn = gm.locator("#initiative.next-step"), gm.locator("#turn")
    while not initiative.count():
        key = turn.get_attribute("data-key")
        gm.locator("#pass, #next-roll").first.click()
        expect(turn).not_to_have_attribute("data-key", key)
    gm.keyboard.press("a")
    expect(initiative).to_have_count(0)
