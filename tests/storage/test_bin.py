"""The bin, and deleting an account."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from campaigns.models import Campaign, Person, Role
from campaigns.seats.seating import ChangeSeat, found_campaign
from campaigns.writing import perform
from combat.actions import EndFight, StartFight
from combat.bestiary import SaveBeast, bestiary_of
from combat.models import Beast, Combatant
from combat.preparing import DeleteFight
from pwsite.campaign_files.exporting import export_campaign
from rulebook.schema import dump
from sheets.lifecycle import BringAlong, Create, SetDeleted
from sheets.models import Character, Picture
from tests.storage.playing import documents, open_everything
from tests.storage.test_campaign_files import imported
from tests.tables import example
from tests.uploads import photo, upload


def state(table):
    return {row.id: row.snapshot() for row in documents(table.id)}


def test_everything_comes_back_whole(table, ingrid):
    gm = table.gm
    upload(gm, photo(), "change_portrait", ingrid.id)
    fight = perform(gm.seat, StartFight("Slaget om bron")).subject
    perform(gm.seat, EndFight(fight))
    before = state(table)
    perform(gm.seat, DeleteFight(fight))
    table.owner.tap("delete_character", ingrid.id)
    assert all(each in gm.open("bin") for each in ("Slaget om bron", ingrid.name))
    assert "Slaget om bron" not in table.owner.open("bin")
    assert ingrid.name not in table.other.open("bin")

    gm.tap("delete_campaign", table.id)
    assert table.owner.get(reverse("campaign", args=[table.id])).status_code == 404
    assert ("Kampanjen" in gm.open("bin"), "Kampanjen" in table.owner.open("bin")) == (True, False)

    gm.tap("restore_campaign", table.id)
    gm.tap("restore_fight", fight)
    table.owner.tap("restore_character", ingrid.id)
    assert state(table) == before
    assert "The bin is empty" in gm.open("bin")
    assert ingrid.name in table.owner.open("character", ingrid.id)


def test_a_fight_whose_start_was_undone_is_not_in_the_bin(table):
    perform(table.gm.seat, StartFight("Misstag"))
    table.undo()
    assert "Misstag" not in table.gm.open("bin")


@pytest.fixture
def removed_foe(table):
    beast = dump(replace(bestiary_of(table.campaign)[0].beast, name="Kärrtrollet"))
    perform(table.gm.seat, SaveBeast(beast))
    row = Beast.objects.get()
    table.gm.tap("remove_beast", table.id, row.id)
    return row


def test_a_foe_removed_from_the_bestiary_is_in_the_bin_and_comes_back(table, removed_foe):
    assert ("Kärrtrollet" in table.gm.open("bin"), "Kärr" in table.owner.open("bin")) == (
        True,
        False,
    )
    assert table.gm.tap("restore_from_bin", removed_foe.id).status_code < 400
    assert bestiary_of(table.campaign)[0].beast == removed_foe.value
    assert "The bin is empty" in table.gm.open("bin")


def ask_to_empty(visitor):
    return re.search(r'name="seen" value="(\w+)"', visitor.open("empty_bin"))[1]


def empty(visitor):
    assert visitor.tap("empty_bin", seen=ask_to_empty(visitor)).status_code < 400
    assert "The bin is empty" in visitor.open("bin")


def test_emptying_asks_first_and_again_if_the_bin_has_changed(table, ingrid, removed_foe):
    seen = ask_to_empty(table.gm)
    assert table.gm.tap("empty_bin").status_code == 422
    table.owner.tap("delete_character", ingrid.id)
    again = table.gm.tap("empty_bin", seen=seen)
    assert (again.status_code, ingrid.name in again.text) == (422, True)
    assert (Beast.objects.count(), Character.objects.count()) == (1, 1)


def test_emptying_erases_what_was_in_the_bin_and_nothing_else(table, ingrid, removed_foe):
    gm = table.gm
    own = table.add_character({"name": "Spionen", "notes": "Hemlig bakgrund"}, gm)
    upload(gm, photo(), "change_portrait", own.id)
    fights = []
    for name in ("Kvar", "Borta"):
        fights.append(perform(gm.seat, StartFight(name)).subject)
        perform(gm.seat, EndFight(fights[-1]))
    perform(gm.seat, DeleteFight(fights[1]))
    gm.tap("delete_character", own.id)
    deleted = table.last_entry
    empty(gm)
    left = {row.id for row in documents(table.id)}
    assert left == {ingrid.id, fights[0], Combatant.objects.get(character=ingrid).id}
    assert not Picture.objects.exists()
    assert "Hemlig bakgrund" not in str(list(table.campaign.entries.values()))
    assert table.undo(entry=deleted).status_code == 409
    open_everything(gm.seat)
    open_everything(imported(export_campaign(gm.seat)))


def test_a_gm_who_empties_the_bin_takes_no_players_character(table, ingrid):
    playing = table.add_character(example("pw-guard"), table.other)
    table.gm.tap("delete_character", ingrid.id)
    empty(table.gm)
    assert ingrid.name in table.owner.open("bin")
    table.gm.tap("delete_campaign", table.id)
    empty(table.gm)
    assert not Campaign.objects.filter(id=table.id).exists()
    assert playing.name in table.other.open("character", playing.id)
    empty(table.owner)
    assert list(Character.objects.all()) == [playing]
    assert not table.owner.person.seats.exists()


def leave(visitor):
    assert "Your account is deleted" in visitor.post(reverse("delete_account"), {"sure": "on"}).text
    assert not Person.objects.filter(id=visitor.person.id).exists()


def made_alone(visitor):
    home = found_campaign(visitor.person, "parallel-worlds", "", {})
    return Character.objects.get(id=perform(home, Create("sv")).subject)


def test_an_account_is_deleted_only_on_purpose(table):
    assert table.owner.post(reverse("delete_account")).status_code == 422
    assert Person.objects.filter(id=table.owner.person.id).exists()


def test_a_player_takes_what_was_theirs_alone_and_leaves_the_rest(table):
    alone, brought = made_alone(table.owner), made_alone(table.owner)
    for character, colour in ((alone, "red"), (brought, "blue")):
        upload(table.owner, photo(colour=colour), "change_portrait", character.id)
    entry = perform(table.owner.seat, BringAlong(brought.id))
    goes, stays = table.owner.open("delete_account").split(">Stays<")
    assert ("Export first" in goes, "Kampanjen" in goes, "Kampanjen" in stays) == (
        True,
        False,
        True,
    )
    leave(table.owner)
    assert (Character.objects.get(), Campaign.objects.get().id) == (brought, table.id)
    assert bytes(Picture.objects.get().jpeg) == photo(colour="blue")
    assert table.undo(entry=entry).status_code == 409
    table.gm.open("character", brought.id)


def test_the_only_gm_takes_the_campaign_but_no_players_character(table, ingrid):
    upload(table.owner, photo(), "change_portrait", ingrid.id)
    binned = table.add_character(example("pw-guard"), table.other)
    perform(table.gm.seat, StartFight())
    perform(table.other.seat, SetDeleted(binned.id, deleted=True))
    table.add_character({"name": "SL:s egen"}, table.gm)
    assert "Kampanjen" in table.gm.open("delete_account").split(">Stays<")[0]
    leave(table.gm)
    assert not Campaign.objects.filter(id=table.id).exists()
    assert set(Character.objects.all()) == {ingrid, binned}
    assert table.owner.get(reverse("portrait", args=[ingrid.id])).content == photo()
    assert "Tempelvakt" in table.other.open("bin")


def test_a_campaign_with_another_gm_goes_on(table, ingrid):
    perform(table.gm.seat, ChangeSeat(table.other.seat.id, "Pia", Role.GM))
    leave(table.gm)
    assert ingrid.name in table.other.open("campaign", table.id)
