"""Making a D6 character."""

import pytest

from rulebook.d6.codes import Code
from sheets.models import Status
from tests.tables import example, now


@pytest.fixture
def draft(table):
    return table.add_character({}, status=Status.DRAFT)


def test_a_template_and_a_name_are_enough(table, draft):
    table.owner.tap("d6_save_step", draft.id, 1, template=0)
    table.owner.tap("d6_save_step", draft.id, 2, name="Liv", description="Knight", go="finish")
    assert (now(draft).skill("Närstrid").code, draft.status) == (Code(6), Status.WAITING)


def test_the_budgets_are_counted_and_skills_follow_their_attribute(table, draft):
    table.owner.tap("d6_save_step", draft.id, 1, template=0)
    table.owner.open("d6_wizard", draft.id, 3)
    assert "1T too much" in table.owner.tap("d6_save_step", draft.id, 3, agility=13).text
    assert now(draft).skill("Närstrid").code == Code(7)
    table.owner.open("d6_wizard", draft.id, 4)
    # The fourth skill is Närstrid, which had 2T+2 of the 7T.
    assert "2T+2 left to spend" in table.owner.tap("d6_save_step", draft.id, 4, skill_3=0).text
    assert now(draft).skill("Närstrid") is None


def test_the_one_page_form_warns_and_can_be_passed(table, draft):
    fields = example("d6-ragna")["attributes"] | {
        "name": "Liv",
        "skill_1": "4d6 + 1",
        "go": "finish",
    }
    faulty = table.owner.tap("d6_save_form", draft.id, **fields | {"acumen": "mycket"})
    assert (faulty.status_code, "such as 3T+1" in faulty.text) == (422, True)
    assert (now(draft).name, draft.value.attributes.physique) == ("Liv", Code(3, 2))
    assert "on skills: 6T" in table.owner.tap("d6_save_form", draft.id, **fields).text
    table.owner.tap("d6_save_form", draft.id, **fields, confirmed=1)
    assert (now(draft).skill("Ducka").code, draft.status) == (Code(4, 1), Status.WAITING)


def test_gear_is_picked_written_and_removed(table, draft):
    table.owner.tap("d6_add_thing", draft.id, "weapons", listed="Pilbåge")
    table.owner.tap("d6_add_thing", draft.id, "armour", name="Kastrull", code="+1", covers="head")
    assert (now(draft).weapons[0].kind, now(draft).armour[0].covers) == ("shooting", ("head",))
    stale = table.owner.tap("d6_change_thing", draft.id, "weapons", 0, was="Dolk", removing=1)
    assert stale.status_code == 409
    table.owner.tap("d6_change_thing", draft.id, "weapons", 0, was="Pilbåge", removing=1)
    assert now(draft).weapons == ()


@pytest.mark.parametrize("code", ["+2T", "＋2T", "+1"])
def test_a_skill_with_a_plus_in_front_is_not_taken_for_a_whole_code(table, draft, code):
    reply = table.owner.tap("d6_save_form", draft.id, agility="3T", skill_1=code)
    assert (reply.status_code, "Write the whole code" in reply.text) == (422, True)
    assert (now(draft).attributes.agility, draft.value.skills) == (Code(3), ())
