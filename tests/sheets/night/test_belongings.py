"""Giving things, the party's stash, the fallen foes' gear and money."""

from dataclasses import replace

import pytest

from campaigns.writing import perform
from combat.bestiary import SaveBeast
from combat.models import Beast, Combatant, running_fights
from sheets.actions import Fill
from sheets.models import Stashed
from tests.tables import now

FALLEN = {
    "parallel-worlds": {"kp": {"max": 8, "lost": 8}},
    "sisu": {"wounds": [{"text": "Kluven", "outcome": "dead"}]},
    "d6": {"wounds": {"body": "dead"}},
}


def stash():
    return sorted(map(str, Stashed.objects.filter(deleted=False)))


def names(rows):
    return [row.name for row in rows]


def test_a_weapon_goes_through_the_stash_to_another_character(party):
    table, one, two = party.table, party.one, party.two
    weapon = one.value.weapons[0]
    table.owner.tap("give_thing", one.id, thing=f"weapons:0:{weapon.name}", to="stash")
    assert weapon.name not in names(now(one).weapons)
    assert weapon.name in table.other.open("stash", table.id)
    thing = Stashed.objects.get()
    taken = [table.other.tap("take_from_stash", table.id, thing.id, character=two.id) for _ in "12"]
    assert (taken[1].status_code, stash()) == (409, [])
    unpractised = {"skill": None} if one.system == "parallel-worlds" else {}
    assert now(two).weapons[-1] == replace(weapon, **unpractised)
    table.undo()
    assert (stash(), weapon.name in names(now(two).weapons)) == ([weapon.name], False)


def test_a_gun_is_given_with_its_ammunition(party_in):
    party = party_in("parallel-worlds")
    table, one, two = party.table, party.one, party.two
    sword, gun = one.data["weapons"]
    perform(table.gm.seat, Fill(one.id, {"weapons": [sword, gun | {"loaded": 7, "quantity": 40}]}))
    for _ in range(2):
        table.owner.tap("give_thing", one.id, thing=f"weapons:1:{gun['name']}", to=two.id)
    assert names(now(two).weapons) == ["Spjut", gun["name"]]
    got = two.value.weapons[1]
    assert (got.loaded, got.quantity, got.damage) == (7, 40, gun["damage"])


def test_some_of_a_counted_thing_are_given(party_in):
    party = party_in("parallel-worlds")
    table, one, two = party.table, party.one, party.two
    perform(table.gm.seat, Fill(one.id, {"equipment": [{"name": "Fackla", "quantity": 5}]}))
    for _ in range(2):
        table.owner.tap("give_thing", one.id, thing="equipment:0:Fackla", to=two.id, count=2)
    assert [row.quantity for row in (*now(one).equipment, *now(two).equipment)] == [1, 4]


@pytest.mark.parametrize("system", ["sisu", "d6"])
def test_a_thing_in_a_written_list_is_given(party_in, system):
    party = party_in(system)
    perform(party.table.gm.seat, Fill(party.one.id, {"equipment": "Rep, lykta, tält"}))
    party.table.owner.tap("give_thing", party.one.id, thing="equipment:1:lykta", to=party.two.id)
    assert (now(party.one).equipment, now(party.two).equipment) == ("Rep, tält", "lykta")


def test_ending_a_fight_offers_what_the_fallen_carry(party):
    table, gm, system = party.table, party.table.gm, party.one.system
    weapon = party.two.value.weapons[0].name
    perform(gm.seat, SaveBeast(party.foe))
    gm.tap("start_fight", table.id)
    fight = running_fights(table.id).get().id
    gm.tap("pick_beast", fight, beast=Beast.objects.get().id, count=3)
    assert weapon not in gm.open("end_fight", fight)
    for row in Combatant.objects.filter(character=None)[:2]:
        row.data["sheet"] |= FALLEN[system]
        row.save()
    assert f"{weapon} ×2" in gm.open("end_fight", fight)
    gm.tap("end_fight", fight, loot=f"weapons:{weapon}")
    assert stash() == [weapon, weapon]
    table.undo()
    assert stash() == []


@pytest.mark.parametrize("system", ["parallel-worlds", "d6"])
def test_money_is_added_paid_and_handed_over(party_in, system):
    party = party_in(system)
    table, one, two = party.table, party.one, party.two
    perform(table.gm.seat, Fill(one.id, {"money": "20 kr"}))
    table.owner.tap("money", one.id, amount="5", adding=1)
    table.owner.tap("money", one.id, amount="3")
    table.owner.tap("money", one.id, amount="10", to=two.id)
    table.owner.tap("money", one.id, amount="2 kr", to="stash")
    assert table.owner.tap("money", one.id, amount="11").status_code == 409
    assert (now(one).money, now(two).money, stash()) == ("10 kr", "10 kr", ["2 kr"])

    perform(table.gm.seat, Fill(two.id, {"money": "3 guld, 2 silver"}))
    assert table.owner.tap("money", one.id, amount="1", to=two.id).status_code == 409
    assert (now(one).money, now(two).money) == ("10 kr", "3 guld, 2 silver")
