"""What other browsers do differently, with stand-ins for them in Chromium."""

from playwright.sync_api import expect

from tests.browser.playing import Sample, button, dialog, kp_left, sign_in, tab


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_the_sheet(page, server):
    sign_in(page, Sample.on(server).players[0])
    tab(page, "My sheet")
    return page


def test_a_touch_outside_a_dialog_only_closes_it(device, server):
    phone = on_the_sheet(device(phone=True), server)
    box = phone.locator("[data-track] input").nth(3)
    box.evaluate("box => scrollBy(0, box.getBoundingClientRect().top - 20)")
    spot, left = middle(box), kp_left(phone).inner_text()
    phone.evaluate("""dialogs.open('<div data-dialog><h2 id="dialog-title">Hej</h2></div>')""")
    expect(dialog(phone)).to_be_visible()
    phone.touchscreen.tap(*spot)
    expect(dialog(phone)).to_have_count(0)
    assert kp_left(phone).inner_text() == left


def test_a_dialogs_own_scrollbar_does_not_close_it(device, server):
    page = on_the_sheet(device(), server)
    page.set_viewport_size({"width": 1280, "height": 300})
    page.locator("#check-fysik").click()
    expect(dialog(page)).to_be_visible()
    assert dialog(page).evaluate("box => box.offsetWidth - box.clientWidth") > 8
    box = dialog(page).bounding_box()
    page.mouse.click(box["x"] + box["width"] - 6, box["y"] + box["height"] / 2)
    assert dialog(page).count() == 1


def test_a_double_tap_that_ios_counts_as_two_single_ones_passes_one_turn(device, server):
    phone = sign_in(device(phone=True), Sample.on(server).gm)
    tab(phone, "Fight")
    # Both clicks are made at once, and the second is held until the first has been answered.
    second_got_through = button(phone, "Something else").evaluate("""async button => {
        const click = () => new MouseEvent("click", {
            bubbles: true, cancelable: true, detail: 1, clientX: 99, clientY: 99,
        });
        const finger = { bubbles: true, pointerType: "touch" };
        const tap = (target, event) => {
            target.dispatchEvent(new PointerEvent("pointerdown", finger));
            target.dispatchEvent(new PointerEvent("pointerup", finger));
            return target.dispatchEvent(event);
        };
        const [first, second] = [click(), click()];
        const answered = new Promise(done => document.addEventListener("live:subject", done));
        tap(button, first);
        await answered;
        return tap(document.querySelector("#pass"), second);
    }""")
    assert not second_got_through


def test_without_scroll_anchoring_what_is_read_stays_put(device, server):
    sample = Sample.on(server)
    gm, phone = sign_in(device(), sample.gm), sign_in(device(phone=True), sample.players[1])
    for page in (gm, phone):
        tab(page, "Fight")
    phone.set_viewport_size({"width": 360, "height": 320})
    phone.evaluate(
        "for (const box of [document.body, document.documentElement])"
        " box.style.overflowAnchor = 'none'"
    )
    order, turn, heights = phone.locator(".order"), phone.locator("#turn"), set()
    order.evaluate("list => scrollBy(0, list.getBoundingClientRect().top - 10)")
    top = order.bounding_box()["y"]
    for _turn in range(5):
        key = turn.get_attribute("data-key")
        heights.add(turn.bounding_box()["height"])
        # The cue to act would scroll on purpose.
        phone.evaluate("Element.prototype.scrollIntoView = () => {}")
        button(gm, "Something else").click()
        expect(turn).not_to_have_attribute("data-key", key)
        assert abs(order.bounding_box()["y"] - top) < 2
    assert len(heights) > 1


def test_a_choice_that_the_browser_restores_on_reload_is_reset(device, server):
    gm = sign_in(device(), Sample.on(server).gm)
    tab(gm, "Fight")
    chosen = gm.locator("#attack [name=weapon]:checked")
    offered = chosen.input_value()
    # Firefox has done this by the time that the page is parsed and its scripts run.
    gm.add_init_script("""document.addEventListener("readystatechange", () => {
        window.restored = document.querySelector("#attack [name=weapon]:not(:checked)");
        restored.checked = true;
    }, { once: true })""")
    gm.reload()
    assert gm.evaluate("restored.value") != offered
    expect(chosen).to_have_value(offered)


def test_with_cookies_lost_the_page_says_how_to_get_back_and_keeps_the_change(device, server):
    phone = on_the_sheet(device(phone=True), server)
    cookies, left = phone.context.cookies(), int(kp_left(phone).inner_text())
    phone.context.clear_cookies()
    phone.locator("[data-track] input:not(:checked)").first.click()
    note = phone.locator("#signed-out")
    expect(note).to_be_visible()
    expect(note).to_contain_text("picks their seat again")
    expect(note).to_contain_text("A GM signs in")
    expect(phone.locator("#unsaved")).to_be_hidden()
    # Only the sign-in comes back. The page gets a CSRF cookie by itself.
    phone.context.add_cookies([cookie for cookie in cookies if cookie["name"] != "csrftoken"])
    button(note, "Try again").click()
    expect(phone.locator("#signed-out:visible, [aria-busy]")).to_have_count(0)
    assert phone.evaluate("localStorage.length") == 0
    phone.reload()
    expect(kp_left(phone)).to_have_text(str(left - 1))
