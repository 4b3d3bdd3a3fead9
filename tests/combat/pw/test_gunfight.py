"""Shooting and the rest of a fight, through the real routes."""

from random import Random

import pytest

from campaigns.models import OddsFor, Seat, Waiting
from combat.bestiary import bestiary_of
from rulebook.dice import RandomDice
from rulebook.pw.battle import Position
from rulebook.pw.character import Fate, Kp
from tests.combat.pw.fights import Melee
from tests.tables import now

HIT, MISS = (6, 6, 1, 2), (1, 2, 6, 6)


@pytest.fixture
def hero(table):
    """Attack +6 with the Uzi."""
    weapons = [{"name": "Uzi, 9 mm", "quantity": 40}, {"name": "Handgranat", "quantity": 1}]
    elixir = {"name": "Dryck", "quantity": 2, "elixir": {"heals": 3}}
    keys = {"name": "Hero", "attributes": {"fysik": 4, "motorik": 4}, "et": 1}
    return table.add_character(keys | {"weapons": weapons, "equipment": [elixir]})


def totals(table):
    attacks = [each for each in table.last_entry.events if len(each["rolls"]) == 2]
    return [tuple(roll["total"] for roll in each["rolls"]) for each in attacks]


def deed(melee, deed, visitor=None):
    return (visitor or melee.gm).tap("pw_manoeuvre", melee.id, **melee.seen, deed=deed)


def choices(melee, visitor, **fields):
    url = f"/fights/{melee.id}/pw/attack/choices/"
    return visitor.get(url, melee.seen | fields, headers={"HX-Request": "true"}).text


def next_round(melee):
    while melee.turn[1] != "Hero":
        melee.wait()


def test_undo_brings_back_ammunition_an_et_and_whoever_was_knocked_out(table, hero, melee, rolls):
    before = melee.battle
    rolls(6, 6, 6, 1, 2, 4, 6, 6, 5, 5, 2, 2)
    melee.attack("Vakt 1", table.owner, fire="burst", et="on")
    assert (now(hero).weapons[0].loaded, hero.value.et_uses) == (29, 0)
    assert melee["Vakt 1"].sheet.condition.fate is Fate.UNCONSCIOUS
    assert "Hits: 2 of 3, for 7 + 7." in table.other.open("fight", table.id)
    table.undo()
    assert melee.battle == before
    assert "32/32 + 40" in table.owner.open("character", hero.id)


def test_each_condition_is_set_once_and_a_forgotten_one_is_put_right(table, melee, rolls):
    table.gm.tap("pw_sight", melee.id, darkness=2, fog="on")
    melee.row("Vakt 1", "pw_row_exposure", position="kneeling", moving=1)
    rolls(6, 6, 2, 2, 1)
    melee.attack("Vakt 1", table.owner, range="metres", metres="10,5")
    shot = table.last_entry.number
    assert (totals(table), melee["Vakt 1"].sheet.kp.lost) == ([(18, 4 + 4 + 3 + 2)], 2)
    melee.row("Vakt 1", "pw_row_exposure", cover=3, size=-2)
    table.gm.tap("pw_correct_attack", table.id, shot, target=melee["Vakt 1"].id)
    assert (totals(table), melee["Vakt 1"].sheet.kp.lost) == ([(18, 18)], 0)
    assert "cover +3" in table.other.open("fight", table.id)


def test_a_range_shown_for_another_target_does_not_replace_this_pairs(table, melee, rolls):
    for range_for, band, against in (
        ("Vakt 1", "normal", 16),
        ("Vakt 2", "short", 16),
        ("Vakt 1", "short", 14),
    ):
        rolls(*MISS)
        melee.attack("Vakt 1", range=band, range_for=melee[range_for].id)
        assert totals(table) == [(9, against)]
        next_round(melee)


def test_picking_a_target_shows_the_range_that_the_pair_had(melee, rolls):
    rolls(*MISS)
    melee.attack("Vakt 1", range="metres", metres=30)
    next_round(melee)
    url, headers = f"/fights/{melee.id}/pw/attack/choices/", {"HX-Trigger": "turn-range"}
    shown = melee.seen | {"range": "short", "range_for": ""}
    known, new = (
        melee.gm.get(url, shown | {"target": melee[name].id}, headers=headers)
        for name in ("Vakt 1", "Vakt 2")
    )
    assert ('name="metres" value="30"' in known.text, new.status_code) == (True, 204)


@pytest.mark.parametrize("metres", ["-4", "långt", "nan"])
def test_a_distance_that_is_none_is_named(table, melee, metres):
    reply = melee.attack("Vakt 1", range="metres", metres=metres)
    assert reply.status_code == 422
    assert metres in reply.text.split('id="turn_metres_error"')[1][:120]


def test_out_of_range_or_ammunition_is_a_warning_that_only_the_gm_can_pass(
    table, hero, melee, rolls
):
    far = {"range": "metres", "metres": 150}
    for visitor in (table.owner, table.gm):
        reply = melee.attack("Vakt 1", visitor, **far)
        assert "150 m is out of range" in reply.text
        assert (reply.status_code, "data-confirm" in reply.text) == (409, visitor is table.gm)
    for _ in range(2):
        rolls(*MISS)
        melee.attack("Vakt 1", fire="auto", confirmed=1, **far)
        next_round(melee)
    page = table.owner.open("fight", table.id)
    assert ("Uzi, 9 mm is empty." in page, 'id="reload"' in page) == (True, True)
    assert melee.attack("Vakt 1", table.owner, range="short").status_code == 409
    for loaded in (0, 32):
        deed(melee, "reload:0", table.owner)
        next_round(melee)
        assert now(hero).weapons[0].loaded == loaded
    assert hero.value.weapons[0].quantity == 8


def test_a_spread_and_a_grenade_are_one_action_each(table, hero, melee, rolls):
    second = melee["Vakt 2"].id
    assert melee.attack("Vakt 1", fire="spread").status_code == 422
    rolls(*MISS, *MISS)
    melee.attack("Vakt 1", table.owner, fire="spread", also=second)
    assert (totals(table), now(hero).weapons[0].loaded) == ([(9, 17)] * 2, 26)
    next_round(melee)
    table.owner.tap("pw_use_thing", hero.id, "weapons", 1, was="Handgranat", hold=1)
    rolls(*MISS, 1, 1)
    melee.attack("Vakt 1", table.owner, weapon=1)
    assert "Who is in reach?" in table.gm.open("fight", table.id)
    table.gm.tap("pw_stray", melee.id, waiting=1, inner=second, outer=melee["Hero"].id)
    assert [each.sheet.kp.lost for each in melee.battle.in_order] == [3, 0, 5]
    assert now(hero).weapons[1].quantity == 0


def test_the_pad_says_whose_damage_a_grenade_asks_for(table, hero, melee, rolls):
    table.owner.tap("pw_use_thing", hero.id, "weapons", 1, was="Handgranat", hold=1)
    Seat.objects.filter(id=table.owner.seat.id).update(own_dice=True)
    table.owner.open("fight", table.id)
    melee.attack("Vakt 2", table.owner, weapon=1, inner=melee["Vakt 1"].id)
    rolls(1, 2)
    waiting = Waiting.objects.get()
    asked = table.owner.tap("answer_dice", table.id, waiting.id, step=waiting.step, faces="6 6")
    assert "damage against Vakt 1: 1T" in asked.text


def test_a_group_takes_the_range_and_the_subduing_of_its_first(table, hero, rolls):
    melee = Melee(table)
    melee.add("2 × Skytt", weapon="Långbåge")
    melee.begin("Skytt 1", "Skytt 2", "Hero")
    # Both hit, for 1T of 1 and the bow's +2, halved upwards.
    rolls(*HIT, 1, *HIT, 1)
    melee.attack("Hero", group=1, range="normal", subduing="on")
    assert [against for _attack, against in totals(table)] == [1 + 2 + 4] * 2
    assert now(hero).kp.lost == hero.value.kp.subdued == 4


def test_ending_a_fight_mentions_who_is_burning(table, melee):
    hero = melee["Hero"].id
    table.gm.tap("pw_fight_hazard", melee.id, victims=hero, danger="fire", flames=1)
    assert "Hero: Burning." in table.gm.open("end_fight", melee.id)


def test_players_get_odds_against_a_foe_only_if_the_gm_allows_it(table, melee):
    """2T+6 is higher than 2T+2 in 1090 of 1296 falls, less the fumble on 2 against 2 to 5."""
    aimed = {"target": melee["Vakt 1"].id}
    assert "<b>84%</b> to hit" in choices(melee, table.gm, **aimed)
    assert "%" not in choices(melee, table.owner, **aimed)
    campaign = table.campaign
    campaign.odds_for = OddsFor.EVERYBODY
    campaign.save()
    assert "with an ET" in choices(melee, table.owner, **aimed)


def test_kneeling_is_free_and_lying_down_and_drinking_are_not(table, hero, melee):
    deed(melee, "kneeling", table.owner)
    assert (melee["Hero"].state.position, melee.turn) == (Position.KNEELING, (1, "Hero"))
    deed(melee, "lying", table.owner)
    assert melee.turn == (1, "Vakt 1")
    next_round(melee)
    table.owner.tap("pw_mark_kp", hero.id, change=4)
    deed(melee, "drink:0", table.owner)
    assert (now(hero).kp.lost, hero.value.equipment[0].quantity) == (1, 1)
    assert melee.turn == (2, "Vakt 1")


def test_a_creature_of_the_gms_own_attacks_twice_in_one_turn(table, hero, rolls):
    attacks = {"attack_name_0": "Klor", "attack_value_0": 7, "attack_name_1": "Bett"}
    form = {"name": "Best", "kind": "creature", "kp": 30, "defence": 6, "size": 1}
    assert table.gm.tap("write_beast", table.id, **form).status_code == 422
    table.gm.tap("write_beast", table.id, **form, **attacks, attack_value_1=5)
    melee = Melee(table)
    table.gm.tap("pick_beast", melee.id, count=1, beast=bestiary_of(table.campaign)[0].key)
    melee.begin("Best", "Hero")
    assert (melee["Best"].state.size, melee["Best"].sheet.kp) == (1, Kp(30))
    for fields, total, turn in (({"again": "on"}, 10, "Best"), ({"weapon": 1}, 8, "Hero")):
        rolls(*MISS)
        melee.attack("Hero", **fields)
        assert (totals(table), melee.turn) == ([(total, 16)], (1, turn))


def test_all_of_these_attack_that_one(table, melee, rolls):
    rolls(*MISS, *MISS)
    gang = [melee[name].id for name in ("Vakt 1", "Vakt 2")]
    table.gm.tap("pw_gang", melee.id, round=1, attackers=gang, target=melee["Hero"].id)
    assert totals(table) == [(5, 14)] * 2
    table.gm.tap(
        "pw_correct_group", table.id, table.last_entry.number, attacker=gang[1], modifier=2
    )
    assert totals(table) == [(5, 14), (7, 14)]
    melee.wait()
    assert melee.turn == (2, "Hero")


def test_the_row_dialog_leaves_alone_what_changed_while_it_was_open(table, melee, rolls):
    melee.wait()
    rolls(*MISS)
    melee.attack("Hero")
    assert 'name="initial-target"' in table.gm.open("pw_row", melee.id, melee["Vakt 1"].id)
    melee.row("Vakt 1", target="", kp=12, **{"initial-target": "", "initial-kp": 10})
    guard = melee["Vakt 1"]
    assert (guard.state.target, guard.sheet.kp.max) == (melee["Hero"].id, 12)


def test_fire_burns_each_round_and_a_short_effect_ends_with_the_fight(table, hero, melee):
    both = [melee["Hero"].id, melee["Vakt 1"].id]
    table.gm.tap("pw_fight_hazard", melee.id, victims=both, danger="fire")
    table.gm.tap("pw_fight_hazard", melee.id, victims=both, danger="effect", effect="Yr", rounds=9)
    melee.wait()
    next_round(melee)
    assert [each.sheet.kp.lost for each in melee.battle.in_order] == [1, 1, 0]
    table.gm.tap("end_fight", melee.id)
    assert [each.name for each in now(hero).effects] == ["Burning"]


@pytest.mark.parametrize("seed", range(3))
def test_undoing_any_sequence_of_actions_restores_the_start(table, hero, melee, monkeypatch, seed):
    random = Random(seed)
    monkeypatch.setattr("campaigns.writing.fresh_dice", lambda: RandomDice(random))
    start, first, names = melee.battle, table.last_entry.number, melee.order

    def act(name):
        fire = random.choice(["single", "burst", "auto"])
        return random.choice(
            [
                lambda: melee.attack(name, fire=fire, weapon=0, confirmed=1, et="on"),
                lambda: melee.attack(name, weapon=1, confirmed=1, outer=melee["Hero"].id),
                lambda: melee.attack(name, fire=fire, subduing="on", confirmed=1),
                lambda: deed(melee, random.choice(["reload:0", "drink:0", "run", "back_out"])),
                lambda: melee.gm.tap(
                    "pw_fight_hazard", melee.id, victims=melee[name].id, danger="fire"
                ),
                lambda: melee.gm.tap("pw_time", table.id, days=20),
                lambda: melee.row(name, "pw_row_kp", change=-9),
                melee.wait,
            ]
        )()

    for _ in range(20):
        if melee.battle.acting:
            assert act(random.choice(names)).status_code in (200, 409, 422)
    entries = list(table.campaign.entries.filter(number__gt=first).order_by("-number"))
    assert len(entries) >= 10, "at least half of the moves were made"
    assert any(entry.rolled for entry in entries)
    assert melee.battle != start
    for entry in entries:
        assert table.undo(entry=entry).status_code == 200
    assert melee.battle == start
