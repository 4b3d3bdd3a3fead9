"""A database that is damaged or emptied, and what a kill leaves behind."""

import shlex
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from campaigns.models import Campaign
from pwsite.backups import snapshots
from pwsite.backups.archive import DATABASE
from pwsite.backups.leftovers import clear_leftovers
from pwsite.campaign_files import importing
from pwsite.campaign_files.exporting import export_campaign
from pwsite.campaign_files.reading import CampaignFile
from tests.pwsite.guests import Guest
from tests.servers import Server
from tests.storage.test_backups import SAMPLE, query, refusal, unpacked, until

GOOD = "daily-2027-01-01.zip"


def zero_a_page(folder, table="campaigns_entry"):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(size,)] = database.execute("PRAGMA page_size")
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with (folder / DATABASE).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def empty(folder):
    (folder / DATABASE).write_bytes(b"")


def delete(folder):
    (folder / DATABASE).unlink()


@pytest.fixture
def server(tmp_path):
    """Not started. It has a good snapshot, and a newer one that is not."""
    server = Server(tmp_path)
    snapshots.daily(unpacked(SAMPLE, server.data), date(2027, 1, 1))
    (server.data / "snapshots" / "daily-2027-01-02.zip").write_bytes(SAMPLE.read_bytes()[:-99])
    yield server
    server.stop()


@pytest.mark.parametrize("harm", [zero_a_page, empty])
def test_a_bad_backup_does_not_replace_a_good_one(server, tmp_path, harm):
    (good := tmp_path / "good.zip").write_bytes(SAMPLE.read_bytes())
    harm(server.data)
    said = refusal(server, "backup", good)
    assert ("nothing was written" in said, GOOD in said) == (True, True)
    assert good.read_bytes() == SAMPLE.read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "good.zip"]


def test_a_bad_snapshot_pushes_out_no_good_one(tmp_path):
    folder = unpacked(SAMPLE, tmp_path / "data")
    for day in range(1, 15):
        snapshots.daily(folder, date(2027, 1, day))
    before = sorted((folder / "snapshots").iterdir())
    zero_a_page(folder)
    with pytest.raises(sqlite3.DatabaseError, match="could not have been restored"):
        snapshots.daily(folder, date(2027, 1, 15))
    assert sorted((folder / "snapshots").iterdir()) == before


@pytest.mark.parametrize(
    ("harm", "word"), [(zero_a_page, "damaged"), (empty, "emptied"), (delete, "emptied")]
)
def test_the_start_names_the_command_that_mends_it(server, harm, word):
    harm(server.data)
    said = refusal(server, "serve", "--port", server.port)
    assert (word in said, f"snapshot is {GOOD}" in said) == (True, True)
    assert word in refusal(server, "demo")
    server.run(*shlex.split(said.split("pwsite ")[-1]))
    assert query(server.data, "SELECT 1 FROM sheets_character")


def test_an_emptied_database_is_noticed_without_a_snapshot_too(tmp_path):
    server = Server(tmp_path)
    server.run("migrate")
    empty(server.data)
    assert "There is no good snapshot" in refusal(server, "migrate")


@pytest.mark.parametrize(
    ("harm", "word", "first"),
    [(zero_a_page, "damaged", "/healthz"), (zero_a_page, "damaged", ""), (delete, "emptied", "")],
)
def test_a_running_server_says_so_everywhere(server, harm, word, first):
    server.start()
    gm = Guest(server)
    campaign = gm.found_campaign()
    assert gm.get("/healthz").text == "ok\n"
    until(lambda: len(list((server.data / "snapshots").glob("daily-*"))) == 3)
    newest = snapshots.newest_first(server.data)[0]
    harm(server.data)
    for path in (first or f"{campaign}campaign.zip", "/", "/healthz"):
        reply = gm.get(path)
        assert (reply.status, word in reply.text) == (503, True)
        assert f"pwsite restore {newest}" in reply.text
    assert server.output.count(f"pwsite restore {newest}") == 1
    assert "Traceback" not in server.output


def test_the_start_clears_the_copies_that_a_kill_left(server):
    left = [server.data / "snapshots" / ".backup-k1ll3d", server.data / ".restore-k1ll3d"]
    for scratch in left:
        unpacked(SAMPLE, scratch)
    server.start()
    assert [scratch.exists() for scratch in left] == [False, False]
    assert (server.data / "snapshots" / GOOD).exists()


def test_a_half_imported_campaign_is_cleared_but_not_one_in_the_bin(table, ingrid, tmp_path):
    importing._write(CampaignFile(export_campaign(table.gm.seat)))
    Campaign.objects.filter(id=table.id).update(deleted=True)
    assert Campaign.objects.count() == 2
    clear_leftovers(tmp_path)
    assert Campaign.objects.get().id == table.id
