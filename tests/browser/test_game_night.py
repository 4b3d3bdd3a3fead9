"""A whole Parallel Worlds game night, and a character made alone."""

import io
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.playing import (
    Taps,
    button,
    card,
    dialog,
    found_campaign,
    from_the_fight_menu,
    from_the_foes_menu,
    join,
    kp_left,
    pass_turns_until,
    row,
    selected,
    submit,
    tab,
)


def pdf_text(page, link):
    """Fetched by the page, as only the browser knows the made-up host."""
    script = "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"
    content = bytes(page.evaluate(script, link.get_attribute("href")))
    pages = PdfReader(io.BytesIO(content)).pages
    return len(pages), " ".join(each.extract_text() for each in pages)


def next_step(page, title):
    button(page, "Next").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def through_the_wizard(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    next_step(page, "Appearance, age, gender")
    page.get_by_label("Age", exact=True).fill("34")
    next_step(page, "Identity")
    page.get_by_label("Identity", exact=True).fill("Legoknekt")
    next_step(page, "Skills")
    page.get_by_label("Skill 1").fill("Fäktare")
    expect(page.locator("#worth [aria-current]")).to_have_text(re.compile(r"1\s*\+3\s*\+2"))
    next_step(page, "Attributes")
    for chosen in ("fysik-4", "intelligens-5", "motorik-3"):
        page.locator(f"#{chosen}").click()
    expect(page.locator("#levels")).to_contain_text("Points left: 4 of 16")
    page.locator("#narvaro-4").click()
    expect(page.locator("#levels")).to_contain_text("Points left: 0 of 16")
    next_step(page, "Portrait")
    button(page, "Face 3").click()
    expect(page.locator("#taking-shape img")).to_be_visible()
    for title in ("Personality", "Motivation", "Quirk", "Quote", "Background", "Contact"):
        next_step(page, title)
        button(page, "Give me an idea").click()
        button(page, "Use it").click()
        expect(page.get_by_label(title, exact=True)).not_to_be_empty()
    next_step(page, "Equipment")
    for search, pick in (("svär", "Svärd"), ("ringbr", "Ringbrynja"), ("Rep, tio alnar",) * 2):
        page.get_by_label("Search, or write anything").fill(search)
        page.locator(f"#found button[value='{pick}']").click()
        expect(page.locator("#gear")).to_contain_text(pick)
    button(page, "Finish").click()
    expect(page.locator("#introduction")).to_contain_text(name)
    page.get_by_role("link", name="Open the sheet").click()
    expect(page.locator("#text-name-input")).to_have_value(name)


def test_a_game_night_from_the_invitation_to_the_pdf(device, server):
    gm, alva, bo = device(), device(phone=True), device()
    hosts, loads = set(), []
    for page in (gm, alva, bo):
        page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
        page.on("load", lambda loaded: loads.append(loaded.url))
    link = found_campaign(gm)
    assert gm.evaluate("isSecureContext") is False

    join(alva, link, "Alva")
    button(alva, re.compile("Step by step")).click()
    expect(gm.get_by_text("Alva · draft, at step 1")).to_be_visible()
    expect(alva.get_by_text("Step 1 of 13")).to_be_visible()
    through_the_wizard(alva, "Ingrid")
    button(card(gm, "Ingrid"), "Approve").click()
    expect(alva.get_by_text("You can play while the GM looks it over.")).to_have_count(0)
    for box in (1, 2, 3):
        alva.locator(f"#et-{box}").click()
    expect(alva.locator("#et")).to_contain_text("3 of 3")

    join(bo, link, "Bo")
    button(bo, re.compile("Random character")).click()
    bo.locator("#text-name-input").fill("Vide")
    bo.keyboard.press("Enter")
    expect(card(gm, "Vide")).to_be_visible()
    expect(gm.locator("#presence .good")).to_have_count(3)
    button(gm, "Start a game night").click()
    button(gm, "Start the game night").click()
    expect(gm.get_by_role("heading", level=1)).to_have_text("Game night 1")

    for page in (gm, alva, bo):
        tab(page, "Fight")
        page.wait_for_load_state()
    loads.clear()
    button(gm, "Start a fight").click()
    from_the_foes_menu(gm, "Add foes")
    dialog(gm).get_by_label("Name").fill("6 × Vakt")
    submit(gm, "Add")
    expect(row(alva, "Vakt 6")).to_be_visible()
    button(gm, "Roll initiative").click()
    expect(bo.get_by_role("heading", level=1)).to_have_text("Round 1")
    # Whatever the dice gave, the others pass until it is Ingrid's turn.
    pass_turns_until(gm, "Ingrid")

    expect(alva.locator("#turn h2")).to_have_text("Your turn, Ingrid!")
    alva.get_by_role("radio", name="Vakt 2").check()
    button(gm.locator("#turn"), "Kreativt").click()
    expect(alva.locator("#marks")).to_contain_text("Kreativt!")
    expect(alva.locator("#pools")).to_contain_text("3T+4")
    button(alva, "Attack!").click()
    attack = re.compile("Ingrid (hits|misses) Vakt 2")
    for page in (gm, alva, bo):
        expect(page.locator("#log .entry").first).to_contain_text(attack)

    # A blow that cannot miss: even three ones are no fumble without a fourth.
    button(gm.locator("#log .entry").first, "Correct").click()
    dialog(gm).get_by_label("Attack modifier").fill("+20")
    submit(gm, "Correct, with the same dice")
    expect(gm.locator("#log .entry").first).to_contain_text("+20 modifier")
    harm = row(bo, "Vakt 2").locator(".tells > span")
    if "fumbles" not in gm.locator("#log .entry").first.inner_text():
        expect(kp_left(row(gm, "Vakt 2"))).not_to_have_text("10")
        expect(harm).not_to_have_count(0)

    undo = Taps()
    undo(gm.locator("#undo"))
    expect(kp_left(row(gm, "Vakt 2"))).to_have_text("10")
    expect(harm).to_have_count(0)
    expect(alva.locator("#turn h2")).to_have_text("Your turn, Ingrid!")
    assert undo.count == 1

    button(selected(gm, "Ingrid"), "−1 KP").click()
    expect(kp_left(row(alva, "Ingrid"))).to_have_text("9")
    button(selected(gm, "Vakt 6"), "Remove: Vakt 6").click()
    expect(row(bo, "Vakt 6")).to_have_count(0)
    from_the_fight_menu(gm, "End the fight")
    expect(dialog(gm)).to_contain_text("Still standing:")
    submit(gm, "End the fight")
    expect(alva.get_by_role("heading", name="All is calm")).to_be_visible()
    assert loads == []

    tab(gm, "Overview")
    tab(alva, "My sheet")
    expect(kp_left(alva)).to_have_text("9")
    button(gm, "End the game night").click()
    submit(gm, "End the game night")
    expect(alva.locator("#et input:checked")).to_have_count(4)
    button(alva, "Spend ET").click()
    expect(button(alva, "Intelligens 6: 7 ET")).to_be_disabled()
    submit(alva, "Fysik 5: 4 ET")
    expect(alva.locator("#check-fysik b")).to_have_text("5")
    expect(alva.locator("#et input:checked")).to_have_count(0)

    pages, text = pdf_text(gm, gm.locator("a[href$='party.pdf']"))
    assert pages == 2
    assert text.index("Ingrid") < text.index("Vide")
    assert hosts == {urlsplit(server.url).netloc}


def test_a_character_is_made_and_printed_alone_on_a_phone(device):
    page = device(phone=True)
    page.goto("/")
    page.get_by_role("link", name="New character").first.click()
    page.get_by_role("radio", name="Historical").check()
    button(page, re.compile("Step by step")).click()
    through_the_wizard(page, "Łucja Öberg")

    page.locator("#kp-6").click()
    expect(page.locator("#check-fysik small")).to_have_text("2T+3")
    page.locator("#check-motorik").click()
    dialog(page).get_by_role("radio", name="directly +2", exact=True).check()
    expect(dialog(page).locator("#pool")).to_contain_text("2T+4")
    button(dialog(page), "Roll").click()
    expect(dialog(page)).to_contain_text("Motorik against Normalt")
    submit(page, "Done")
    # This comes last, as it may leave her unconscious.
    button(page, "Shock roll").click()
    expect(dialog(page)).to_contain_text("the shock")
    submit(page, "Done")

    pages, text = pdf_text(page, page.locator("#sheet-menu a[href$='sheet.pdf']"))
    assert pages == 1
    assert all(words in text for words in ("Łucja Öberg", "Legoknekt", "Rep, tio alnar"))

    link = found_campaign(gm := device())
    join(page, link, "Alva")
    button(page, re.compile("Bring Łucja Öberg along")).click()
    expect(kp_left(card(gm, "Łucja Öberg"))).to_have_text("4")


def test_the_wizard_keeps_its_place_and_its_dice(device):
    page = device()
    page.goto("/characters/new/")
    button(page, re.compile("Step by step")).click()
    page.get_by_label("Name", exact=True).fill("Åke")
    expect(page.locator("#preview")).to_contain_text("Åke")
    loads = []
    page.on("load", lambda loaded: loads.append(loaded.url))
    page.locator("#step-5").click()
    button(page, "Roll 4T").click()
    page.get_by_label("Your four dice").fill("6 2 3 7")
    button(page, "Use my dice").click()
    expect(page.locator("#typed-dice")).to_contain_text("four dice from 1 to 6")
    expect(page.get_by_label("Your four dice")).to_have_value("6 2 3 7")
    page.get_by_label("Your four dice").fill("6, 2, 3, 5")
    button(page, "Use my dice").click()
    page.locator("#motorik-6").click()
    expect(page.locator("#preview .attributes b")).to_have_text(["3", "2", "6", "5"])
    page.locator("#step-7").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Personality")
    assert loads == []
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Attributes")
    page.go_back()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Åke")
    page.locator("#step-7").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Personality")

    again = page.context.new_page()
    page.close()
    again.goto("/")
    again.get_by_role("link", name="Åke").click()
    expect(again.get_by_text("Step 7 of 13")).to_be_visible()
    again.locator("#step-5").click()
    expect(again.locator(".big-dice .die")).to_have_text(["6", "2", "3", "5"])


def test_a_paper_sheet_is_copied_on_the_gms_laptop(device):
    found_campaign(gm := device())
    button(gm, "New character").click()
    dialog(gm).get_by_label("Or a new player").fill("Farmor")
    button(gm, re.compile("Copy from paper")).click()
    typed = {"Name": "Ärla", "Identity": "Lots", "Fysik": "3", "Intelligens": "5", "Motorik": "4"}
    for label, text in (typed | {"Närvaro": "elva"}).items():
        gm.get_by_label(label, exact=True).fill(text)
    button(gm, "Finish").click()
    expect(gm.get_by_text("Write a whole number from 1 to 10.")).to_be_visible()
    expect(gm.get_by_label("Närvaro")).to_have_value("elva")
    gm.get_by_label("Närvaro").fill("3")
    button(gm, "Finish").click()
    expect(gm.locator("#notices")).to_contain_text("left unspent: 1")
    button(gm, "Go ahead anyway").click()
    expect(gm.locator("#check-narvaro b")).to_have_text("3")
    tab(gm, "Overview")
    expect(card(gm, "Ärla")).to_contain_text("Farmor")
