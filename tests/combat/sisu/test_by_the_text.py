"""The finer points of the author's text, through the pages."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from campaigns.seats.seating import found_campaign
from tests.tables import Visitor, now

DODGE = {"manoeuvre": "Undvika", "fv": 5}


def test_storlek_counts_on_both_sides_of_an_opposed_roll(table, paliel, rolls):
    ours = {"skill": "", "fv": 5, "condition": "Fysiskt", "dice": 3, "influence": "−1"}
    theirs = {"opponent": "stranger", "their_name": "Troll", "their_influence": 5}
    rolls(*[1] * 6)
    reply = table.gm.tap("sisu_roll", paliel.id, **ours, **theirs)
    # 3 − 1 for Storlek − 1 for a wound, against 3 + 5.
    assert "Paliel loses to Troll, with Effekt 7." in reply.text
    assert now(paliel).last_roll.influence == 0


def test_it_counts_in_an_attack_and_in_its_defence(brawl, rolls):
    brawl.declare("Vakt 1", "Vakt 2", 2, influence=3, go=1)
    rolls(1, 1, 1)
    brawl.defend(1, influence=1)
    assert brawl.battle.fight.blows[-1].effect == (2 + 3) - (1 + 1)


def test_the_gm_gives_one_tidsmark_for_a_won_undvika(table, brawl, rolls):
    brawl.declare("Vakt 1", "Vakt 2", 2, go=1)
    rolls(1, 6, 1, 1)
    brawl.defend(2, **DODGE)
    assert "may cost the attacker momentum" in brawl.page(table.owner)
    assert "Give a tidsmark" not in brawl.page(table.owner)
    assert "Give a tidsmark" in brawl.page(table.gm)
    number = brawl.battle.fight.blows[-1].attack.number
    taps = [table.gm.tap("sisu_momentum", brawl.id, number).status_code for _ in range(2)]
    assert (taps, brawl["Vakt 1"].state.tokens) == ([200, 409], 2 + 1)


@pytest.mark.parametrize(("faces", "defence"), [((1, 1, 1, 1), DODGE), ((1, 6, 1, 1), {"fv": 5})])
def test_a_tie_or_a_won_blockera_costs_no_momentum(table, brawl, rolls, faces, defence):
    brawl.declare("Vakt 1", "Vakt 2", 2, go=1)
    rolls(*faces)
    brawl.defend(2, **defence)
    assert "momentum" not in brawl.page(table.gm)


def test_the_attack_dialog_says_what_avstand_means(table, brawl):
    dialog = table.gm.open("sisu_attack", brawl.id, brawl["Vakt 1"].id)
    assert "+10 when the target fills your view" in dialog


def test_the_rules_page_has_the_campaigns_own_kraft_table(table):
    table.set_switches(kraft_lines={"crushing-1": "En blåtira"})
    assert "En blåtira" in table.owner.open("rules", "sisu")
    assert "En blåtira" in table.owner.open("rule", "sisu", "SI-16")
    found_campaign(table.gm.person, "sisu", "Another", {})
    link = f"?campaign={table.id}"
    assert f"/campaigns/{table.id}/rules/" in table.gm.open("campaign", table.id)
    assert "En blåtira" in table.gm.open("campaign_rules", table.id)
    assert "En blåtira" in table.gm.open("rules", "sisu", query=link)
    outside = Visitor().open("rules", "sisu", query=link)
    assert ("En blåtira" in outside, "A bruise" in outside) == (False, True)


def test_the_pdf_keeps_its_boxes_with_six_wounds(table):
    wounds = [{"text": f"Sår {number}", "limit": 7} for number in range(6)]
    hurt = table.add_character({"name": "Paliel", "wounds": wounds})
    pages = PdfReader(BytesIO(table.gm.get(f"{hurt.get_absolute_url()}sheet.pdf").getvalue())).pages
    assert "42" in "".join(page.extract_text() for page in pages)  # The sum is only in its box.
