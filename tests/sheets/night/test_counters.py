"""Counters, and that a campaign file carries all of a game night."""

import io
import zipfile

from campaigns.access import new_person
from combat.models import Screen
from pwsite.campaign_files.exporting import export_campaign
from pwsite.campaign_files.importing import import_campaign
from pwsite.campaign_files.reading import CampaignFile
from sheets.models import Character, Counter
from sheets.night.attendance import away_tonight
from sheets.night.recaps import recaps_of
from tests.tables import Visitor, now

RITUAL = {"name": "Ritualen", "steps": 4}


def what_players_get(party):
    table = party.table
    with zipfile.ZipFile(io.BytesIO(export_campaign(table.owner.seat))) as archive:
        exported = "".join(archive.read(name).decode() for name in archive.namelist())
    return [
        table.owner.open("character", party.one.id),
        table.owner.open("campaign", table.id),
        Visitor().open("screen", Screen.objects.get().token),
        exported,
        table.owner.open("journal", table.id),
    ]


def test_a_counter_reaches_the_players_only_while_it_is_shown(party):
    table, gm = party.table, party.table.gm
    gm.tap("set_screen", table.id)
    gm.tap("add_counter", table.id, **RITUAL, seen_by="hidden")
    counter = Counter.objects.get()
    gm.tap("step_counter", table.id, counter.id, change=1)
    assert 'aria-label="1/4"' in gm.open("campaign", table.id)
    assert not any("Ritualen" in page for page in what_players_get(party))
    gm.tap("change_counter", table.id, counter.id, **RITUAL, taken=1, seen_by="shown")
    assert all("Ritualen" in page for page in what_players_get(party)[:-1])
    table.undo()
    assert not any("Ritualen" in page for page in what_players_get(party))


def test_steps_stay_within_the_counter_and_a_removed_one_is_in_the_bin(table):
    table.gm.tap("add_counter", table.id, **RITUAL, seen_by="shown")
    counter = Counter.objects.get()
    for change, taken in ((3, 3), (3, 4), (-1, 3), (-9, 0)):
        table.gm.tap("step_counter", table.id, counter.id, change=change)
        assert now(counter).taken == taken
    table.gm.tap("change_counter", table.id, counter.id, removing=1)
    assert "Ritualen" not in table.gm.open("campaign", table.id)
    assert "Ritualen" in table.gm.open("bin")


def test_a_campaign_file_carries_the_night(party):
    table, gm = party.table, party.table.gm
    gm.tap("start_night", table.id, night=0)
    gm.tap("end_night", table.id, night=1, title="Bron")
    gm.tap("start_night", table.id, night=1, away=party.two.id)
    gm.tap("add_counter", table.id, **RITUAL, seen_by="hidden")
    gm.tap("add_to_stash", table.id, name="Lykta")
    seat = import_campaign(CampaignFile(export_campaign(gm.seat)), new_person("Ny"))
    copy, visitor = seat.campaign, Visitor(seat.person)
    assert [str(night) for night in recaps_of(copy)] == ["Bron"]
    away = Character.objects.get(campaign=copy, id__in=away_tonight(copy))
    assert away.name == party.two.name
    assert "Ritualen" in visitor.open("campaign", copy.id)
    assert "Lykta" in visitor.open("stash", copy.id)
    players = import_campaign(CampaignFile(export_campaign(table.owner.seat)), new_person("Ny"))
    assert [str(night) for night in recaps_of(players.campaign)] == ["Bron"]
