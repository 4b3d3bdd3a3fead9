"""Backups, restores and snapshots, on real data folders."""

import json
import re
import sqlite3
import threading
import time
from contextlib import closing
from datetime import date
from http.cookiejar import CookieJar
from pathlib import Path
from random import Random
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from uuid import UUID

import pytest
from django.urls import reverse

from pwsite.backups import snapshots
from pwsite.backups.archive import DATABASE, KEY, unpack_backup
from pwsite.cli import main
from rulebook.schema import Malformed
from tests.servers import PATIENCE, Server
from tests.storage.generated import damaged
from tests.storage.test_campaign_files import members, packed
from tests.storage.test_frozen import FROZEN

SAMPLE = FROZEN / "v1" / "backup.zip"


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        return database.execute(sql, values).fetchall()


def everything(folder):
    tables = query(folder, "SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {name: query(folder, f"SELECT * FROM {name} ORDER BY 1") for (name,) in tables}
    return rows | {KEY: (folder / KEY).read_text()}


def unpacked(backup, folder):
    folder.mkdir()
    unpack_backup(backup, folder)
    return folder


def server_in(folder):
    folder.mkdir()
    return Server(folder)


def refusal(server, *arguments):
    done = server.run(*map(str, arguments), check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Phone:
    def __init__(self):
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def open(self, url, form=None):
        if form is not None:
            token = next(each.value for each in self.cookies if each.name == "csrftoken")
            form = urlencode(form | {"csrfmiddlewaretoken": token}).encode()
        with self.opener.open(url, form, PATIENCE) as response:
            return response.url, response.read().decode()


def test_a_backup_taken_during_play_restores_to_one_moment_of_it(tmp_path):
    old, new, phone = server_in(tmp_path / "old"), server_in(tmp_path / "new"), Phone()
    backup, enough, written = tmp_path / "backup.zip", threading.Event(), []
    with old:
        link = json.loads(old.run("demo", "--json").stdout)[0]["gm"]
        phone.open(link)
        home = phone.open(link, {})[0]
        campaign = home.split("/")[-2].replace("-", "")
        character = query(
            old.data, "SELECT id FROM sheets_character WHERE campaign_id = ?", campaign
        )[0][0]

        def write():
            url = f"{old.url}/characters/{UUID(character)}/text/"
            while not enough.wait(0.01):
                phone.open(url, {"notes": f"nr {len(written)}"})
                written.append(True)

        writer = threading.Thread(target=write)
        writer.start()
        try:
            until(lambda: written)
            before = len(written)
            old.run("backup", str(backup))
            after = len(written)
            until(lambda: len(written) > after + 1)
        finally:
            enough.set()
            writer.join()
        assert "a server is using" in refusal(old, "restore", backup)
        until(lambda: list((old.data / "snapshots").glob("daily-*.zip")))

    new.run("restore", str(backup))
    data, revision = query(
        new.data, "SELECT data, revision FROM sheets_character WHERE id = ?", character
    )[0]
    assert before - 1 <= int(json.loads(data)["notes"].removeprefix("nr ")) <= after

    # Wind the original back to that entry. Then every row of every table must be the same.
    later = "FROM campaigns_entry WHERE campaign_id = ? AND number > ?"
    first_later = query(old.data, f"SELECT changes {later} ORDER BY number", campaign, revision)[0][
        0
    ]
    now = json.loads(
        query(old.data, "SELECT data FROM sheets_character WHERE id = ?", character)[0][0]
    )
    then = json.dumps(now | json.loads(first_later)[0]["before"])
    concerns = f"DELETE FROM campaigns_concern WHERE entry_id IN (SELECT id {later})"
    query(old.data, concerns, campaign, revision)
    query(old.data, f"DELETE {later}", campaign, revision)
    query(
        old.data,
        "UPDATE sheets_character SET data = ?, revision = ? WHERE id = ?",
        then,
        revision,
        character,
    )
    query(old.data, "UPDATE campaigns_campaign SET last_entry = ? WHERE id = ?", revision, campaign)
    counters = {"sqlite_sequence": None}
    assert everything(new.data) | counters == everything(old.data) | counters

    with new:
        assert "Sigrun" in phone.open(home.replace(old.url, new.url))[1]


def test_a_restore_keeps_what_it_replaces_even_if_that_is_damaged(tmp_path):
    server = Server(tmp_path)
    server.run("restore", str(SAMPLE))
    query(server.data, "UPDATE campaigns_campaign SET name = 'Senare'")
    replaced = everything(server.data)
    kept = server.run("restore", str(SAMPLE)).stdout.split(" kept as ")[1].strip()
    assert everything(unpacked(Path(kept), tmp_path / "kept")) == replaced
    assert everything(server.data) != replaced

    (server.data / DATABASE).write_bytes(b"trasig" * 100)
    kept = server.run("restore", str(SAMPLE)).stdout.split(" kept as ")[1].strip()
    assert Path(kept, DATABASE).read_bytes() == b"trasig" * 100
    assert query(server.data, "SELECT 1 FROM sheets_character")


def test_a_backup_that_cannot_be_used_changes_nothing(tmp_path):
    server, bad = Server(tmp_path), tmp_path / "bad.zip"
    assert "nothing to back up" in refusal(server, "backup", bad)
    assert "is PWSITE_DATA right?" in refusal(server, "signin", "Alva")
    assert not server.data.exists()
    before = everything(unpacked(SAMPLE, server.data))
    bad.write_text("{}")
    assert "is no zip archive" in refusal(server, "backup", bad)
    assert bad.read_text() == "{}"
    files, newer = members(SAMPLE.read_bytes()), unpacked(SAMPLE, tmp_path / "newer")
    query(newer, "INSERT INTO django_migrations (app, name, applied) VALUES ('sheets', '9999', '')")
    for content, said in (
        (SAMPLE.read_bytes()[:-99], "damaged"),
        (packed(files | {DATABASE: files[DATABASE][:20_000]}), "its database is damaged"),
        (packed(files | {"backup.json": '{"version": 99}'}), "newer Spelbordet"),
        (packed(files | {DATABASE: (newer / DATABASE).read_bytes()}), "newer Spelbordet"),
    ):
        bad.write_bytes(content)
        assert said in refusal(server, "restore", bad)
    assert "part of the data" in refusal(server, "backup", server.data / DATABASE)
    assert everything(server.data) == before


def test_an_older_database_is_migrated_and_a_snapshot_comes_first(tmp_path):
    server = Server(tmp_path)
    unpacked(SAMPLE, server.data)
    query(server.data, "DROP TABLE django_session")
    query(server.data, "DELETE FROM django_migrations WHERE app = 'sessions'")
    before = everything(server.data)
    server.run("signin", "Spelledaren", check=False)
    snapshot = min((server.data / "snapshots").glob("before-upgrade-*.zip"))
    assert everything(unpacked(snapshot, tmp_path / "snapshot")) == before
    server.run("restore", str(snapshot))
    assert query(server.data, "SELECT * FROM django_session") == []


def test_the_last_fourteen_days_of_use_are_kept(tmp_path):
    folder = unpacked(SAMPLE, tmp_path / "data")
    snapshots.before_upgrade(folder)
    for day in (*range(1, 17), 16):
        snapshots.daily(folder, date(2027, 1, day))
    upgrade, *daily = sorted(each.name for each in (folder / "snapshots").iterdir())
    assert upgrade.startswith("before-upgrade-")
    assert daily == [f"daily-2027-01-{day:02}.zip" for day in range(3, 17)]


def test_an_archive_writes_only_its_two_files(tmp_path):
    extra = {"../ute": b"x", str(tmp_path / "ute"): b"x"}
    (backup := tmp_path / "backup.zip").write_bytes(packed(members(SAMPLE.read_bytes()) | extra))
    unpacked(backup, tmp_path / "data")
    assert {each.name for each in tmp_path.rglob("*")} == {"backup.zip", "data", DATABASE, KEY}


def test_a_damaged_backup_is_unpacked_whole_or_refused(tmp_path):
    random, content, refused = Random(6), SAMPLE.read_bytes(), 0
    for _ in range(60):
        (backup := tmp_path / "backup.zip").write_bytes(damaged(content, random))
        try:
            unpack_backup(backup, tmp_path)
        except Malformed:
            refused += 1
        else:
            assert (tmp_path / DATABASE).read_bytes() == members(content)[DATABASE]
    assert refused > 30


@pytest.mark.parametrize(("command", "tool"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_with_postgresql_it_points_to_its_own_tools(command, tool, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DATABASE_URL", "postgres:///spelbordet")
    assert main([command, str(tmp_path / "backup.zip")]) == 1
    assert tool in capsys.readouterr().err


@pytest.mark.parametrize("folder", ["Säkerhetskopia/", "Hämtade filer\\kopia\\"])
def test_a_backup_that_was_unpacked_and_zipped_again_is_read(tmp_path, folder):
    files = members(SAMPLE.read_bytes())
    again = {folder + name: content for name, content in files.items()}
    (backup := tmp_path / "backup.zip").write_bytes(packed(again | {"__MACOSX/backup.json": b""}))
    assert (unpacked(backup, tmp_path / "data") / DATABASE).read_bytes() == files[DATABASE]


def test_a_tap_from_a_page_opened_before_a_restore_changes_nothing(table):
    page, entries = table.gm.open("journal", table.id), table.campaign.entries.count()
    shown = re.search(r'"X-Restored": "(\w+)"', page)[1]
    url = reverse("free_roll", args=[table.id])
    stale = table.gm.post(url, {"code": "2T"}, headers={"X-Restored": "an-earlier-one"})
    assert (stale.status_code, stale["HX-Refresh"]) == (409, "true")
    assert table.campaign.entries.count() == entries
    table.gm.post(url, {"code": "2T"}, headers={"X-Restored": shown})
    assert table.campaign.entries.count() == entries + 1
