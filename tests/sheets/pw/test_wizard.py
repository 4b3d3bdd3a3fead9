"""Making a character: the wizard and the one-page form."""

import pytest
from django.urls import reverse

from sheets.models import Character, Status
from tests.tables import Visitor, now

PLAYABLE = {"name": "Ada", "identity": "Smed", "go": "finish"}
PLAYABLE |= {"fysik": 4, "intelligens": 4, "motorik": 4, "narvaro": 4}


@pytest.fixture
def draft(table):
    return table.add_character({}, status=Status.DRAFT)


@pytest.mark.parametrize("step", range(1, 14))
def test_any_step_can_be_reached_and_leads_on(table, draft, step):
    reply = table.owner.tap("pw_save_step", draft.id, 1, name="Ada", go=step)
    assert reply["HX-Push-Url"] == reverse("pw_wizard", args=[draft.id, step])
    assert reverse("pw_save_step", args=[draft.id, step]) in reply.text
    assert now(draft).name == "Ada"


def test_a_draft_waits_at_its_step_with_its_dice(table, draft, rolls):
    rolls(3, 5, 2, 6)
    table.owner.tap("pw_roll_attributes", draft.id)
    table.owner.tap("pw_save_step", draft.id, 6, go=7)
    later = Visitor(table.owner.person).get(draft.get_absolute_url())
    assert later.url == reverse("pw_wizard", args=[draft.id, 7])
    assert now(draft).attributes.levels == (3, 5, 2, 6)
    assert "at step 7" in table.gm.open("campaign", table.id)


def test_a_draft_waits_where_it_was_last_written_in(table, draft):
    table.owner.tap("pw_save_step", draft.id, 8, go=9)
    table.owner.tap("pw_save_step", draft.id, 7, personality="Glad")
    assert (now(draft).personality, draft.step) == ("Glad", 7)


def test_moving_a_die_swaps_it_with_the_attribute_that_had_it(table, draft):
    table.owner.tap("pw_roll_attributes", draft.id, dice="3 5 2 6")
    table.owner.tap("pw_level", draft.id, attribute="fysik", level=6)
    assert now(draft).attributes.levels == (6, 5, 2, 3)
    assert table.owner.tap("pw_level", draft.id, attribute="fysik", level=4).status_code == 409


def test_bad_dice_are_kept_in_their_field(table, draft):
    table.owner.tap("pw_method", draft.id, method="dice")
    reply = table.owner.tap("pw_roll_attributes", draft.id, dice="3 5 7 6")
    assert reply.status_code == 422
    assert 'value="3 5 7 6"' in reply.text
    assert "Write four dice" in reply.text


def test_the_gm_sees_that_the_attributes_were_rolled_again(table, draft, rolls):
    rolls(1, 1, 1, 1, 6, 6, 6, 6)
    table.owner.tap("pw_roll_attributes", draft.id)
    table.owner.tap("pw_roll_attributes", draft.id)
    assert "again (roll 2)" in table.gm.open("journal", table.id)


def test_rolled_kp_is_a_die_plus_six_and_needed_to_finish(table, draft, rolls):
    table.set_switches(rolled_kp=True)
    assert "Name, Identity, Attributes, KP" in table.owner.tap("finish_character", draft.id).text
    rolls(5)
    table.owner.tap("pw_roll_kp", draft.id)
    assert now(draft).kp.max == 11


def test_the_one_page_form_makes_a_playable_character(table, draft):
    table.owner.tap("pw_save_form", draft.id, **PLAYABLE, kp_lost=3, et=2, skill_0="Rida")
    sheet = now(draft)
    assert (sheet.name, sheet.kp.left, sheet.et, sheet.skills[0].name) == ("Ada", 7, 2, "Rida")
    assert draft.status == Status.WAITING


def test_unspent_points_get_a_warning_that_can_be_passed(table, draft):
    reply = table.owner.tap("pw_save_form", draft.id, **PLAYABLE | {"fysik": 2})
    assert (reply.status_code, "left unspent: 2" in reply.text) == (409, True)
    table.owner.tap("finish_character", draft.id, confirmed=1)
    draft.refresh_from_db()
    assert draft.status == Status.WAITING


def test_a_fault_in_the_one_page_form_keeps_the_rest(table, draft):
    reply = table.owner.tap("pw_save_form", draft.id, **PLAYABLE, kp_lost=11)
    assert reply.status_code == 422
    assert 'value="Smed"' in reply.text
    assert "more than the full KP" in reply.text
    assert (now(draft).name, draft.value.kp.lost, draft.status) == ("Ada", 0, Status.DRAFT)


def test_the_wizard_is_no_way_round_paying_for_a_skill(table, ingrid):
    skills = {"skill_0": "Fäktare", "skill_1": "Fotografiskt minne", "skill_2": "Rida"}
    assert table.owner.tap("pw_save_step", ingrid.id, 4, **skills).status_code == 409
    assert len(now(ingrid).skills) == 2
    table.gm.tap("pw_save_step", ingrid.id, 4, **skills)
    assert len(now(ingrid).skills) == 3


def test_a_random_character_is_playable_at_once(table):
    table.owner.tap("add_character", table.id, way="random")
    made = Character.objects.get()
    assert (made.status, made.value.kp.max) == (Status.WAITING, 10)
    assert all(1 <= level <= 6 for level in made.value.attributes.levels)
