"""Cards in campaign files and in the bin."""

import json
from io import BytesIO
from uuid import uuid4
from zipfile import ZipFile

import pytest

from campaigns.access import new_person
from cards.models import Card, Figures
from cards.people import opponent
from combat.models import Fight
from pwsite.bin.contents import bin_of
from pwsite.campaign_files.exporting import export_campaign
from pwsite.campaign_files.importing import import_campaign
from pwsite.campaign_files.reading import CampaignFile
from rulebook.schema import Malformed
from sheets.models import Picture
from tests.cards.writing import give_picture, show, write
from tests.tables import Visitor
from tests.uploads import photo


def empty_the_bin(visitor):
    visitor.tap("empty_bin", seen=bin_of(visitor.person, [visitor.seat]).fingerprint)


def test_a_campaign_file_carries_it_all(table):
    gm, card = table.gm, write(table.gm, "Enok", "Mager", kind="person", secret="Ljuger")
    write(table.other, "Min dagbok", "Kära dagbok")
    gm.tap("prepare_fight", table.id, name="Fyren")
    gm.tap("pick_card", Fight.objects.get().id, card=card.id)
    gm.tap("pin_card", card.id, pinned="true")
    gm.tap("pick_card_figures", card.id, beast="0")
    show(table, card, table.owner)
    give_picture(gm, card, photo((2000, 1000), "red"))
    first = gm.get(card.picture_url).content
    give_picture(gm, card, photo((2000, 1000), "blue"))
    second, changed = gm.get(card.picture_url).content, table.last_entry.number
    content = export_campaign(gm.seat)
    Picture.objects.all().delete()

    seat = import_campaign(CampaignFile(content), new_person("Ny"))
    campaign, new = seat.campaign, Visitor(seat.person, seat)
    copy, diary = Card.objects.filter(campaign=campaign).order_by("title")
    assert (copy.text, copy.secret, copy.kind, copy.pinned) == ("Mager", "Ljuger", "person", True)
    assert [each.name for each in campaign.seats.order_by("created") if copy.visible_to(each)] == [
        "Greta",
        "Olle",
    ]
    assert (diary.author.name, diary.author.campaign, diary.is_private) == ("Pia", campaign, True)
    assert "Enok" in new.get(Fight.objects.get(campaign=campaign).get_absolute_url()).text
    assert opponent(campaign, copy.id).sheet == opponent(table.campaign, card.id).sheet
    assert new.get(copy.picture_url).content == second
    new.tap("undo", campaign.id, entry=changed)
    assert new.get(copy.picture_url).content == first


def test_a_file_with_two_sets_of_figures_for_one_card_is_refused(table):
    table.gm.tap("pick_card_figures", write(table.gm, "Enok", kind="person").id, beast="0")
    with ZipFile(BytesIO(export_campaign(table.gm.seat))) as archive:
        data = json.loads(archive.read("campaign.json"))
    rows = data["documents"]["cards.figures"]
    rows.append(rows[0] | {"id": str(uuid4())})
    with ZipFile(content := BytesIO(), "w") as archive:
        archive.writestr("campaign.json", json.dumps(data))
        archive.writestr("journal.jsonl", "")
    with pytest.raises(Malformed, match="card_id"):
        CampaignFile(content.getvalue())


def test_a_card_comes_back_from_the_bin_whole_until_that_is_emptied(table):
    card = write(table.gm, "Enok", kind="person", secret="Ljuger")
    table.gm.tap("pick_card_figures", card.id, beast="0")
    for colour in ("red", "blue"):
        give_picture(table.gm, card, photo((900, 700), colour))
    table.gm.tap("delete_card", card.id)
    assert "Enok" in table.gm.open("bin")
    table.gm.tap("restore_from_bin", card.id)
    assert "Ljuger" in table.gm.open("card", card.id)
    assert opponent(table.campaign, card.id)
    table.gm.tap("delete_card", card.id)
    empty_the_bin(table.gm)
    assert [model.objects.count() for model in (Card, Figures, Picture)] == [0, 0, 0]
    assert b"Ljuger" not in str(list(table.campaign.entries.values_list())).encode()


def test_emptying_the_bin_leaves_a_picture_that_another_card_has(table):
    kept, gone = write(table.gm, "Kvar"), write(table.owner, "Borta")
    give_picture(table.gm, kept)
    give_picture(table.owner, gone)
    table.owner.tap("delete_card", gone.id)
    empty_the_bin(table.owner)
    assert list(Card.objects.all()) == [kept]
    assert table.gm.get(kept.picture_url).status_code == 200


def test_a_deleted_account_takes_along_the_cards_that_nobody_else_could_read(table):
    give_picture(table.owner, write(table.owner, "Dagbok"))
    shared = write(table.owner, "Spår", audience="all")
    table.owner.tap("delete_account", sure="on")
    assert (list(Card.objects.all()), Picture.objects.count()) == ([shared], 0)
