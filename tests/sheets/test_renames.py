"""A new name follows everywhere, and is never a duplicate or invisible."""

import pytest

from rulebook.d6.codes import Code
from rulebook.renames import renames
from tests.tables import Table, example, now

INVISIBLE = ["\u200b", "\u2060 \ufeff", "\u3164", "\u00ad"]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("Yxa Rida", "Svärd Rida", {"Yxa": "Svärd"}),
        ("Yxa Rida", "Rida Yxa", {}),
        ("Yxa Rida", "Rida", {}),
        ("Yxa Rida", "Rida Simma", {}),
        ("Yxa Klätra", "Klättra", {"Klätra": "Klättra"}),
        ("yxa", "Yxa", {"yxa": "Yxa"}),
    ],
)
def test_a_rename_is_told_from_a_removal(old, new, found):
    assert renames(old.split(), new.split()) == found


@pytest.fixture
def fencer(table):
    use = {"skill": {"name": "Fektare"}}
    skills = [{"name": "Rida"}, {"name": "Fektare", "bought": True}]
    keys = {"skills": skills, "weapons": [{"name": "Värja"} | use], "defence": use}
    return table.add_character(example("pw-ingrid") | keys)


def test_a_skill_respelled_in_the_wizard_is_still_bought_and_still_helps(table, fencer):
    table.owner.tap("pw_save_step", fencer.id, 4, skill_0="Rida", skill_1="Fäktare")
    sheet = now(fencer)
    assert (sheet.skills[1].name, sheet.skills[1].bought) == ("Fäktare", True)
    assert sheet.weapons[0].skill.name == sheet.defence.skill.name == "Fäktare"


def test_emptying_a_finished_characters_skill_asks_first(table, fencer):
    asked = table.owner.tap("pw_save_step", fencer.id, 4, skill_0="Rida", skill_1="")
    assert "This removes the skill Fektare." in asked.text
    assert len(now(fencer).skills) == 2


@pytest.mark.parametrize("name", ["rida", "Ri\u200bda", *INVISIBLE])
def test_a_pw_skill_cannot_get_a_duplicate_or_invisible_name(table, fencer, name):
    before = now(fencer)
    row = table.owner.tap("pw_change_thing", fencer.id, "skills", 1, was="Fektare", name=name)
    step = table.owner.tap("pw_save_step", fencer.id, 4, skill_0="Rida", skill_1=name)
    assert (row.status_code in (409, 422), step.status_code) == (True, 422)
    assert now(fencer) == before


@pytest.mark.parametrize("name", ["", *INVISIBLE])
def test_a_finished_character_cannot_lose_its_name(table, ingrid, name):
    assert table.owner.tap("pw_save_step", ingrid.id, 1, name=name).status_code == 422
    assert table.owner.tap("edit_text", ingrid.id, name=name).status_code == 422
    assert now(ingrid).name == example("pw-ingrid")["name"]


def test_an_approved_d6_player_renames_a_skill_but_does_not_raise_it(db):
    table = Table.of("d6")
    ragna = table.add_character(example("d6-ragna"))
    place = [skill.name for skill in ragna.value.skills].index("Närstrid")
    fields = {"was": "Närstrid", "name": "Fäktning", "attribute": "agility"}
    raised = table.owner.tap("d6_change_thing", ragna.id, "skills", place, **fields, code="6T")
    assert raised.status_code == 409
    table.owner.tap("d6_change_thing", ragna.id, "skills", place, **fields, code="5T+1")
    assert now(ragna).skill("Fäktning").code == Code(5, 1)
    assert ragna.value.weapons[0].skill == "Fäktning"


def test_the_gms_open_question_follows_a_sisu_skill(db):
    table = Table.of("sisu")
    paliel = table.add_character(example("sisu-paliel"))
    table.gm.tap("ask_for_check", table.id, characters=paliel.id, check="Yxa")
    table.owner.tap("sisu_edit", paliel.id, "skills", skills_0_name="Yxkamp")
    assert "?skill=Yxkamp" in table.owner.open("character", paliel.id)
