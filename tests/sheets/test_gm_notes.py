"""The GM's notes stay with the campaign, whatever the character does."""

import json
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from io import BytesIO
from uuid import UUID

import pytest

from campaigns.journal.undo import Undo
from campaigns.seats.seating import found_campaign
from campaigns.writing import perform
from pwsite.campaign_files.exporting import export_campaign
from sheets.actions import WriteGmNotes
from sheets.lifecycle import BringAlong, Create, TakeOut
from sheets.models import Character
from tests.servers import PATIENCE, ROOT, Server
from tests.storage.playing import undo_everything
from tests.storage.test_campaign_files import imported, members, text_of
from tests.storage.test_frozen import FROZEN

SECRET = "Är varulv"


def notes_on(character):
    return Character.objects.get(id=character.id).gm_notes


@pytest.fixture
def guest(table):
    """Made alone and brought along, with the GM's notes. `move` is the entry that brought it."""
    home = found_campaign(table.owner.person, "parallel-worlds", "", {})
    character = Character.objects.get(id=perform(home, Create("sv")).subject)
    character.move = perform(table.owner.seat, BringAlong(character.id))
    table.gm.tap("edit_gm_notes", character.id, gm_notes=SECRET)
    return character


@pytest.mark.parametrize("way", ["undo", "take out"])
def test_they_stay_when_the_character_leaves_and_are_there_when_it_returns(table, guest, way):
    perform(table.owner.seat, Undo(guest.move.number) if way == "undo" else TakeOut(guest.id))
    home = Character.objects.get(id=guest.id).seat
    own = found_campaign(table.owner.person, "parallel-worlds", "Min egen", {})
    perform(own, BringAlong(guest.id))
    for seat in (home, own, table.owner.seat):
        assert "varulv" not in text_of(export_campaign(seat))
    for route in ("character", "character_history"):
        assert "varulv" not in table.owner.open(route, guest.id)
    assert "varulv" not in table.owner.open("campaign", table.id)
    assert SECRET in table.gm.open("campaign", table.id)
    assert SECRET in text_of(export_campaign(table.gm.seat))

    perform(own, TakeOut(guest.id))
    perform(table.owner.seat, BringAlong(guest.id))
    assert notes_on(guest) == SECRET


def test_they_are_undone_step_by_step(table, guest):
    entries = [table.last_entry]
    entries += [perform(table.gm.seat, WriteGmNotes(guest.id, text)) for text in ("", "Spion")]
    seen = []
    for entry in reversed(entries):
        table.undo(entry=entry)
        seen.append(notes_on(guest))
    assert seen == ["", SECRET, ""]
    perform(table.gm.seat, WriteGmNotes(guest.id, SECRET))
    assert notes_on(guest) == SECRET


def released_entry(character, number, action, before, after):
    change = {"model": "sheets.character", "id": character, "before": before, "after": after}
    said = {"kind": "sheet.gm_notes", "facts": {"who": "Åsa"}, "secret": True}
    return {"number": number, "action": action, "changes": [change], "events": [said]}


def test_a_released_campaign_file_brings_its_notes_and_drops_another_tables(db):
    files = members((FROZEN / "v1" / "campaign-sisu.zip").read_bytes())
    contents = json.loads(files["campaign.json"])
    character = contents["documents"]["sheets.character"][0]
    character["gm_notes"], key = SECRET, character["id"]
    last = contents["campaign"]["last_entry"]
    contents["campaign"]["last_entry"] += 3
    here = {"@seat_id": character["seat_id"]}
    for number, (action, before, after) in enumerate(
        [
            ("character.bring", {"@gm_notes": "Läckt"} | here, {"@gm_notes": ""} | here),
            ("sheet.gm_notes", {"@gm_notes": ""}, {"@gm_notes": "Är"}),
            ("sheet.gm_notes", {"@gm_notes": "Är"}, {"@gm_notes": SECRET}),
        ],
        last + 1,
    ):
        line = json.dumps(released_entry(key, number, action, before, after))
        files["journal.jsonl"] += f"{line}\n".encode()
    files["campaign.json"] = json.dumps(contents).encode()
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)

    gm = imported(content.getvalue())
    row = Character.objects.get(data__name=character["data"]["name"])
    assert row.gm_notes == SECRET
    assert "Läckt" not in text_of(export_campaign(gm))
    perform(gm, Undo(last + 3))
    assert notes_on(row) == "Är"
    undo_everything(gm)


def test_a_released_database_is_migrated(tmp_path):
    """One character has notes. Another's were erased by Take out, and one has another table's."""
    server = Server(tmp_path)
    server.data.mkdir(exist_ok=True)
    with zipfile.ZipFile(FROZEN / "v1" / "backup.zip") as backup:
        [name] = [name for name in backup.namelist() if name.endswith(".sqlite3")]
        path = backup.extract(name, server.data)
    with closing(sqlite3.connect(path)) as database, database:
        noted, erased, leaked = database.execute(
            "SELECT id, campaign_id FROM sheets_character ORDER BY created LIMIT 3"
        ).fetchall()
        database.execute("UPDATE sheets_character SET gm_notes = 'Kvar' WHERE id = ?", noted[:1])
        history = [
            (erased, {"@gm_notes": ""}, {"@gm_notes": "Raderad"}),
            (erased, {"@gm_notes": "Raderad", "@step": 1}, {"@gm_notes": "", "@step": 2}),
            (leaked, {"@gm_notes": "Läckt", "@step": 1}, {"@gm_notes": "", "@step": 2}),
        ]
        for number, ((key, campaign), before, after) in enumerate(history, 1000):
            entry = released_entry(str(UUID(key)), number, "", before, after)
            database.execute(
                "INSERT INTO campaigns_entry (campaign_id, number, token, at, night, action, "
                "arguments, events, dice, changes, quiet, public, undoable, rolled, undone) "
                "VALUES (?, ?, ?, '2026-01-01', 0, '', '{}', ?, '[]', ?, 1, 0, 1, 0, 0)",
                (campaign, number, number, *map(json.dumps, (entry["events"], entry["changes"]))),
            )
    subprocess.run(
        [sys.executable, "-c", "from pwsite.startup import open_database; open_database()"],
        cwd=ROOT,
        env=server.environment,
        timeout=PATIENCE,
        check=True,
    )
    with closing(sqlite3.connect(path)) as database:
        notes = database.execute("SELECT character, data FROM sheets_gmnotes").fetchall()
        texts = {key: json.loads(data)["text"] for key, data in notes}
        assert texts == {noted[0]: "Kvar", erased[0]: "Raderad"}
        changes = [
            json.loads(row[0]) for row in database.execute("SELECT changes FROM campaigns_entry")
        ]
        assert "Läckt" not in str(changes)
        # The other migration, which indexes the journal.
        indexed = "SELECT count(*) FROM campaigns_concern WHERE document = ?"
        assert database.execute(indexed, noted[:1]).fetchone()[0] >= 5
