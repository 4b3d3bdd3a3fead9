"""A game night with no fight in it, for a GM, two phones and the table screen."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, dialog, found_campaign, from_the_menu, join, submit, tab
from tests.uploads import photo

VILLAIN, SECRET = "Doktor Vinge", "Han förgiftade greven"


def write_card(gm, title, kind, text="", secret=""):
    """Leaves the GM on the new card's page, with the card pinned to tonight."""
    tab(gm, "Cards")
    button(gm, "New card").click()
    gm.get_by_label("Title").fill(title)
    gm.get_by_role("radio", name=kind).check()
    gm.get_by_label("Text for the players").fill(text)
    dialog(gm).get_by_label("Secret").fill(secret)
    button(gm, "Save").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text(title)
    button(gm, "Pin to tonight").click()
    expect(button(gm, "Unpin")).to_be_visible()


def open_pinned(gm, title):
    gm.locator("#pinned .pins").get_by_role("button", name=title).click()
    expect(dialog(gm).get_by_role("heading", name=title)).to_be_visible()


def show(gm, title, *names, on_screen=False):
    open_pinned(gm, title)
    button(dialog(gm), "Show").click()
    for name in names:
        dialog(gm).get_by_role("checkbox", name=name).check()
    gm.get_by_label("On the table screen too").set_checked(on_screen)
    button(gm, "Show to those chosen" if names else "Show to everybody").click()
    expect(button(gm, "Hide again")).to_be_visible()
    gm.keyboard.press("Escape")


def in_front_of(phone):
    return phone.locator("#aside[open]")


def put_away(phone, title):
    expect(in_front_of(phone)).to_contain_text(title)
    button(phone, "Put it away").click()


def listen(page):
    """The replies to the page, whose bodies can be read until it goes elsewhere."""
    replies = []
    page.on("requestfinished", replies.append)

    def heard():
        wanted = (request for request in replies if request.resource_type in ("xhr", "fetch"))
        return page.content() + "".join(request.response().text() for request in wanted)

    return heard


def prepare(gm):
    write_card(gm, VILLAIN, "Person", "Grevens läkare.", SECRET)
    button(gm, "Type them in").click()
    submit(gm, "Save")
    write_card(gm, "Telegrammet", "Handout", "KOM TILL [[Herrgården]] STOPP", f"Från [[{VILLAIN}]]")
    write_card(gm, "Herrgården", "Place", "Alla fönster är mörka utom ett.")
    gm.get_by_role("link", name="Picture").click()
    plan = {"name": "plan.jpg", "mimeType": "image/jpeg", "buffer": photo((3000, 2000))}
    gm.locator("input[type=file]").set_input_files(plan)
    button(gm, "Save").click()
    expect(gm.locator(".handout .plate img")).to_have_js_property("naturalWidth", 2400)
    tab(gm, "Overview")


def test_an_evenings_mystery(device):
    gm, tv, alva, bo = device(), device(), device(phone=True), device(phone=True)
    invitation = found_campaign(gm)
    for phone, name in ((alva, "Alva"), (bo, "Bo")):
        join(phone, invitation, name)
        button(phone, re.compile("Random character")).click()
        expect(phone.locator("#check-fysik")).to_be_enabled()
    from_the_menu(gm, "Table screen")
    tv.goto(gm.locator("#screen-link").input_value())
    gm.keyboard.press("Escape")
    heard = [listen(page) for page in (bo, tv)]
    prepare(gm)
    button(gm, "Start a game night").click()
    submit(gm, "Start the game night")

    # The telegram is Alva's alone, and its link leads nowhere until the manor has been shown.
    show(gm, "Telegrammet", "Alva")
    expect(in_front_of(alva)).to_contain_text("KOM TILL Herrgården STOPP")
    expect(in_front_of(alva).get_by_role("link", name="Herrgården")).to_have_count(0)
    put_away(alva, "Telegrammet")
    show(gm, "Herrgården", on_screen=True)
    expect(tv.locator(".on-screen img")).to_have_js_property("naturalWidth", 2400)
    expect(tv.get_by_text("Alla fönster är mörka")).to_be_in_viewport()
    in_front_of(bo).locator(".plate").click()
    button(bo, "Zoom in").click()
    assert bo.locator(".zoom img").bounding_box()["width"] > 1.5 * 360
    button(bo.locator(".zoom"), "Close").click()
    for phone in (alva, bo):
        put_away(phone, "Herrgården")

    # Who is the butler? And somebody unseen is listening at the door.
    button(gm, "Invent a person").click()
    butler = dialog(gm).locator("#dialog-title").inner_text()
    gm.keyboard.press("Escape")
    show(gm, butler)
    for phone in (alva, bo):
        put_away(phone, butler)
    from_the_menu(gm, "Ask for a check")
    dialog(gm).get_by_role("radio", name="Närvaro").check()
    dialog(gm).get_by_role("radio", name="Against somebody").check()
    dialog(gm).get_by_label("Opponent").select_option(label=VILLAIN)
    submit(gm, "Ask")
    button(bo.locator("#calls"), "Roll").click()
    button(dialog(bo), "Roll").click()
    expect(gm.locator(".answers").get_by_text("has not rolled yet")).to_have_count(1)
    button(gm, "Done").click()
    for received in heard:
        assert not re.search(f"{VILLAIN}|{SECRET}|Telegrammet", text := received())
        assert "Herrgården" in text

    # Alva starts a card for the party from her sheet, and both add to it at once.
    alva.locator("#play").get_by_role("button", name="Write a card").click()
    dialog(alva).get_by_label("Title").fill("Misstänkta")
    dialog(alva).get_by_label("Text").fill("Betjänten.")
    dialog(alva).get_by_role("radio", name="The whole party").check()
    submit(alva, "Save")
    bo.reload()
    for phone, guess in ((alva, "Grevinnan."), (bo, "Kokerskan.")):
        tab(phone, "Cards")
        phone.get_by_role("link", name="Misstänkta").click()
        button(phone, "Edit").click()
        dialog(phone).get_by_label("Text").fill(f"Betjänten.\n{guess}")
    for phone in (alva, bo):
        submit(phone, "Save")
    expect(alva.locator(".lettering")).to_have_text("Betjänten. Grevinnan. Kokerskan.")

    # The doctor is shown too early, and is taken back from a dialog, a page and the screen.
    show(gm, VILLAIN, on_screen=True)
    expect(tv.locator(".on-screen")).to_contain_text(VILLAIN)
    expect(in_front_of(alva)).to_contain_text(VILLAIN)
    bo.get_by_role("link", name="Go to the card").click()
    expect(bo.get_by_role("heading", level=1)).to_have_text(VILLAIN)
    assert not any(SECRET in page.content() for page in (alva, bo, tv))
    open_pinned(gm, VILLAIN)
    button(gm, "Hide again").click()
    expect(bo.locator(".deck .name")).to_have_text(["Misstänkta", butler, "Herrgården"])
    for page in (alva, tv):
        expect(page.locator("html")).not_to_contain_text(VILLAIN)
    gm.keyboard.press("Escape")

    for phone, hits in ((alva, ["Herrgården", "Telegrammet"]), (bo, ["Herrgården"])):
        phone.get_by_role("link", name="Search").click()
        phone.get_by_role("searchbox").fill("HERRGÅRD")
        phone.keyboard.press("Enter")
        expect(phone.locator("#found-cards .name")).to_have_text(hits)

    button(gm, "End the game night").click()
    draft = f"Places: Herrgården.\nThe party met {butler}."
    expect(gm.get_by_label("What happened?")).to_have_value(draft)
    gm.get_by_label("The night's title").fill("Mordet på greven")
    submit(gm, re.compile("^End"))
    button(gm, "Start a game night").click()
    submit(gm, "Start the game night")
    for page in (gm, alva, bo, tv):
        expect(page.get_by_role("heading", name="Mordet på greven")).to_be_visible()
