"""A made-up next version, since the path must work before it is first needed."""

import json

import pytest

from campaigns.writing import perform
from pwsite.backups.hooks import upgrade_formats
from pwsite.campaign_files.exporting import export_campaign
from pwsite.environment import Failure
from rulebook import versions
from rulebook.files import read_character
from sheets.actions import Fill
from sheets.models import Character
from tests.storage.playing import undo_everything
from tests.storage.test_campaign_files import imported
from tests.tables import now


def swap_and_sign(data):
    """It needs a key that the entries below do not hold, and moves one that they do."""
    return data | {"notes": f"{data.get('quote', '')} ({data['name']})", "quote": ""}


@pytest.fixture
def release(monkeypatch):
    step = versions.Step(
        {("parallel-worlds", "character"): swap_and_sign},
        {"sheet.fill": lambda arguments: arguments | {"step": 2}},
    )
    return lambda: monkeypatch.setattr(versions, "STEPS", [*versions.STEPS, step])


@pytest.fixture
def edits(table, ingrid):
    changes = ({"quote": "Ett"}, {"quote": "Två"}, {"name": "Inga"})
    return [perform(table.gm.seat, Fill(ingrid.id, keys)) for keys in changes]


def test_entries_are_rewritten_with_their_documents(table, ingrid, edits, release):
    release()
    upgrade_formats()
    upgrade_formats()
    assert (now(ingrid).notes, ingrid.version) == ("Två (Inga)", versions.current_version())
    table.undo(entry=edits[2])
    assert now(ingrid).notes == "Två (Ingrid Åkerlund)"
    table.undo(entry=edits[1])
    assert (now(ingrid).notes, ingrid.value.quote) == ("Ett (Ingrid Åkerlund)", "")
    edits[0].refresh_from_db()
    assert edits[0].arguments["step"] == 2
    assert table.add_character({}).version == ingrid.version


def test_an_old_campaign_file_is_upgraded(table, ingrid, edits, release):
    ingrid.refresh_from_db()
    Character.objects.update(status="draft")
    content = export_campaign(table.gm.seat)
    release()
    gm = imported(content)
    assert Character.objects.get(campaign=gm.campaign).value.notes == "Två (Inga)"
    undo_everything(gm)


def test_an_old_character_file_is_upgraded(release):
    old = {
        "version": versions.current_version(),
        "system": "parallel-worlds",
        "name": "A",
        "quote": "B",
    }
    release()
    assert read_character(json.dumps(old).encode(), Character.types).sheet.notes == "B (A)"


def test_data_from_a_newer_release_is_left_alone(ingrid):
    Character.objects.update(version=versions.current_version() + 1)
    with pytest.raises(Failure, match="newer Spelbordet"):
        upgrade_formats()
