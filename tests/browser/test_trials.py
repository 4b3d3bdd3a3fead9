"""A trial is run and cancelled while the table plays on."""

from playwright.sync_api import expect

from tests.browser.playing import Sample, button, from_the_fight_menu, sign_in, submit, tab

# The workers yield to everything else that the computer has to do.
SLOW_MS = 120_000


def test_a_trial_firms_up_and_is_cancelled_while_another_page_keeps_working(device, server):
    sample = Sample.on(server)
    gm = sign_in(device(), sample.gm)
    player = sign_in(device(phone=True), sample.players[0])
    tab(player, "Fight")
    tab(gm, "Fight")
    table = gm.context.new_page()
    table.goto(gm.url)

    gm.locator("#fight-menu").click()
    gm.get_by_role("link", name="Provspela").click()
    gm.get_by_label("Fights to play").fill("100000")
    button(gm, "Play again").click()
    bar, verdict = gm.locator("#trial-bar"), gm.locator("[data-verdict]")
    expect(bar).to_have_attribute("max", "100000")
    expect(verdict).to_contain_text("The party wins", timeout=SLOW_MS)
    expect(bar).not_to_have_attribute("value", bar.get_attribute("value"), timeout=SLOW_MS)

    def roll(code):
        from_the_fight_menu(table, "Roll dice")
        table.locator("dialog[open] [name=code]").fill(code)
        table.locator("dialog[open] [name=code]").press("Enter")
        expect(player.locator("#log")).to_contain_text(code)
        submit(table, "Done")

    roll("3T+17")
    button(gm, "Cancel").click()
    expect(button(gm, "Go on")).to_be_visible()
    asked, stopped = [], bar.get_attribute("value")
    gm.on("request", lambda request: "/batch/" in request.url and asked.append(request))
    roll("4T+19")
    expect(verdict).to_contain_text("The party wins")
    assert (asked, bar.get_attribute("value")) == ([], stopped)

    button(gm, "Go on").click()
    expect(bar).not_to_have_attribute("value", stopped, timeout=SLOW_MS)
    assert int(bar.get_attribute("value")) > int(stopped)

    gm.get_by_label("Fights to play").fill("10")
    button(gm, "Play again").click()
    expect(gm.get_by_text("10 of 10 fights")).to_be_visible(timeout=SLOW_MS)
    expect(button(gm, "Cancel")).to_be_hidden()
    gm.get_by_role("link", name="One fight, blow by blow").click()
    expect(gm.get_by_role("heading", name="Fight number 1")).to_be_visible()
