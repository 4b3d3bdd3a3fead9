"""Making a Sisu character, and printing one."""

import io

import pytest
from pypdf import PdfReader

from rulebook.sisu.character import Skill
from sheets.models import Character, Status
from sheets.sisu.paper import paper
from tests.tables import example, now

MARKUP = """<b>"O'Hara"</b> #panic() {{ 7*7 }} =1+1"""


def begun(table, way):
    table.owner.tap("add_character", table.id, way=way)
    return Character.objects.get()


def pages(response):
    return [page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages]


@pytest.mark.parametrize(("people", "size"), [("dvärg", 0), ("vätte", -1), ("troll", 2)])
def test_a_name_and_a_people_are_enough(table, people, size):
    draft = begun(table, "wizard")
    assert table.owner.tap("sisu_save_step", draft.id, 1, go="finish").status_code == 409
    table.owner.tap("sisu_save_step", draft.id, 1, name="Ada", size=0, go=people)
    table.owner.tap("sisu_save_step", draft.id, 1, go=3)
    assert table.owner.get(draft.get_absolute_url()).url.endswith("/wizard/3/")
    table.owner.tap("sisu_save_step", draft.id, 3, go="finish")
    sheet = now(draft)
    assert (draft.status, sheet.name, sheet.size) == (Status.WAITING, "Ada", size)
    assert [each.name for each in sheet.conditions] == ["Fysiskt", "Mentalt"]
    assert {each.fv for each in sheet.skills} <= {4, 5, 6, 7} != set()


def test_the_one_page_form_warns_of_a_high_fv(table):
    draft = begun(table, "form")
    form = {"name": "Ada", "size": "−2", "skills_0_name": "", "skills_1_name": "Smyga"}
    form |= {"skills_1_fv": 10, "conditions_0_name": "Fysiskt", "conditions_0_filled": 3}
    assert "Above 9" in table.owner.tap("sisu_save_form", draft.id, go="finish", **form).text
    table.owner.tap("sisu_save_form", draft.id, go="finish", confirmed=1, **form)
    sheet = now(draft)
    assert (sheet.size, sheet.skills, sheet.conditions[0].filled) == (-2, (Skill("Smyga", 10),), 3)
    assert draft.status == Status.WAITING


def test_a_fault_in_the_one_page_form_does_not_hold_the_rest_back(table):
    draft = begun(table, "form")
    form = {"name": "Ada", "size": "stor", "conditions_0_name": "Fysiskt"}
    assert table.owner.tap("sisu_save_form", draft.id, **form).status_code == 422
    assert (now(draft).name, draft.value.size) == ("Ada", 0)


def test_the_pdf_has_the_figures_on_one_page(table, paliel):
    [page] = pages(table.owner.get(f"{paliel.get_absolute_url()}sheet.pdf"))
    for word in ("Paliel", "Predika", "Skäggyxa", "Bröstharnesk", "Stukad handled", "T20"):
        assert word in page
    assert len(pages(table.owner.get("/blank/sisu.pdf"))) == 1
    grids = [paper(paliel.value, unhurt=unhurt)["grids"][0] for unhurt in (False, True)]
    assert [each["filled"] for each in grids] == [6, 0]


def test_the_largest_sheet_runs_over_pages_and_text_stays_text(table):
    grids = [{"name": f"Tavla {each}", "columns": 20, "rows": 10} for each in range(8)]
    skills = [{"name": f"Konst{each}"} for each in range(100)]
    keys = {"name": MARKUP, "conditions": grids, "skills": skills, "notes": "ord " * 2000 + "slut"}
    large = table.add_character(example("sisu-onne") | keys)
    text = "".join(pages(table.owner.get(f"{large.get_absolute_url()}sheet.pdf")))
    assert all(word in text for word in ("#panic()", "Tavla 7", "Konst99", "slut"))
    assert '<b>"O' not in table.gm.open("campaign", table.id)
