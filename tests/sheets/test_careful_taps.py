"""No tap destroys work without asking first or offering Undo."""

import base64
import json

import pytest
from django.urls import reverse

from rulebook.d6.codes import Code
from rulebook.pw.character import Due, SkillWish
from sheets.models import Character, Status
from tests.tables import EXAMPLES, Table, example, now

LEVELS = {"fysik": 4, "intelligens": 4, "motorik": 4, "narvaro": 4}


def draft_at(table):
    return table.add_character({}, status=Status.DRAFT)


def imported(table, content):
    table.owner.tap("import_character_to", table.id, held=base64.b64encode(content).decode())
    return Character.objects.latest("created")


@pytest.fixture
def veteran(table):
    """Rolled 5 4 3 2, and has since bought Fysik 6 for 7 ET."""
    rolled = {"fysik": 5, "intelligens": 4, "motorik": 3, "narvaro": 2}
    creation = {"method": "dice", "dice": [5, 4, 3, 2], "rolls": 1}
    keys = {"name": "Ada", "identity": "Smed", "attributes": rolled, "creation": creation, "et": 7}
    character = table.add_character(keys)
    table.owner.tap("pw_buy_level", character.id, attribute="fysik", level=6)
    table.owner.open("pw_wizard", character.id, 5)
    return character


def test_tapping_the_chosen_method_keeps_a_bought_level(table, veteran):
    assert table.owner.tap("pw_method", veteran.id, method="dice").status_code == 200
    assert now(veteran).attributes.levels == (6, 4, 3, 2)


def test_going_back_to_the_dice_asks_first(table, veteran):
    table.owner.tap("pw_method", veteran.id, method="points")
    asked = table.owner.tap("pw_method", veteran.id, method="dice")
    assert (asked.status_code, "take the place of Fysik 6" in asked.text) == (409, True)
    assert now(veteran).attributes.fysik == 6
    table.owner.tap("pw_method", veteran.id, method="dice", confirmed=1)
    assert now(veteran).attributes.fysik == 5


@pytest.mark.parametrize(
    ("route", "fields"),
    [("pw_roll_attributes", {}), ("pw_roll_attributes", {"dice": "1111"}), ("pw_roll_kp", {})],
)
def test_rolling_anew_for_a_finished_character_asks_first(table, veteran, route, fields):
    before = now(veteran)
    assert "data-confirm" in table.owner.tap(route, veteran.id, **fields).text
    assert now(veteran) == before


def test_a_level_tapped_on_a_finished_character_can_be_undone(table, veteran):
    reply = table.owner.tap("pw_level", veteran.id, attribute="fysik", level=2)
    assert "Fysik: 6 → 2" in reply.text
    assert reverse("undo", args=[table.id]) in reply.text


@pytest.mark.parametrize(
    ("dice", "taps", "levels"),
    [
        ("2 6 4 4", [("fysik", 4), ("intelligens", 4)], (4, 4, 2, 6)),
        ("4 4 2 6", [("narvaro", 4), ("motorik", 4)], (6, 2, 4, 4)),
        ("2 6 4 4", [("motorik", 4), ("fysik", 4)], (4, 6, 4, 2)),
        # Both fours are placed, so the third tap takes the one that was placed first.
        ("2 6 4 4", [("fysik", 4), ("intelligens", 4), ("narvaro", 4)], (6, 4, 2, 4)),
    ],
)
def test_of_a_pair_the_die_that_is_not_placed_is_taken(table, dice, taps, levels):
    draft = draft_at(table)
    table.owner.tap("pw_roll_attributes", draft.id, dice=dice)
    for attribute, level in taps:
        table.owner.tap("pw_level", draft.id, attribute=attribute, level=level)
    assert now(draft).attributes.levels == levels


def test_an_idea_says_which_skill_it_would_replace(table):
    query = "?skill_0=Rida&skill_1=Simma&skill_2=Smida"
    page = table.owner.open("pw_idea", draft_at(table).id, "skill", query=query)
    assert "Use it instead of “Smida”" in page


def test_a_mistyped_full_kp_forgets_no_wound(table, ingrid):
    table.owner.tap("pw_mark_kp", ingrid.id, change=2)
    table.owner.tap("pw_figures", ingrid.id, **LEVELS, kp_max=1)
    assert (now(ingrid).kp.left, ingrid.value.condition.due) == (0, Due.DEATH)
    assert "Death roll" in table.owner.open("character", ingrid.id)
    table.owner.tap("pw_figures", ingrid.id, **LEVELS, kp_max=12)
    assert (now(ingrid).kp.left, ingrid.value.kp.max, ingrid.value.condition.due) == (8, 12, None)


def test_a_kp_healed_under_a_lowered_full_kp_stays_healed(table, ingrid):
    table.owner.tap("pw_figures", ingrid.id, **LEVELS, kp_max=1)
    table.owner.tap("pw_mark_kp", ingrid.id, change=-1)
    table.owner.tap("pw_figures", ingrid.id, **LEVELS, kp_max=10)
    assert now(ingrid).kp.lost == 0


def test_0_kp_on_the_one_page_form_offers_the_death_roll(table):
    draft = draft_at(table)
    table.owner.tap("pw_save_form", draft.id, kp_max=10, kp_lost=10)
    assert now(draft).condition.due is Due.DEATH
    table.owner.tap("pw_save_form", draft.id, kp_max=10, kp_lost=1)
    assert now(draft).condition.due is None


@pytest.mark.parametrize(("more", "due"), [({}, Due.DEATH), ({"condition": {}}, None)])
def test_0_kp_in_a_file_offers_the_death_roll_unless_it_is_behind_them(table, more, due):
    file = json.loads((EXAMPLES / "pw-ingrid.json").read_bytes())
    file |= {"kp": {"max": 10, "lost": 10}} | more
    assert imported(table, json.dumps(file).encode()).value.condition.due is due


def test_a_second_request_asks_before_it_replaces_a_priced_skill(table, ingrid):
    table.gm.tap("pw_allow_skill", ingrid.id, name="Rida", cost=2)
    table.owner.tap("pw_spend", ingrid.id, name="rida")
    asked = table.owner.tap("pw_spend", ingrid.id, name="Simma")
    assert "agreed to Rida for 2 ET" in asked.text
    assert now(ingrid).skill_wish == SkillWish("Rida", 2)
    table.owner.tap("pw_spend", ingrid.id, name="Simma", confirmed=1)
    assert now(ingrid).skill_wish == SkillWish("Simma")


def test_a_finished_character_stays_finished_where_kp_is_rolled(table, ingrid):
    table.set_switches(rolled_kp=True)
    assert imported(table, (EXAMPLES / "pw-ingrid.json").read_bytes()).status == Status.WAITING
    table.owner.tap("copy_character", ingrid.id, name="Kopia")
    copy = Character.objects.latest("created")
    assert (copy.name, copy.status) == ("Kopia", Status.WAITING)
    table.gm.tap("send_back_character", copy.id, comment="Byt namn")
    table.owner.tap("finish_character", copy.id, confirmed=1)
    copy.refresh_from_db()
    assert copy.status == Status.WAITING


def test_a_d6_template_asks_before_it_replaces_the_players_own_work(db):
    table = Table.of("d6")
    draft = draft_at(table)
    table.owner.tap("d6_save_step", draft.id, 1, template=1)
    assert table.owner.tap("d6_save_step", draft.id, 1, template=0).status_code == 200
    table.owner.tap("d6_save_step", draft.id, 3, agility=15)
    for template in (0, 1):
        assert (
            "data-confirm" in table.owner.tap("d6_save_step", draft.id, 1, template=template).text
        )
    assert now(draft).attributes.agility == Code(5)
    table.owner.tap("d6_save_step", draft.id, 1, template=0, confirmed=1)
    assert now(draft).attributes.agility == Code(3, 1)


def test_a_sisu_people_keeps_a_size_that_the_player_chose(db):
    table = Table.of("sisu")
    draft = draft_at(table)
    table.owner.tap("sisu_save_step", draft.id, 1, go="troll")
    table.owner.tap("sisu_save_step", draft.id, 1, size=0, go="troll")
    assert now(draft).size == 0
    table.owner.tap("sisu_save_step", draft.id, 1, go="vätte")
    assert (now(draft).people, draft.value.size) == ("vätte", 0)


def test_another_people_for_a_finished_sisu_character_asks_first(db):
    table = Table.of("sisu")
    paliel = table.add_character(example("sisu-paliel"))
    assert "data-confirm" in table.owner.tap("sisu_save_step", paliel.id, 1, go="troll").text
    assert now(paliel).people == example("sisu-paliel")["people"]


def test_the_journal_says_what_a_check_was_for(table, ingrid):
    asked = {"check": "fysik", "difficulty": 13, "note": "Hoppa över bäcken"}
    table.gm.tap("ask_for_check", table.id, characters=ingrid.id, **asked)
    table.gm.tap("close_question", table.id)
    journal = table.owner.open("journal", table.id)
    assert ": Fysik, Svårt." in journal
    assert "What for: Hoppa över bäcken" in journal


def test_a_copy_of_a_draft_has_its_kp_still_to_roll(table):
    table.set_switches(rolled_kp=True)
    draft = table.add_character(example("pw-ingrid"), status=Status.DRAFT)
    table.owner.tap("copy_character", draft.id, name="Kopia")
    assert Character.objects.get(data__name="Kopia").status == Status.DRAFT


def test_deleting_a_character_made_alone_ends_on_the_front_page(table):
    table.outsider.tap("new_character", way="random")
    alone = Character.objects.get()
    table.outsider.open("character", alone.id)
    assert table.outsider.tap("delete_character", alone.id)["HX-Redirect"] == reverse("front")
