"""The bin, and deleting an account."""

from django.urls import reverse

from campaigns.models import Campaign, Person, Role
from campaigns.seats.seating import ChangeSeat, found_campaign
from campaigns.writing import perform
from combat.actions import EndFight, StartFight
from combat.preparing import DeleteFight
from sheets.lifecycle import BringAlong, Create, SetDeleted
from sheets.models import Character, Picture
from tests.keeping.playing import documents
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
