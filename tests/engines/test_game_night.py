"""One game night in each engine: join, wizard, tick, a live fight, a dialog, Back and the PDF."""

import io

from pypdf import PdfReader
from selenium.webdriver.common.keys import Keys

FETCH = """
const [url, done] = arguments;
fetch(url).then((reply) => reply.arrayBuffer()).then((bytes) => done([...new Uint8Array(bytes)]));
"""
PAPER = "rgb(251, 246, 234)"


def found_a_campaign(gm):
    gm.open("/")
    gm.click(".hero a", "New campaign")
    gm.type("main [name=name]", "Röda tornet")
    gm.type("main [name=gm_name]", "Greta")
    gm.press("Create the campaign")
    gm.press("Invite the players")
    link = gm.value("#join-link")
    gm.click("#tabs a", "Overview")
    return link


def make_ingrid(alva):
    alva.press("Step by step")
    alva.type("main [name=name]", "Ingrid")
    alva.press("Next")
    alva.type("main [name=age]", "34")
    # Back, with the cursor still in the field.
    alva.driver.back()
    assert alva.value("main [name=name]") == "Ingrid"
    alva.press("Next")
    alva.until(lambda: alva.value("main [name=age]") == "34", "age")
    for step in range(3, 14):
        alva.press("Next")
        alva.find("main", f"Step {step} of 13")
        if step == 3:
            alva.type("main [name=identity]", "Legoknekt")
        if step == 4:
            alva.type("main form input[type=text]", "Fäktare")
        if step == 5:
            for level in ("fysik-4", "intelligens-5", "motorik-3", "narvaro-4"):
                alva.click(f"label:has(#{level}), #{level}")
            alva.find("#levels", "Points left: 0 of 16")
    # The list has a Svärd before the search too, and a tap is lost if it is replaced meanwhile.
    offered = "return document.querySelectorAll('#found button').length"
    everything = alva.script(offered)
    alva.type("main input[type=search]", "svär")
    alva.until(lambda: alva.script(offered) < everything, "search result")
    alva.click("#found button[value='Svärd']")
    alva.find("#gear", "Svärd")
    alva.press("Finish")
    alva.click("#to-the-sheet")
    assert alva.value("#text-name-input") == "Ingrid"


def pass_turn(gm, acting):
    # By its id, since the undo button quotes its words after a pass.
    gm.click("#pass", "Something else")
    gm.until(lambda: gm.find("#turn h2").text.strip() != acting, "next turn")


def fight(gm, alva):
    for window in (gm, alva):
        window.click("#tabs a", "Fight")
    gm.press("Start a fight")
    gm.click("#foes-menu")
    gm.click("#add-foes")
    assert gm.script("return getComputedStyle(dialog).backgroundColor") == PAPER
    gm.type("[name=name]", "2 × Vakt" + Keys.ENTER)
    alva.find(".order", "Vakt 2")
    gm.press("Roll initiative")
    alva.find("h1", "Round 1")
    for _guard in range(2):
        gm.find("#pass")
        if (acting := gm.find("#turn h2").text.strip()) != "Ingrid":
            pass_turn(gm, acting)
    alva.find("#turn h2", "Your turn, Ingrid!")
    # A reload must not bring back a choice beside another weapon's dice.
    alva.click("#turn summary", "Other weapons")
    alva.click("#turn label", "Unarmed")
    alva.driver.refresh()
    alva.find("#turn label:has([name=weapon]:checked)", "Svärd")
    alva.click("#turn label", "Vakt 2")
    alva.press("Attack!")
    for window in (gm, alva):
        window.find("#log .entry", "Vakt 2 (Svärd)")


def test_a_game_night(window):
    gm, alva = window(), window(500, 900)
    alva.open(found_a_campaign(gm))
    assert not alva.script("return document.querySelector('#too-old').getClientRects().length")
    alva.type("main [name=name]", "Alva" + Keys.ENTER)
    make_ingrid(alva)
    gm.press("Approve")

    alva.click("#kp-2")
    gm.find(".card [data-left]", "8")
    assert "cross" in alva.style("#kp-2", "-webkit-mask-image", "::after")

    fight(gm, alva)

    alva.driver.back()
    assert alva.value("#text-name-input") == "Ingrid"
    address = alva.script("return document.querySelector('a[href$=\".pdf\"]').href")
    pdf = bytes(alva.driver.execute_async_script(FETCH, address))
    assert "Legoknekt" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    # Under a policy that forbids its own styles, WebKit's viewer is 300 by 150 px.
    alva.open(address)
    viewer = "return document.querySelector('iframe, embed, #viewerContainer')?.clientWidth"
    assert alva.until(lambda: alva.script(viewer), "PDF viewer") > 400
