"""Hazards, time, items and the campaign's gear list, through the real routes."""

import pytest

from campaigns.models import OddsFor
from rulebook.pw.character import Care, Fate, Kp
from sheets.models import Gear, Status
from sheets.pw.paper import paper
from tests.rulebook.builders import DEFAULT
from tests.tables import now


@pytest.fixture
def ada(table):
    keys = {"name": "Ada", "attributes": {"fysik": 3, "motorik": 4, "narvaro": 5}, "et": 1}
    return table.add_character(keys | {"weapons": [{"name": "Uzi, 9 mm", "quantity": 40}]})


@pytest.fixture
def bo(table):
    return table.add_character({"name": "Bo", "kp": {"max": 20, "lost": 4}}, table.other)


def test_a_fall_for_two_is_one_action_and_can_be_corrected(table, ada, bo, rolls):
    both = {"victims": [ada.id, bo.id], "danger": "fall"}
    rolls(5, 6)
    table.gm.tap("pw_hazard", table.id, **both, metres="4")
    assert (now(ada).kp.lost, now(bo).kp.lost) == (3, 8)
    assert 'value="4"' in table.gm.open("pw_correct_hazard", table.id, table.last_entry.number)
    table.gm.tap("pw_correct_hazard", table.id, table.last_entry.number, **both, metres="6,5")
    assert (now(ada).kp.lost, now(bo).kp.lost) == (5, 10)
    reply = table.gm.tap("pw_hazard", table.id, **both, metres="-2")
    assert (reply.status_code, "cannot be negative, and -2 is" in reply.text) == (422, True)


def test_only_the_gm_lifts_a_spell(table, ada, rolls):
    rolls(6, 6, 1, 2, 3)
    table.gm.tap("pw_hazard", table.id, victims=ada.id, danger="spell", spell="Caecus")
    assert "<b>Caecus</b> <small>3 h" in table.owner.open("character", ada.id)
    assert table.owner.tap("pw_effect", ada.id, effect="Caecus").status_code == 404
    table.gm.tap("pw_effect", ada.id, effect="Caecus")
    assert now(ada).effects == ()


def test_the_odds_come_before_a_check_a_hazard_and_a_death_roll(table, ada):
    case_1 = table.owner.open("pw_check", ada.id, "motorik", query="?grade=11&identity=directly")
    # 13/18, and three dice that make 6 or more: 206/216.
    assert ("<b>72%</b> to succeed" in case_1, "<b>95%</b> with an ET" in case_1) == (True, True)
    breathless = f"?victims={ada.id}&danger=no_air&minutes=3"
    assert "<b>42%</b> to die" in table.gm.open("pw_hazard", table.id, query=breathless)
    table.owner.tap("pw_mark_kp", ada.id, change=10)
    assert "<b>58%</b>" in table.owner.open("character", ada.id)
    campaign = table.campaign
    campaign.odds_for = OddsFor.GM
    campaign.save()
    assert "to succeed" not in table.owner.open("character", ada.id)
    assert "to succeed" not in table.owner.open("pw_check", ada.id, "fysik")


def test_days_heal_each_by_their_own_care(table, ada, bo):
    table.owner.tap("pw_mark_kp", ada.id, change=4)
    table.gm.tap("pw_time", table.id, days=10, **{f"care_{ada.id}": "simple"})
    assert (now(ada).kp.lost, now(bo).kp.lost) == (3, 4)
    table.gm.tap("pw_time", table.id, days=4)
    assert (now(ada).kp.lost, now(bo).kp.lost, ada.value.recovery.care) == (2, 3, Care.SIMPLE)


def test_an_elixir_is_written_and_drunk(table, ada, rolls):
    table.owner.tap("pw_mark_kp", ada.id, change=5)
    brew = {"name": "Brygd", "quantity": 1, "is_elixir": "on", "heals_dice": 1, "effect": "Stark"}
    table.owner.tap("pw_add_thing", ada.id, "equipment", **brew, hours=1, bonus_fysik=2)
    rolls(4)
    table.owner.tap("pw_use_thing", ada.id, "equipment", 0, was="Brygd")
    assert (now(ada).kp.lost, ada.value.equipment[0].quantity) == (1, 0)
    assert "2T+5" in table.owner.open("pw_check", ada.id, "fysik")


def test_ammunition_is_counted_and_reloaded_on_the_sheet(table, ada):
    uzi = {"was": "Uzi, 9 mm", "name": "Uzi, 9 mm", "kind": "ranged", "magazine": 32}
    assert (
        table.owner.tap("pw_change_thing", ada.id, "weapons", 0, **uzi, loaded=33).status_code
        == 422
    )
    table.owner.tap("pw_change_thing", ada.id, "weapons", 0, **uzi, loaded=2)
    table.owner.tap("pw_use_thing", ada.id, "weapons", 0, was="Uzi, 9 mm")
    assert "32/32 + 10" in table.owner.open("character", ada.id)


def test_subdued_kp_have_their_own_mark_on_the_track_and_in_print(table):
    keys = {"kp": {"max": 10, "lost": 10, "subdued": 6}, "condition": {"fate": "subdued"}}
    out = table.add_character(keys | {"name": "Cia"})
    assert table.owner.open("character", out.id).count(' subdued"') == 6
    boxes = paper(out.value, DEFAULT, unhurt=False)["kp"]["boxes"]
    assert [box["ringed"] for box in boxes] == [False] * 4 + [True] * 6
    table.owner.tap("pw_fate", out.id, step="wake")
    assert (now(out).kp, out.value.condition.fate) == (Kp(10, 7), Fate.AWAKE)


def test_the_gm_adds_to_the_list_and_limits_it(table):
    draft = table.add_character({"name": "Dag"}, status=Status.DRAFT)
    katana = {"name": "Katana", "kind": "melee", "attack": 2, "damage": 3}
    table.gm.tap("pw_add_listed", table.id, "weapons", **katana)
    assert (
        table.gm.tap("pw_add_listed", table.id, "armour", name="katana", slot="body").status_code
        == 409
    )
    table.gm.tap("pw_offer_group", table.id, group="Pistoler")
    offered = table.owner.open("pw_wizard", draft.id, 13)
    assert [name in offered for name in ("Katana", "Glock", "Uzi")] == [True, False, True]
    table.owner.tap("pw_pick", draft.id, q="katana")
    table.gm.tap("pw_change_listed", table.id, Gear.objects.get().id, removing=1)
    assert [(each.name, each.damage) for each in now(draft).weapons] == [("Katana", 3)]
    assert "Katana" not in table.gm.open("pw_gear_list", table.id).split("own-gear")[1]
