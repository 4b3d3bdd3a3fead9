"""Parallel Worlds with a table's own figures and gear. Ingrid has 8 of 10 KP, Fysik 4 and 3 ET."""

from random import Random

import pytest

from rulebook.pw import creation
from rulebook.pw.switches import Switches
from rulebook.schema import load
from sheets.models import Status
from sheets.registry import SYSTEMS
from tests.combat.trials.asking import words
from tests.sheets.house.tables import printed, sheet
from tests.tables import now

HEROIC = {"points": 20, "highest_at_start": 7, "kp": 14, "skills": 5}


def set_figures(table, **figures):
    assert table.gm.tap("house_figures", table.id, **figures).status_code == 200


def test_the_wizard_offers_and_accepts_them(table):
    set_figures(table, **HEROIC)
    table.owner.tap("add_character", table.id, way="wizard")
    draft = table.owner.seat.characters.get()
    assert now(draft).kp.max == 14
    skills, attributes = (table.owner.open("pw_wizard", draft.id, step) for step in (4, 5))
    assert ('name="skill_4"' in skills, 'name="skill_5"' in skills) == (True, False)
    assert "Points left: 20 of 20" in words(attributes)
    levels = {"fysik": 7, "intelligens": 5, "motorik": 4, "narvaro": 4}
    five = {f"skill_{row}": name for row, name in enumerate("ABCDE")}
    table.owner.tap(
        "pw_save_form", draft.id, name="Ada", identity="Smed", go="finish", **levels, **five
    )
    assert (now(draft).kp.max, len(draft.value.skills), draft.status) == (14, 5, Status.WAITING)
    assert creation.remarks(draft.value, table.campaign.rules(Switches)) == []


def test_a_draft_that_was_begun_earlier_gets_the_new_kp(table, ingrid):
    draft = table.add_character({"name": "Ada"}, status=Status.DRAFT)
    set_figures(table, kp=14)
    assert (now(draft).kp.max, now(ingrid).kp.max) == (14, 10)
    table.undo()
    assert now(draft).kp.max == 10


@pytest.mark.parametrize("figures", [HEROIC, {"points": 9, "highest_at_start": 3, "skills": 1}])
def test_random_characters_keep_to_them(figures):
    switches = load(Switches, {"house": {"figures": figures}})
    for seed in range(30):
        made = SYSTEMS["parallel-worlds"].random(switches, "sv", Random(seed))
        assert sum(made.attributes.levels) == figures["points"]
        assert max(made.attributes.levels) <= figures["highest_at_start"]
        assert len(made.skills) <= figures["skills"]
        assert made.kp.max == figures.get("kp", 10)


def test_wounds_begin_at_the_tables_thresholds_on_every_page(table, ingrid, rolls):
    set_figures(table, skrama_at=9, sarad_at=8)
    assert "Sårad −2" in words(table.other.open("campaign", table.id))
    assert "Sårad −2" in words(table.gm.open("campaign", table.id))
    assert "Fysik 4 2T+2" in sheet(table.owner, ingrid)
    rolls(4, 4)
    table.owner.tap("pw_check", ingrid.id, "fysik", grade=11)
    assert table.last_entry.events[0]["rolls"][0]["total"] == 10


def test_a_level_costs_what_the_table_says(table, ingrid):
    set_figures(table, level_cost=2)
    table.owner.tap("pw_buy_level", ingrid.id, attribute="fysik", level=5)
    assert (now(ingrid).attributes.fysik, ingrid.value.et) == (5, 1)


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({"sarad_at": 6}, "out of order: Sårad (6 KP) should be lower than Skråma (5 KP)"),
        ({"points": 25}, "25 points do not fit in four attributes of at most 6"),
        ({"skills": "många"}, "Write a whole number from 1 to 10"),
    ],
)
def test_figures_that_do_not_fit_are_named(table, figures, message):
    reply = table.gm.tap("house_figures", table.id, **figures)
    assert (reply.status_code, message in words(reply.text)) == (422, True)


def test_a_weapon_of_ones_own_shows_its_dice_on_the_sheet_and_in_print(table, ingrid):
    ray_gun = {"name": "Strålpistol", "kind": "melee", "damage_dice": 3, "damage": 1}
    table.owner.tap("pw_add_thing", ingrid.id, "weapons", **ray_gun)
    assert "3T+1" in sheet(table.owner, ingrid)
    assert "3T+1" in printed(table.owner, "character_pdf", ingrid.id)


def test_a_listed_amulet_is_picked_like_any_gear_and_gives_its_modifier(table, ingrid):
    table.gm.tap("pw_add_listed", table.id, "equipment", name="Amulett", bonus_narvaro=2)
    table.owner.tap("pw_pick", ingrid.id, q="amulett")
    assert "Närvaro 4 2T+6" in sheet(table.owner, ingrid)
