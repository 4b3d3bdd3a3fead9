"""Specialisations, traits, spells and shields on the pages of a D6 sheet."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from rulebook.d6.body import Part
from rulebook.d6.codes import Code
from rulebook.d6.switches import Switches
from sheets.models import Character, Status
from sheets.printing import Printout, pdf
from sheets.registry import SYSTEMS
from tests.tables import example, now

SWORDS = {"name": "Svärd", "skill": "Närstrid"}
SPARK = {"name": "Gnistpil", "skill": "Frammaning", "difficulty": 11, "damage": "4T"}


@pytest.fixture
def mage(table):
    sheet = example("d6-ragna") | {"name": "Liv", "spells": [SPARK], "wounds": {}}
    sheet["attributes"] = sheet["attributes"] | {"extranormal": "2T"}
    sheet["skills"] = [{"name": "Frammaning", "attribute": "extranormal", "code": "3T"}]
    character = table.add_character(sheet)
    table.owner.open("character", character.id)
    return character


def approve(character):
    Character.objects.filter(id=character.id).update(status=Status.APPROVED)


def test_empty_lists_have_no_headings(table, ragna):
    page = table.owner.open("character", ragna.id)
    assert "Spells and miracles" not in page
    assert "Advantages, disadvantages" not in page
    assert 'id="add-trait"' in page


def test_a_listed_trait_goes_on_the_roll(table, ragna):
    table.gm.tap("d6_add_thing", ragna.id, "traits", listed="Falköga")
    assert "+1T Speja, Spåra" in table.owner.open("character", ragna.id)
    dialog = table.owner.open("d6_check", ragna.id, query="?ability=Speja")
    assert '<b class="total">4T</b>' in dialog
    assert "Falköga" in dialog


def test_a_trait_of_ones_own_needs_rolls_for_its_modifier(table, ragna):
    fields = {"name": "Skelögd", "kind": "disadvantage", "rank": 2, "modifier": "-1"}
    assert table.gm.tap("d6_add_thing", ragna.id, "traits", **fields).status_code == 422
    table.gm.tap("d6_add_thing", ragna.id, "traits", rolls=["acumen"], **fields)
    assert '<b class="total">3T−2</b>' in table.owner.open(
        "d6_check", ragna.id, query="?ability=Speja"
    )


def test_after_approval_a_player_buys_ranks_and_pips(table, ragna):
    approve(ragna)
    assert table.owner.tap("d6_add_thing", ragna.id, "traits", listed="Berest").status_code == 409
    free = table.owner.tap("d6_add_thing", ragna.id, "specialisations", bonus="1T", **SWORDS)
    assert free.status_code == 409
    table.gm.tap("d6_add_thing", ragna.id, "traits", listed="Berest")
    table.owner.tap("d6_add_thing", ragna.id, "specialisations", **SWORDS)
    table.gm.tap("d6_award", ragna.id, points=13 - now(ragna).character_points)
    table.owner.tap("d6_buy_rank", ragna.id, trait="Berest", seen=1)
    table.owner.tap("d6_improve", ragna.id, what="Närstrid: Svärd", seen="5T+1")
    sheet = now(ragna)
    assert (sheet.traits[0].rank, sheet.specialisations[0].bonus) == (2, Code(0, 1))
    assert sheet.character_points == 0
    assert '<b class="total">5T+2</b>' in table.owner.open("d6_check", ragna.id, query="?weapon=0")


def test_a_spell_is_cast_from_the_sheet_with_its_odds(table, mage, rolls):
    dialog = table.owner.open("d6_check", mage.id, query="?spell=0")
    assert 'value="11"' in dialog
    assert "to succeed" in dialog
    rolls(4, 4, 3)
    said = table.owner.tap("d6_check", mage.id, query="?spell=0", figure=11).text
    assert "Liv casts Gnistpil, whose damage is 4T." in said


def test_a_renamed_skill_keeps_its_spells(table, mage):
    fields = {"name": "Eldkonst", "attribute": "extranormal", "code": "3T", "was": "Frammaning"}
    table.gm.tap("d6_change_thing", mage.id, "skills", 0, **fields)
    assert now(mage).spells[0].skill == "Eldkonst"


def test_a_shield_can_change_arms(table, ragna):
    table.owner.tap("d6_add_thing", ragna.id, "armour", listed="Liten sköld")
    last = len(now(ragna).armour) - 1
    fields = {"name": "Liten sköld", "code": "2T", "covers": ["body"], "shield": "right_arm"}
    table.owner.tap("d6_change_thing", ragna.id, "armour", last, **fields)
    assert now(ragna).armour[last].shield is Part.RIGHT_ARM


def test_three_pips_typed_while_building_are_a_die(table, ragna):
    attributes = example("d6-ragna")["attributes"] | {"intellect": "2T+3"}
    table.gm.tap("d6_figures", ragna.id, **attributes)
    assert now(ragna).attributes.intellect == Code(3)


def test_the_pdf_shows_spells_traits_specialisations_and_shields(table, mage):
    table.gm.tap("d6_add_thing", mage.id, "traits", listed="Kattfot")
    table.gm.tap("d6_add_thing", mage.id, "armour", listed="Bucklare")
    table.gm.tap("d6_add_thing", mage.id, "specialisations", bonus="1T", **SWORDS)
    system = SYSTEMS["d6"]
    paper = system.paper(now(mage), Switches(), unhurt=False)
    [page] = PdfReader(BytesIO(pdf([Printout(system.paper_template, paper)], "D6"))).pages
    text = " ".join(page.extract_text().split())
    for words in ("Gnistpil", "+1T Smyga, Akrobatik", "Närstrid: Svärd 4T+1", "Bucklare shield"):
        assert words in text
